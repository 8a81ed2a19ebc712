// The hint that stands: its cell, and one step at a time of its proof.

import { $, make } from "./dom.js";

export class Advice {
  /** Whether this player asked for the next hint. A friend's moves nobody else's cursor. */
  isWanted = false;
  #board;
  #hint = null;
  #steps = [];
  #place = 0;
  #lastSent; // the same hint comes again when a friend asks too, and after a lost connection
  #verdict = make("b");

  constructor(board) {
    this.#board = board;
    $("#back").onclick = () => this.#turn(-1);
    $("#next").onclick = () => this.#turn(1);
  }

  show(hint) {
    const sent = JSON.stringify(hint);
    if (sent !== this.#lastSent) this.#place = hint.first_step ?? 0;
    [this.#hint, this.#steps, this.#lastSent] = [hint, hint.steps ?? [hint], sent]; // 0.4.0 stored no steps
    this.#showStep();
    if (this.isWanted) this.#board.bringIntoView(this.#board.at(hint.cell));
    this.isWanted = false;
  }

  /** Keep up with the board, where a flag may come or go. */
  refresh() {
    const board = this.#board;
    const marks = this.#steps[this.#place]?.marks.map((mark) => ({ ...mark, cell: board.at(mark.cell) })) ?? [];
    const isFlagged = marks[0]?.cell.look === "flagged"; // the first is A
    const verdict = `A is ${this.#hint?.proved ? "safe" : "the best guess"}${isFlagged ? ": take its flag off" : ""}.`;
    if (verdict !== this.#verdict.textContent) this.#verdict.textContent = verdict; // or it is read out again
    for (const { element } of board.cells) element.ariaDescription = null;
    for (const { cell, letter } of marks) cell.element.ariaDescription = letter;
    board.marks.show("advice", marks.slice(0, 1));
    board.marks.show("step", marks.slice(1));
  }

  clear() {
    [this.#hint, this.#steps] = [null, []];
    this.#showStep();
  }

  #turn(by) {
    if (!this.#steps[this.#place + by]) return;
    this.#place += by;
    this.#showStep();
    const named = this.#steps[this.#place].marks.filter(({ letter }) => letter).slice(1);
    for (const { cell } of named.reverse()) this.#board.at(cell).element.scrollIntoView({ block: "nearest" });
  }

  #showStep() {
    const [place, count] = [this.#place, this.#steps.length];
    $("#guide").classList.toggle("has-steps", count > 1);
    // A button that was really disabled would lose the focus, and the next Space would open a cell.
    $("#back").ariaDisabled = place === 0;
    $("#next").ariaDisabled = place === count - 1;
    // The conclusion comes first, so that it is in sight however long the reasons are.
    const words = [this.#verdict, count > 1 ? ` Step ${place + 1} of ${count}: ` : " ", this.#steps[place]?.text];
    $("#advice").replaceChildren(...(count ? words : []));
    $("#words").scrollTop = 0;
    this.refresh();
  }
}
