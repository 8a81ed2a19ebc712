// The hint that stands: its text, and its marks on the board.

import { $, make } from "./dom.js";

export class Advice {
  /** Whether this player asked for the next hint. A friend's moves nobody else's cursor. */
  isWanted = false;
  #board;
  #hint = null;
  #wasFlagged;

  constructor(board) {
    this.#board = board;
  }

  show(hint) {
    const board = this.#board;
    const marks = hint.marks.map((mark) => ({ ...mark, cell: board.at(mark.cell) }));
    this.clear();
    [this.#hint, this.#wasFlagged] = [hint, undefined];
    board.marks.show("advice", marks);
    for (const { cell, letter } of marks) cell.element.ariaDescription = letter; // for a screen reader
    this.refresh();
    if (this.isWanted) board.bringIntoView(board.at(hint.cell));
    this.isWanted = false;
  }

  /** Keep the words in step with a flag on the hint's cell. */
  refresh() {
    if (!this.#hint) return;
    const isFlagged = this.#board.at(this.#hint.cell).look === "flagged";
    if (isFlagged === this.#wasFlagged) return;
    this.#wasFlagged = isFlagged;
    // The conclusion comes first, so that it is in sight however long the reasons are.
    const verdict = `A is ${this.#hint.proved ? "safe" : "the best guess"}${isFlagged ? ": take its flag off" : ""}.`;
    $("#advice").replaceChildren(make("b", verdict), ` ${this.#hint.text}`);
  }

  clear() {
    for (const { cell } of this.#hint?.marks ?? []) this.#board.at(cell).element.ariaDescription = null;
    this.#hint = null;
    this.#board.marks.show("advice", []);
    $("#advice").replaceChildren();
  }
}
