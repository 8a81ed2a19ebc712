// The keyboard. The keys play wherever the focus is, unless what has it has a use for them.

const ARROWS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];
const BUTTONS = { " ": "left", enter: "left", f: "right" };
const COMMANDS = { h: "#hint", u: "#undo", n: "#next", b: "#back" }; // the buttons that they press

export function listenToKeys(svg, board, { click }) {
  svg.addEventListener("keyup", ({ key }) => key === "Tab" && svg.classList.add("keys"));
  addEventListener("keydown", (event) => {
    const { cells, cursor } = board;
    if (!cursor || event.ctrlKey || event.metaKey || event.altKey || isTaken(event)) return;
    const place = cells.indexOf(cursor);
    // Among holes, there can be cells that no arrow leads to.
    const places = { PageUp: place - 1, PageDown: place + 1, Home: 0, End: cells.length - 1 };
    ARROWS.forEach((arrow, i) => (places[arrow] = cursor.steps[i]));
    const key = event.key.toLowerCase();

    if (key in COMMANDS) {
      if (!event.repeat) document.querySelector(COMMANDS[key]).click();
    } else if (key in BUTTONS || event.key in places) {
      board.focus(cells[places[event.key]] ?? cursor);
      if (key in BUTTONS && !event.repeat) click(BUTTONS[key], cursor);
    } else return;
    svg.classList.add("keys");
    event.preventDefault();
  });

  // A button that kept the focus after a click would take the next Space for itself.
  const refocus = () => board.focus(board.cursor, { preventScroll: true });
  addEventListener("click", ({ target, detail }) => {
    const isFromPointer = detail > 0;
    if (isFromPointer && target.closest("button") && !document.querySelector("dialog[open]")) refocus();
  });
  for (const dialog of document.querySelectorAll("dialog")) dialog.onclose = refocus;
}

function isTaken({ target, key }) {
  if (document.querySelector("dialog[open]") || target.closest("input")) return true;
  return Boolean(target.closest("button, a")) && [" ", "Enter"].includes(key);
}
