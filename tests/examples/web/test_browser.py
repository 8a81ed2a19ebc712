"""The page, in Chromium."""

import shutil

import pytest

from sweeplib import Game, Minefield, ShapedTopology, SquareTopology
from sweeplib.formats import to_code
from tests.boards import game_on
from tests.examples.web.site import PATIENCE, Site

playwright = pytest.importorskip("playwright.sync_api", reason="playwright is not installed")
expect = playwright.expect
expect.set_options(timeout=1000 * PATIENCE)

QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
BOARD = "..*../...../*...*"


@pytest.fixture(scope="module")
def browser():
    if not (path := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("chromium is not on PATH")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture
def visit(browser):
    errors = []

    def visit(site, address, **device):
        page = browser.new_page(**device)
        page.set_default_timeout(1000 * PATIENCE)
        page.on("pageerror", lambda error: errors.append(error))
        page.on("request", lambda sent: sent.url.startswith(site.url) or errors.append(sent.url))
        page.goto(site.url + address)
        return page

    yield visit
    for context in browser.contexts:
        context.close()
    assert not errors


def cell(page, row, col):
    return page.locator(f'[role=gridcell][aria-label^="Row {row}, column {col}:"]')


def shows(page, row, col, label):
    expect(cell(page, row, col)).to_have_accessible_name(f"Row {row}, column {col}: {label}")


def press_keys(page, keys):
    for key in keys.split():
        page.keyboard.press(key)


def test_two_players_go_on_after_the_server_is_killed(visit, tmp_path):
    with Site(tmp_path / "games.sqlite3") as site:
        ann = visit(site, "/")
        ann.get_by_label("Size").select_option("intermediate")
        ann.get_by_role("combobox", name="Board").select_option("hex")
        ann.get_by_label("Lives").fill("3")
        ann.get_by_label("No guessing").check()
        ann.get_by_role("button", name="Play", exact=True).click()
        cell(ann, 15, 15).click(button="right")
        bob = visit(site, ann.url.removeprefix(site.url))
        shows(bob, 15, 15, "flagged")
        cell(bob, 8, 8).click()
        shows(ann, 8, 8, "empty")
        expect(ann.locator("#players")).to_have_text("2")
        expect(ann.locator("#lives")).to_have_text("3")

        site.kill()
        expect(ann.get_by_role("status")).to_contain_text("Reconnecting")
        site.start()
        for page in (ann, bob):
            expect(page.get_by_role("status")).to_be_empty()
            shows(page, 8, 8, "empty")
        ann.get_by_role("button", name="Undo").click()
        shows(bob, 8, 8, "covered")
        shows(bob, 15, 15, "flagged")


def test_the_mouse_presses_drags_and_chords(visit, site):
    page = visit(site, site.new_game(game_on(BOARD)))
    mouse, pressed = page.mouse, page.locator(".pressed")
    cell(page, 0, 2).hover()
    mouse.down()
    expect(cell(page, 0, 2)).to_have_class("pressed")
    cell(page, 2, 0).hover()
    expect(cell(page, 2, 0)).to_have_class("pressed")
    mouse.move(1, 1)
    expect(pressed).to_have_count(0)
    mouse.up()  # off the board, so neither mine goes off

    cell(page, 0, 0).click()
    cell(page, 0, 2).click(modifiers=["Control"])
    shows(page, 0, 2, "flagged")
    cell(page, 0, 1).hover()
    mouse.down(button="right")
    mouse.down()
    expect(cell(page, 1, 2)).to_have_class("pressed")
    mouse.up()
    mouse.up(button="right")
    shows(page, 1, 2, "1")
    cell(page, 1, 2).click(button="middle")
    shows(page, 2, 2, "empty")
    page.keyboard.press("u")
    shows(page, 2, 2, "covered")
    cell(page, 1, 2).dblclick()
    shows(page, 2, 2, "empty")

    page.get_by_role("button", name="Help").click()
    page.get_by_label("Question marks").check()
    page.get_by_role("button", name="Close").click()
    cell(page, 0, 2).click(button="right")
    shows(page, 0, 2, "question mark")
    cell(page, 2, 0).click()
    shows(page, 2, 0, "exploded mine")
    expect(page.get_by_role("status")).to_contain_text("Game over")


def test_a_tap_opens_a_long_press_flags_and_a_swipe_does_neither(visit, site):
    page = visit(site, site.new_game(game_on(BOARD)), **PHONE)
    devtools = page.context.new_cdp_session(page)

    def touch(phase, *position):
        box = position and cell(page, *position).bounding_box()
        points = [{"x": box["x"] + 20, "y": box["y"] + 20}] if box else []
        devtools.send("Input.dispatchTouchEvent", {"type": f"touch{phase}", "touchPoints": points})

    touch("Start", 0, 2)
    shows(page, 0, 2, "flagged")
    touch("End")
    page.clock.install(time=0)
    page.clock.pause_at(3600)  # so that on a busy machine, no tap lasts long enough to flag
    touch("Start", 2, 0)
    touch("Move", 2, 3)
    touch("End")
    cell(page, 0, 0).tap()
    shows(page, 0, 0, "empty")
    cell(page, 0, 1).tap()
    shows(page, 1, 2, "1")
    for position, label in {(0, 2): "flagged", (2, 0): "covered", (2, 3): "covered"}.items():
        shows(page, *position, label)


def test_the_keyboard_plays_a_whole_game_among_holes(visit, site):
    #  . - . *
    #  - . - -
    topology = ShapedTopology(SquareTopology(2, 4), [(0, 1), (1, 0), (1, 2), (1, 3)])
    game = Game.from_minefield(Minefield(topology, [(0, 3)]))
    page = visit(site, site.new_game(game))
    expect(page.get_by_role("gridcell", name="covered")).to_have_count(4)
    page.get_by_role("link", name="New").focus()
    press_keys(page, "Tab ArrowRight Space ArrowRight f")
    shows(page, 0, 2, "1")
    shows(page, 0, 3, "flagged")
    press_keys(page, "u")
    shows(page, 0, 3, "covered")
    press_keys(page, "PageDown")  # no arrow leads there
    expect(cell(page, 1, 1)).to_be_focused()
    press_keys(page, "h")
    expect(cell(page, 0, 0)).to_be_focused()
    expect(page.get_by_role("status")).to_contain_text("(0, 0)")
    press_keys(page, "Enter")
    expect(page.get_by_role("status")).to_contain_text("You win")
    expect(page.get_by_label("Statistics")).to_contain_text("3BV")
    expect(page.get_by_label("Share code")).to_have_value(to_code(game))


def test_the_largest_board_fits_a_phone_and_follows_its_colours(visit, site):
    page = visit(site, site.new_game(preset="expert", topology="triangle"), **PHONE)
    cell(page, 15, 29).click(button="right")
    shows(page, 15, 29, "flagged")
    assert cell(page, 15, 29).bounding_box()["width"] >= 24
    assert page.evaluate("[document.body.scrollWidth, document.body.scrollHeight]") == [360, 640]
    expect(page.locator("body")).to_have_css("background-color", "rgb(246, 247, 250)")
    page.emulate_media(color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", "rgb(18, 22, 29)")


def test_what_is_typed_or_refused_is_shown_as_text(visit, site):
    page = visit(site, "/")
    page.route("**/games", lambda route: route.fulfill(json={"error": "<b>no</b>"}), times=1)
    page.get_by_label("Share code").fill("<b>code</b>")
    for reason in ["<b>no</b>", "it has a '<'"]:
        page.get_by_role("button", name="Play this board").click()
        expect(page.locator("#shared .error")).to_contain_text(reason)
    page.goto(site.url + "/games/<b>lost")
    expect(page.get_by_role("status")).to_contain_text("There is no game at this address")
