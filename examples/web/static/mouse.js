// The mouse. It uses mouse events, because pointer events do not report a second button going down.

const BUTTONS = ["left", "middle", "right"];
const MOVE_MS = 25; // between two reports of a drag

export function listenToMouse(svg, board, { tell, mainButton }) {
  const held = new Map(); // from the real button to the one that it stands for
  let isMouse = true;
  let over;
  let timer;

  function cancel() {
    if (held.size) tell("cancel");
    held.clear();
  }

  // After a tap, a browser also makes up mouse events.
  addEventListener("pointerdown", (event) => (isMouse = event.pointerType === "mouse"));
  svg.addEventListener("mousedown", (event) => {
    let button = BUTTONS[event.button];
    event.preventDefault();
    if (!isMouse || !button) return;
    over = board.cellOf(event.target);
    if (button === "left") button = event.ctrlKey ? "right" : mainButton(over);
    board.focus(over, { preventScroll: true });
    svg.classList.remove("keys");
    held.set(event.button, button);
    tell("press", button, over, { double: event.detail > 1 });
  });
  addEventListener("mouseup", (event) => {
    if (held.has(event.button)) tell("release", held.get(event.button), board.cellOf(event.target));
    held.delete(event.button);
  });
  addEventListener("mousemove", (event) => {
    if (!event.buttons) cancel(); // it was released where the page could not see
    if (!held.size || board.cellOf(event.target) === over) return;
    over = board.cellOf(event.target);
    timer ??= setTimeout(() => {
      timer = null;
      if (held.size) tell("move", undefined, over);
    }, MOVE_MS);
  });
  addEventListener("blur", cancel);
  svg.addEventListener("pointerover", ({ pointerType, target }) => {
    if (pointerType === "mouse") board.outlineNeighbors(board.cellOf(target));
  });
  svg.addEventListener("mouseleave", () => board.outlineNeighbors(board.cursor));
}
