// Turns the mouse, a finger and the keyboard into presses and releases of buttons.
// What those do to the game is up to sweeplib's Pointer, on the server.

const BUTTONS = ["left", "middle", "right"];
const ARROWS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];
const MOVE_MS = 25; // between two reports of a drag
const LONG_PRESS_MS = 350;
const SLIP_PIXELS = 12;

export function listen(svg, board, send) {
  // A finger and a key have no other way to chord than to open a number.
  const tell = (type, button, cell, more = { click_chords: true }) =>
    send({ type, button, cell: cell?.position ?? null, ...more });
  const click = (button, cell) => ["press", "release"].forEach((type) => tell(type, button, cell));
  svg.addEventListener("contextmenu", (event) => event.preventDefault());
  listenToMouse(svg, board, tell);
  listenToTouch(svg, board, tell, click);
  listenToKeys(svg, board, tell, click);
}

// Mouse events, because pointer events do not report a second button going down.
function listenToMouse(svg, board, tell) {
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
    const button = event.button === 0 && event.ctrlKey ? "right" : BUTTONS[event.button];
    event.preventDefault();
    if (!isMouse || !button) return;
    over = board.cellOf(event.target);
    over?.element.focus({ preventScroll: true });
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
}

function listenToTouch(svg, board, tell, click) {
  let touch = null;

  function end(type) {
    if (!touch) return;
    clearTimeout(touch.timer);
    tell(type, "left", touch.cell);
    touch = null;
  }

  svg.addEventListener("pointerdown", (event) => {
    if (event.pointerType === "mouse") return;
    const cell = board.cellOf(event.target);
    end("cancel");
    if (!cell || !event.isPrimary) return; // a second finger zooms
    const timer = setTimeout(() => {
      end("cancel");
      click("right", cell);
      navigator.vibrate?.(20);
    }, LONG_PRESS_MS);
    touch = { cell, timer, x: event.clientX, y: event.clientY };
    tell("press", "left", cell);
  });
  svg.addEventListener("pointermove", ({ clientX, clientY }) => {
    if (touch && Math.hypot(clientX - touch.x, clientY - touch.y) > SLIP_PIXELS) end("cancel");
  });
  svg.addEventListener("pointerup", () => end("release"));
  svg.addEventListener("pointercancel", () => end("cancel")); // it became a scroll
}

function listenToKeys(svg, board, tell, click) {
  svg.addEventListener("keyup", ({ key }) => key === "Tab" && svg.classList.add("keys"));
  svg.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { cells, cursor } = board;
    const place = cells.indexOf(cursor);
    // Among holes, there can be cells that no arrow leads to.
    const places = { PageUp: place - 1, PageDown: place + 1, Home: 0, End: cells.length - 1 };
    ARROWS.forEach((arrow, i) => (places[arrow] = cursor.steps[i]));
    const action = {
      " ": () => click("left", cursor),
      enter: () => click("left", cursor),
      f: () => click("right", cursor),
      h: () => tell("hint"),
      u: () => tell("undo"),
    }[event.key.toLowerCase()];

    if (event.key in places) cells[places[event.key]]?.element.focus();
    else if (!action) return;
    else if (!event.repeat) action();
    svg.classList.add("keys");
    event.preventDefault();
  });
}
