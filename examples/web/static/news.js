// What a friend did last: a line of text, and marks on the board.

import { $ } from "./dom.js";

const NEWS = {
  undo: "A friend undid a move.",
  mine: "A friend opened a mine.",
  hint: "A friend asked for a hint.",
};
const NEWS_MS = 5000; // news outlasts any move for this long, so that a busy player sees it
let shownAt = 0;

export const isNewsOld = () => performance.now() - shownAt > NEWS_MS;

/** With no news, this clears the last. */
export function showNews(board, { what, cells = [] } = {}) {
  shownAt = performance.now();
  board.marks.show("news", cells.map((position) => ({ cell: board.at(position) })));
  $("#news").textContent = NEWS[what];
}
