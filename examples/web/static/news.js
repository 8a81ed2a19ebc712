// What a friend did last: a line of text, and marks on the board.

import { $ } from "./dom.js";

const NEWS = {
  undo: "A friend undid a move.",
  mine: "A friend opened a mine.",
  hint: "A friend asked for a hint.",
};
const NEWS_MS = 5000; // news outlasts any move for this long, so that a busy player sees it

export class News {
  #board;
  #what = null;
  #shownAt;

  constructor(board) {
    this.#board = board;
  }

  show(news) {
    const board = this.#board;
    const cells = news.cells.map((position) => board.at(position));
    [this.#what, this.#shownAt] = [news.what, performance.now()];
    board.marks.show("news", news.what === "hint" ? [] : cells.map((cell) => ({ cell })));
    $("#news").textContent = NEWS[news.what];
  }

  /** The news of a hint stays as long as the hint. Any other goes with a later move. */
  age() {
    if (this.#what !== "hint" && performance.now() - this.#shownAt > NEWS_MS) this.clear();
  }

  endHint() {
    if (this.#what === "hint") this.clear();
  }

  clear() {
    this.#what = null;
    this.#board.marks.show("news", []);
    $("#news").replaceChildren();
  }
}
