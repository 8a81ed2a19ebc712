// The counters above the board, and the result below it.

import { $, make } from "./dom.js";

let state = null;
let receivedAt = 0;

export function showFigures(next) {
  [state, receivedAt] = [next, performance.now()];
  $("#flags").textContent = state.flags_left;
  $("#lives").textContent = state.lives_left;
  $("#lives").parentElement.hidden = state.lives === 1;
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
  document.body.classList.toggle("over", Boolean(result));
  $("#code").value = result?.code ?? "";
  if (!result) return;
  const figures = {
    Seconds: state.elapsed.toFixed(2),
    "3BV": `${result.solved_bbbv}/${result.bbbv}`,
    "3BV/s": result.bbbv_per_second?.toFixed(2) ?? "–",
    Clicks: result.clicks,
    Undos: result.undo_count,
    Hints: result.hint_count,
  };
  $("#result dl").replaceChildren();
  for (const [name, value] of Object.entries(figures)) {
    $("#result dl").appendChild(make("div")).append(make("dt", name), make("dd", value));
  }
}

setInterval(showTime, 200);
