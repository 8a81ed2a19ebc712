// Turns the mouse, a finger and the keyboard into presses and releases of buttons.
// What those do to the game is up to sweeplib's Pointer, on the server.

import { listenToKeys } from "./keys.js";
import { flaggingAt } from "./memory.js";
import { listenToMouse } from "./mouse.js";
import { options } from "./options.js";
import { listenToTouch } from "./touch.js";

/** `revision` gives that of the state that the player has seen, so that the server can drop a stale click. */
export function listen(svg, board, send, revision) {
  const tell = (type, button, cell, more = {}) =>
    send({ type, button, cell: cell?.position ?? null, seen: revision(), ...options(), ...more });

  // A finger and a key have no other way to chord than to open a number.
  function click(button, cell, more = {}) {
    tell("press", button, cell, { click_chords: true, ...more });
    tell("release", button, cell);
  }

  const mainButton = listenToSwitch(board);
  svg.addEventListener("contextmenu", (event) => event.preventDefault());
  listenToMouse(svg, board, { tell, mainButton });
  listenToTouch(svg, board, { tell, click, mainButton, revision });
  listenToKeys(svg, board, { click });
  return tell;
}

/** Returns a function that gives the button that a tap or a left click on a cell stands for. */
function listenToSwitch(board) {
  const [dig, flag] = document.querySelectorAll("#switch button");
  function choose(chosen) {
    for (const button of [dig, flag]) button.setAttribute("aria-pressed", button === chosen);
    flaggingAt.write(chosen === flag && location.pathname);
  }
  const isFlagging = () => flag.getAttribute("aria-pressed") === "true";
  for (const button of [dig, flag]) button.onclick = () => choose(button);
  choose(flaggingAt.read() === location.pathname ? flag : dig);

  // A number with only mines left around it has nothing to open, so there a tap is a flag chord.
  const isFull = (cell) => board.neighborsOf(cell).filter(({ look }) => look !== "open").length === cell.code;
  return (cell) => (isFlagging() && (cell?.look !== "open" || isFull(cell)) ? "right" : "left");
}
