// Rings and letters over the cells. Each layer is replaced by itself, and lets clicks through.

import { addSvg } from "./dom.js";

const LAYERS = ["touching", "start", "news", "advice"]; // the last is on top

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
    for (const { cell, kind = "", letter } of marks) {
      const mark = addSvg(layer, "g", { class: kind, transform: `translate(${cell.x} ${cell.y})` });
      addSvg(mark, "polygon", { points: cell.points });
      if (!letter) continue;
      // It stands aside, since the cell may have a number or a flag.
      addSvg(mark, "circle", { cx: -32, cy: -30, r: 24 });
      addSvg(mark, "text", { x: -32, y: -30 }, letter);
    }
  }
}
