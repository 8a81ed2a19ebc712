// Rings and letters over the cells. Each layer is replaced by itself, and lets clicks through.

import { addSvg } from "./dom.js";

const LAYERS = ["touching", "start", "news", "review", "step", "advice", "cursor"]; // from the bottom
const SUBJECTS = ["advice", "step", "news", "review", "start"]; // what Show goes to, in turn
const ROOMY = 0.24; // pixels to a unit of a cell, from which a letter and a number are readable side by side

/** A letter stands beside a flag or a number. In a small cell it hides the number, which the words give. */
function addLetter(ring, cell, letter) {
  const [x, number] = [cell.element.querySelector("use") ? -14 : 0, cell.element.textContent];
  const text = addSvg(ring, "text", { x, transform: `scale(${cell.scale})` }, letter);
  if (number.length === 1 && text.getScreenCTM().a >= ROOMY) addSvg(text, "tspan", { class: `n${cell.code}` }, number);
}

export class Marks {
  #layers = {};
  #subjects = {};

  constructor(svg) {
    for (const name of LAYERS) {
      this.#layers[name] = addSvg(svg, "g", { class: `marks ${name}`, "aria-hidden": true });
    }
  }

  /** Each mark has a `cell` of the board, and may have a `kind` and a `letter`. */
  show(name, marks) {
    const layer = this.#layers[name];
    layer.replaceChildren();
    this.#subjects[name] = marks.find(({ cell }) => name !== "step" || cell.look === "open")?.cell; // not a mine
    for (const { cell, kind = "", letter } of marks) {
      const ring = addSvg(layer, "g", { class: `ring ${kind}`, transform: `translate(${cell.x} ${cell.y})` });
      addSvg(ring, "polygon", { points: cell.points });
      if (letter) addLetter(ring, cell, letter);
    }
  }

  /** If several things are marked, the cursor can go round them. */
  subjectAfter(cursor) {
    const cells = [...new Set(SUBJECTS.map((name) => this.#subjects[name]).filter(Boolean))];
    return cells[(cells.indexOf(cursor) + 1) % cells.length];
  }
}
