"""Starting a game, and finding none."""

import re

from game_setup import preset_mines
from sweeplib import Game, HexTopology, Minefield, ShapedTopology
from sweeplib.solver import FairReferee
from tests.boards import game_on
from tests.examples.web.browser.pages import BOARD, button, cell, expect, says


def test_what_is_typed_or_refused_is_shown_as_text(visit, site):
    page = visit(site, "/", viewport={"width": 1280, "height": 720})
    page.route("**/games", lambda route: route.fulfill(json={"error": "<b>no</b>"}), times=1)
    page.get_by_label("Share code").fill("<b>code</b>")
    for reason in ["<b>no</b>", "it has a '<'"]:
        page.get_by_role("button", name="Play this board").click()
        expect(page.locator("#shared .error")).to_contain_text(reason)
        expect(page.locator("#shared .error")).to_be_in_viewport(ratio=1)


def test_play_waits_for_the_form_and_a_double_click_starts_one_game(visit, site):
    held = []
    page = visit(
        site,
        "/",
        lambda page: page.route(re.compile("/(choices|games)$"), lambda route: held.append(route)),
    )
    expect(button(page, "Play")).to_be_disabled()
    while not held:
        page.evaluate("0")  # Playwright calls a handler only during a call of its own
    held.pop().continue_()
    page.get_by_label("Size").select_option("expert")
    button(page, "Play").dblclick()
    page.evaluate("fetch('/static/icon.svg')")  # by its end, both clicks' requests are here
    (request,) = held
    request.continue_()
    expect(page.locator("#rules")).to_have_text("16×30 squares, 99 mines")


def test_new_offers_the_kind_of_game_that_came_from_a_code(visit, site):
    ring = ShapedTopology(HexTopology(3, 4), [(1, 1)])
    game = Game.from_minefield(Minefield(ring, [(0, 0)]), lives=2, referee=FairReferee())
    page = visit(site, address := site.new_game(game))
    title = "3×4 hexagons with holes, 1 mine, 2 lives, fair referee"
    expect(page.locator("#rules")).to_have_text(title)
    page.get_by_role("link", name="New").click()
    button(page, "Play").click()
    expect(page.locator("#rules")).to_have_text(title)
    assert not page.url.endswith(address)


def test_a_tiling_has_its_own_levels_and_new_keeps_the_level(visit, site):
    page, mines = visit(site, "/"), preset_mines("intermediate", "penrose")
    size, board = page.get_by_label("Size"), page.locator("[name=topology]")
    size.select_option("intermediate")
    board.select_option("penrose")
    expect(size.locator(":checked")).to_have_text(f"Intermediate: 16×16, {mines} mines")
    button(page, "Play").click()
    expect(page.locator("#rules")).to_have_text(f"16×16 penrose tiling, {mines} mines")
    page.get_by_role("link", name="New").click()
    expect(board).to_have_value("penrose")
    board.select_option("square")
    expect(size.locator(":checked")).to_have_text("Intermediate: 16×16, 40 mines")


def test_a_lone_players_other_game_does_not_follow_the_last(visit, site):
    page = visit(site, address := site.new_game(game_on(BOARD)))
    cell(page, 0, 2).click()
    says(page, "Game over")
    page.get_by_role("link", name="New").click()
    page.get_by_label("Size").select_option("expert")
    expect(page.get_by_text("players of your last game")).to_be_hidden()
    button(page, "Play").click()
    says(page, "Open a cell to begin")
    page.goto(site.url + address)
    button(page, "Play again").click()
    says(page, "Open a cell to begin")
    expect(page.locator("#rules")).to_have_text("3×5 squares, 3 mines")


def test_a_wrong_address_says_so_above_the_form(visit, site):
    page = visit(site, "/game/mistyped")
    expect(page.get_by_text("There is nothing at this address")).to_be_visible()
    button(page, "Play").click()
    says(page, "Open a cell to begin")


def test_a_missing_game_offers_only_the_way_home(visit, site):
    page = visit(site, "/games/<b>lost")
    says(page, "There is no game at this address")
    expect(page.get_by_role("button")).to_have_count(0)
    page.get_by_role("link", name="Start a new game").click()
    expect(button(page, "Play")).to_be_enabled()
