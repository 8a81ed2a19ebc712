"""A finger, on a small screen."""

import time
from functools import partial

import pytest

from sweeplib.formats import to_code
from tests.boards import game_on
from tests.examples.web.browser.pages import (
    BOARD,
    PHONE,
    button,
    cell,
    expect,
    next_game,
    says,
    shows,
    stop_time,
)
from tests.examples.web.site import PATIENCE, id_of


class Finger:
    def __init__(self, page):
        self._page, self._devtools = page, page.context.new_cdp_session(page)

    def down(self, *position):
        self.send("touchStart", self._middle_of(position))

    def drag(self, *position):
        self.send("touchMove", self._middle_of(position))

    def lift(self):
        self.send("touchEnd")

    def send(self, kind, *points, **more):
        points = [{"x": x, "y": y} for x, y in points]
        self._devtools.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, **more}
        )

    def _middle_of(self, position):
        box = cell(self._page, *position).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def on_a_phone(visit, site, address):
    """The page's timers stand still, so that on a busy machine no tap lasts long enough to flag."""
    page = visit(site, address, stop_time, **PHONE)
    expect(button(page, "Hint")).to_be_enabled()
    return page, Finger(page)


def test_a_tap_opens_a_long_press_flags_and_a_drag_does_neither(visit, site):
    page, finger = on_a_phone(visit, site, site.new_game(game_on(BOARD)))
    for position, rests, drags in [
        ((2, 0), False, True),
        ((2, 4), True, True),
        ((0, 2), True, False),
    ]:
        finger.down(*position)
        expect(cell(page, *position)).to_have_class("pressed")
        if rests:
            page.clock.run_for(400)
        if drags:
            finger.drag(2, 2)
        finger.lift()
    cell(page, 0, 0).tap()
    shows(page, 0, 0, "empty")
    cell(page, 0, 1).tap()
    shows(page, 1, 2, "1")
    shows(page, 0, 2, "flagged")
    for col in 0, 2, 4:
        shows(page, 2, col, "covered")


def test_with_the_switch_at_flag_a_tap_flags_or_chords(visit, site):
    page, _ = on_a_phone(visit, site, site.new_game(game_on(BOARD)))
    cell(page, 0, 0).tap()
    shows(page, 0, 1, "1")
    button(page, "Flag").tap()
    cell(page, 0, 2).tap()
    shows(page, 0, 2, "flagged")
    cell(page, 0, 1).tap()
    shows(page, 1, 2, "1")
    button(page, "Dig").tap()
    cell(page, 2, 1).tap()
    shows(page, 2, 1, "1")


def test_a_reload_keeps_the_switch_and_the_hint_and_a_tap_can_be_a_flag_chord(visit, site):
    page, _ = on_a_phone(visit, site, site.new_game(game_on(".*...*..*.")))
    button(page, "Help").tap()
    page.get_by_label("Flag chords").check()
    button(page, "Close").tap()
    for col in 0, 2:
        cell(page, 0, col).tap()
    button(page, "Hint").tap()
    says(page, "A is safe")
    button(page, "Flag").tap()
    page.reload()
    says(page, "A is safe")
    cell(page, 0, 0).tap()
    shows(page, 0, 1, "flagged")
    page.goto(site.url + site.new_game())
    expect(button(page, "Dig")).to_have_attribute("aria-pressed", "true")


# The control at each point of the screen, or null where there is none.
CONTROLS = """() => {
    const found = [];
    for (let y = 2; y < innerHeight; y += 8) for (let x = 2; x < innerWidth; x += 8) {
        const at = document.elementFromPoint(x, y).closest("button, a, label, [role=gridcell]");
        const name = at && (at.ariaLabel ?? at.textContent).split(":")[0];
        found.push(at?.matches(".rematch, #next-game") ? "go on" : name);
    }
    return found;
}"""


@pytest.mark.parametrize(("width", "height"), [(320, 568), (740, 340), (1280, 720)])
def test_nothing_that_a_friend_does_puts_another_control_under_a_finger(visit, site, width, height):
    rows = [".*...*..*."] + ["*........*"] * 20
    address = site.new_game(game_on("/".join(rows), revealed=[(0, 0), (1, 4)], lives=2))
    page = visit(site, address, **PHONE | {"viewport": {"width": width, "height": height}})
    cell(page, 20, 5).scroll_into_view_if_needed()
    screens = [page.evaluate(CONTROLS)]
    with site.join(address) as ann:
        for step, shown in [
            (ann.hint, "#advice b"),
            (partial(ann.play, [20, 0]), ".news g"),
            (partial(ann.play, [19, 0]), "#review:not(:empty)"),
            (partial(site.new_game, previous=id_of(address), rematch="new-board"), "#next-game"),
            (partial(ann.send, "undo"), "body:not(.over)"),
        ]:
            step()
            expect(page.locator(shown)).to_be_visible()
            screens.append(page.evaluate(CONTROLS))
    assert ["go on" in screen for screen in screens] == [False] * 3 + [True] * 3
    for controls in zip(*screens, strict=True):
        assert len(set(controls) - {None}) <= 1


def test_taps_just_after_a_friends_loss_and_rematch_land_where_they_were_aimed(visit, site):
    address = site.new_game(game_on("/".join(["*." * 15] * 16), revealed=[(0, 1)]))
    page, _ = on_a_phone(visit, site, address)
    board = page.locator("#frame").bounding_box()
    with site.join(address) as ann:
        ann.play([0, 0])
    says(page, "Game over")
    for up in range(5, 200, 30):
        page.touchscreen.tap(120, board["y"] + board["height"] - up)
    again = button(page, "Play again").bounding_box()
    theirs = site.new_game(previous=id_of(address), code=to_code(game_on(BOARD)), offer="on")
    expect(next_game(page)).to_be_in_viewport(ratio=1)
    page.touchscreen.tap(again["x"] + 10, again["y"] + 10)
    expect(page).to_have_url(site.url + theirs)


def test_a_large_board_shades_its_edges_and_show_finds_a_hint_after_a_reload(visit, site):
    page = visit(site, site.new_game(game_on("*." * 14 + "..", revealed=[(0, 29)])), **PHONE)
    expect(page.locator("main")).to_have_css("--shadows", "inset -20px 0 14px -14px")
    button(page, "Hint").tap()
    says(page, "A is safe")
    page.reload()
    button(page, "Show").tap()
    expect(cell(page, 0, 28)).to_be_in_viewport(ratio=1)
    expect(page.locator("main")).to_have_css("--shadows", "inset 20px 0 14px -14px")


def test_a_touch_that_stops_a_glide_opens_nothing(visit, site):
    page, finger = on_a_phone(visit, site, site.new_game(game_on("/".join(["*." * 50] * 16))))
    frame = page.locator("#frame")
    # The events carry their own times, so the flick is as fast on a busy machine.
    start = time.time()
    finger.send("touchStart", (320, 300), timestamp=start)
    for step in range(1, 6):
        finger.send("touchMove", (320 - 50 * step, 300), timestamp=start + 0.01 * step)
    finger.send("touchEnd", timestamp=start + 0.055)
    deadline = time.monotonic() + PATIENCE
    while frame.evaluate("frame => frame.scrollLeft") <= 250:  # further than the finger went
        assert time.monotonic() < deadline
    finger.send("touchStart", (180, 300))
    finger.lift()

    page.clock.run_for(200)
    cell(page, 0, 1).tap()  # the next tap counts, and is played after any before it
    shows(page, 0, 1, "4")
    expect(page.locator("[role=gridcell]:not([data-look=covered])")).to_have_count(1)


@pytest.mark.parametrize(
    ("preset", "topology"), [("intermediate", "square"), ("expert", "triangle")]
)
def test_a_board_fits_a_finger_and_follows_the_phones_colours(visit, site, preset, topology):
    page = visit(site, site.new_game(preset=preset, topology=topology), **PHONE)
    cell(page, 15, 15).click(button="right")
    shows(page, 15, 15, "flagged")
    assert round(cell(page, 15, 14).bounding_box()["width"]) >= 32
    assert page.evaluate("[document.body.scrollWidth, document.body.scrollHeight]") == [360, 640]
    expect(page.locator("body")).to_have_css("background-color", "rgb(246, 247, 250)")
    page.emulate_media(color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", "rgb(18, 22, 29)")
