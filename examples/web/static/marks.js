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
      const [badge, transform] = [group(mark, "letter"), mark.cell.fit];
      addSvg(badge, "circle", { cx: -35, cy: -33, r: 23, transform });
      addSvg(badge, "text", { x: -35, y: -33, transform }, mark.letter);
    }
  }
}
