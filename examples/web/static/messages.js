// The lines under the board. Each has its own place, so that none overwrites another.

import { $, make } from "./dom.js";

const NEWS = {
  undo: "A friend undid a move.",
  mine: "A friend opened a mine.",
  hint: "A friend asked for a hint.",
};
const NOTICE_MS = 6000;
let noticeTimer;

export function say(text, kind = "") {
  Object.assign($("#message"), { textContent: text, className: kind });
}

/** Say how the game stands. `before` is the state that was shown until now, if there was one. */
export function sayStatus(state, before, rules) {
  const { status, lives_left } = state;
  if (status === "won") say("You win! Every safe cell is open.", "won");
  else if (status === "lost") say("Game over. Undo, or play again.", "lost");
  else if (status === "ready") say(`${howToBegin(state, rules)} ${rules.touching}`.trim());
  else if (lives_left < before?.lives_left) say(`That was a mine. Lives left: ${lives_left}.`, "lost");
  else say(rules.touching, "touching quiet");
}

function howToBegin({ start, dealt }, { referee_rule }) {
  if (start) return "Begin at the marked cell, which is safe.";
  // The referees that have a stated rule all spare a first guess.
  if (dealt && !referee_rule) return "The mines are already laid, so the first cell is a guess.";
  return "Open a cell to begin. Right click, a long press or F sets a flag.";
}

/** The conclusion comes first, so that it is in sight however long the reasons are. */
export function sayHint({ proved, text }, isFlagged) {
  const verdict = `A is ${proved ? "safe" : "the best guess"}${isFlagged ? ": take its flag off" : ""}.`;
  $("#advice").replaceChildren(make("b", verdict), ` ${text}`);
}

export function sayNews({ what }, onShow) {
  $("#news").replaceChildren(NEWS[what], " ", make("button", "Show", { onclick: onShow }));
}

export function sayReview(text, onShow) {
  $("#review").replaceChildren(text, onShow ? make("button", "Show", { onclick: onShow }) : "");
}

/** While there is a next game, either rematch would lead there, so one button is enough. */
export function offerNextGame({ address }) {
  $("#next-game").hidden = !address;
  $("#next-game a").href = address ?? "";
  $("[value=same-board]").hidden = Boolean(address);
}

/** Answer what the player just did, for a few seconds. */
export function notify(text, kind = "") {
  Object.assign($("#notice"), { textContent: text, className: kind });
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => $("#notice").replaceChildren(), NOTICE_MS);
}
