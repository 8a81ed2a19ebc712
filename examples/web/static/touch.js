// A finger. Nothing is played until it lifts, since until then it may still become a drag.

const LONG_PRESS_MS = 350;
const SLIP_PIXELS = 12;
const SETTLE_MS = 150; // a board that moved this lately is taken to be gliding still

export function listenToTouch(svg, board, { tell, click, mainButton, revision }) {
  const stopsGlide = watchGlides([svg.parentElement, visualViewport]);
  let touch = null;

  function begin(cell, { clientX, clientY }) {
    const timer = setTimeout(() => {
      tell("cancel");
      touch.button = "right";
      cell.element.classList.add("held");
      navigator.vibrate?.(20);
    }, LONG_PRESS_MS);
    touch = { cell, timer, button: mainButton(cell), seen: revision(), x: clientX, y: clientY };
    if (touch.button === "left") tell("press", "left", cell, { click_chords: true });
  }

  function lift() {
    if (!touch) return;
    const { cell, button, seen } = touch;
    forget();
    board.focus(cell, { preventScroll: true });
    if (button === "left") tell("release", button, cell);
    else click(button, cell, { seen });
  }

  function cancel() {
    if (!touch) return;
    forget();
    tell("cancel");
  }

  function forget() {
    clearTimeout(touch.timer);
    touch.cell.element.classList.remove("held");
    touch = null;
  }

  addEventListener("pointerdown", (event) => {
    if (event.pointerType === "mouse") return;
    const cell = board.cellOf(event.target);
    cancel();
    if (!stopsGlide() && cell && event.isPrimary) begin(cell, event); // a second finger zooms
  });
  svg.addEventListener("pointermove", ({ clientX, clientY }) => {
    if (touch && Math.hypot(clientX - touch.x, clientY - touch.y) > SLIP_PIXELS) cancel();
  });
  svg.addEventListener("pointerup", lift);
  svg.addEventListener("pointercancel", cancel); // it became a scroll
}

/** Returns a function to call at each touch, which says whether that touch stops a glide. */
function watchGlides(scrollers) {
  let wasDragged = false; // the page's own scrolling, as to a hint, is no glide
  let glidesUntil = 0;

  addEventListener("touchmove", () => (wasDragged = true), { passive: true });
  for (const scroller of scrollers) {
    // A busy phone reports scrolls far apart, so wait for the end where the browser tells of it.
    const patience = "onscrollend" in scroller ? Infinity : SETTLE_MS;
    scroller.addEventListener("scroll", () => {
      if (wasDragged) glidesUntil = performance.now() + patience;
    });
    scroller.addEventListener("scrollend", () => {
      if (wasDragged) glidesUntil = performance.now() + SETTLE_MS;
      wasDragged = false;
    });
  }
  return () => {
    const isGliding = performance.now() < glidesUntil;
    [wasDragged, glidesUntil] = [false, 0];
    return isGliding;
  };
}
