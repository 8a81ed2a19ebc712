// The page of a game: shows what the server says, and tells it what the player does.
// Text only ever goes in through `textContent` and `value`, so it never becomes markup.

import { Board } from "./board.js";
import { listen } from "./input.js";
import { connect } from "./socket.js";

const $ = (selector) => document.querySelector(selector);
const MESSAGES = {
  ready: "Open a cell to begin. Right click, a long press or F sets a flag.",
  playing: "",
  won: "You win! Every safe cell is open.",
  lost: "Game over. Undo the move, or start a new game.",
};

const board = new Board($("#board"));
let state = null;
let receivedAt = 0;
let wantsHint = false;

const transmit = connect(
  {
    layout: (layout) => board.build(layout),
    state: showState,
    pressed: ({ cells }) => board.press(cells),
    players: ({ count }) => ($("#players").textContent = count),
    hint: showHint,
    error: ({ text }) => say(text, "error"),
  },
  (reason) => {
    document.body.classList.add("offline");
    board.press([]);
    say(reason, "error");
  },
);

function send(command) {
  wantsHint ||= command.type === "hint";
  transmit({
    question_marks: $("#question-marks").checked,
    click_chords: $("#click-chords").checked,
    ...command,
  });
}

function say(text, kind = "") {
  $("#message").textContent = text;
  $("#message").className = kind;
}

function showState(next) {
  const wasHit = next.status === "playing" && next.lives_left < state?.lives_left;
  [state, receivedAt] = [next, performance.now()];
  document.body.classList.remove("offline");
  board.paint(state.codes);
  $("#board").dataset.tiling = state.tiling;
  $("#flags").textContent = state.flags_left;
  $("#lives").textContent = state.lives_left;
  $("#lives").parentElement.hidden = state.lives === 1;
  $("#undo").disabled = !state.can_undo;
  $("#hint").disabled = Boolean(state.result);
  if (wasHit) say(`That was a mine. Lives left: ${state.lives_left}.`, "lost");
  else say(MESSAGES[state.status], state.status);
  showTime();
  showResult(state.result);
}

function showTime() {
  if (!state) return;
  const isRunning = state.status === "playing" && !state.paused;
  const since = isRunning ? (performance.now() - receivedAt) / 1000 : 0;
  const seconds = Math.floor(state.elapsed + since);
  $("#time").textContent = `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}

function showResult(result) {
  $("#result").hidden = !result;
  $("#code").value = result?.code ?? "";
  if (!result) return;
  const figures = {
    Seconds: state.elapsed.toFixed(2),
    "3BV": `${result.solved_bbbv}/${result.bbbv}`,
    "3BV/s": result.bbbv_per_second?.toFixed(2) ?? "–",
    Clicks: result.clicks,
    Undos: result.undo_count,
  };
  const make = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });
  $("#result dl").replaceChildren();
  for (const [name, value] of Object.entries(figures)) {
    $("#result dl").appendChild(make("div")).append(make("dt", name), make("dd", value));
  }
}

function showHint(hint) {
  board.advise(hint);
  say(hint.text.replace(/(\(\d+,) /g, "$1\u00a0")); // keep "(3, 4)" on one line
  if (wantsHint) board.at(hint.cell).element.focus(); // a friend's hint moves nobody else's cursor
  wantsHint = false;
}

async function copy(text, success) {
  try {
    await navigator.clipboard.writeText(text);
    say(success);
  } catch {
    say(`Copy this: ${text}`); // only HTTPS and localhost have a clipboard
  }
}

listen($("#board"), board, send);
setInterval(showTime, 200);
$("#hint").onclick = () => send({ type: "hint" });
$("#undo").onclick = () => send({ type: "undo" });
$("#help").onclick = () => $("dialog").showModal();
$("#invite").onclick = () => copy(location.href, "The address is copied. Whoever has it can join.");
$("#copy").onclick = () => copy($("#code").value, "The code is copied. It deals this board again.");
$("#code").onfocus = ({ target }) => target.select();
