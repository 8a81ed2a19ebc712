// How the game stands, the offer of the next, and notices. Each has its own place on the page.

import { $ } from "./dom.js";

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

/** While there is a next game, either rematch would lead there, so this takes the place of both. */
export function offerNextGame({ address, title }) {
  Object.assign($("#next-game"), { hidden: !address, href: address, textContent: `Next game: ${title}` });
}

/** Answer what the player just did, for a few seconds. */
export function notify(text, kind = "") {
  Object.assign($("#notice"), { textContent: text, className: kind });
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => $("#notice").replaceChildren(), NOTICE_MS);
}
