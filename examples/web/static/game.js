// The page of a game: shows what the server says, and tells it what the player does.

import { Advice } from "./advice.js";
import { Board } from "./board.js";
import { $ } from "./dom.js";
import { showFigures } from "./figures.js";
import { listen } from "./input.js";
import { lastGame } from "./memory.js";
import { notify, offerNextGame, say, sayStatus } from "./messages.js";
import { isNewsOld, showNews } from "./news.js";
import "./share.js";
import { connect } from "./socket.js";
import { startGame } from "./start.js";

const REACTION_MS = 500;
const id = location.pathname.split("/").pop();
const board = new Board($("#board"));
const advice = new Advice(board);
const showError = (text) => notify(text, "error");
let rules = null;
let state = null; // null while there is no connection
let seen = null; // the last revision that has been on the screen long enough to react to

const transmit = connect({
  layout: showLayout,
  state: showState,
  pressed: ({ cells }) => board.press(cells),
  players: showPlayers,
  hint: (hint) => advice.show(hint),
  hint_over: () => advice.clear(),
  news: (news) => showNews(board, news),
  review: showReview,
  next_game: offerNextGame,
  error: ({ text }) => {
    advice.isWanted = false;
    showError(text);
  },
  offline: showOffline,
});

function showLayout(layout) {
  rules = layout.rules;
  board.build(layout);
  document.title = `Minesweeper: ${rules.title}`;
  $("#rules").textContent = rules.title;
  $("#own-rules").textContent = [`${rules.title}.`, rules.touching, rules.referee_rule].join(" ");
}

function showPlayers({ count }) {
  const last = lastGame.read();
  lastGame.write({ id, rules, hadFriends: count > 1 || (last?.id === id && last.hadFriends) });
  $("#players").textContent = count;
}

function showState(next) {
  const before = state;
  state = next;
  seen ??= state.revision;
  setTimeout(() => (seen = next.revision), REACTION_MS);
  board.paint(state);
  showReview({});
  showFigures(state);
  showButtons();
  sayStatus(state, before, rules);
  advice.refresh();
  // A new mine would be taken for the one in the news.
  if (isNewsOld() || state.lives_left !== before?.lives_left) showNews(board);
  if (state.start && !before) board.bringIntoView(board.at(state.start));
}

function showReview({ text = "", safe_cell }) {
  board.marks.show("review", safe_cell ? [{ cell: board.at(safe_cell), kind: "safe" }] : []);
  $("#review").textContent = text;
}

function showOffline(reason, { isFinal } = {}) {
  state = null;
  showButtons();
  say(reason, "error");
  if (isFinal) document.body.classList.add("gone");
  $("#players").textContent = "–";
  if (!rules) return;
  board.press([]);
  advice.isWanted = false;
  advice.clear(); // the server sends it again if it still holds
  showNews(board);
}

function showButtons() {
  document.body.classList.toggle("offline", !state);
  for (const button of document.querySelectorAll("#invite, .rematch")) button.disabled = !state;
  $("#undo").disabled = !state?.can_undo;
  $("#hint").disabled = !state || Boolean(state.result);
}

const tell = listen($("#board"), board, (command) => state && transmit(command), () => seen);
$("#hint").onclick = () => {
  advice.isWanted = true;
  tell("hint");
};
$("#undo").onclick = () => tell("undo");
$("#show").onclick = () => board.bringIntoView(board.marks.subjectAfter(board.cursor));
$("#help").onclick = () => $("#how-to-play").showModal();
for (const button of document.querySelectorAll(".rematch")) {
  button.onclick = () => startGame({ previous: id, rematch: button.value }, showError);
}
