// Rings and letters over the cells. Each layer is replaced by itself, and lets clicks through.

import { addSvg } from "./dom.js";

const LAYERS = ["touching", "start", "news", "review", "advice"]; // the last is on top

export class Marks {
  #layers = {};

  constructor(svg) {
    for (const name of LAYERS) {
      this.#layers[name] = addSvg(svg, "g", { class: `marks ${name}`, "aria-hidden": true });
    }
  }

  /** Each mark has a `cell` of the board, and may have a `kind` and a `letter`. */
  show(name, marks) {
    const layer = this.#layers[name];
    layer.replaceChildren();
    const group = ({ cell, kind = "" }, role) =>
      addSvg(layer, "g", { class: `${role} ${kind}`, transform: `translate(${cell.x} ${cell.y})` });
    for (const mark of marks) addSvg(group(mark, "ring"), "polygon", { points: mark.cell.points });
    // Letters come last, so that no ring crosses one, and stand clear of a number or a flag.
    for (const mark of marks.filter(({ letter }) => letter)) {
      // It does not grow with its cell, or it would hide a small neighbour.
      const [badge, x, y] = [group(mark, "letter"), -0.7 * mark.cell.radius, -0.66 * mark.cell.radius];
      addSvg(badge, "circle", { cx: x, cy: y, r: 23 });
      addSvg(badge, "text", { x, y }, mark.letter);
    }
  }
}
