"""One player, with the mouse and the keyboard."""

import pytest

from sweeplib import Game, Minefield, ShapedTopology, SquareTopology, ToroidalTopology, tilings
from sweeplib.formats import to_code
from sweeplib.render import Layout
from tests.boards import game_on
from tests.examples.web.browser.pages import (
    BOARD,
    button,
    cell,
    expect,
    has_marks,
    press_keys,
    says,
    shows,
)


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
    says(page, "A is safe")
    press_keys(page, "Enter")
    expect(page.get_by_role("status")).to_contain_text("You win")
    expect(page.get_by_label("Statistics")).to_contain_text("3BV")
    expect(page.get_by_label("Share code")).to_have_value(to_code(game))


def test_the_keys_play_on_after_a_click_on_a_button(visit, site):
    page = visit(site, site.new_game(game_on(BOARD)))
    has_marks(page, ".cursor g", (0, 0))
    press_keys(page, "End f ArrowLeft f")
    shows(page, 2, 3, "flagged")
    button(page, "Undo").click()
    shows(page, 2, 3, "covered")
    press_keys(page, "Space")
    shows(page, 2, 3, "1")
    shows(page, 2, 4, "flagged")
    button(page, "Help").click()
    press_keys(page, "u Escape")  # a key does not play behind the dialog
    expect(cell(page, 2, 3)).to_be_focused()
    press_keys(page, "Home Space")
    shows(page, 0, 0, "empty")
    shows(page, 2, 3, "1")


def test_the_options_are_kept_and_flag_chords_work(visit, site):
    page = visit(site, site.new_game())
    button(page, "Help").click()
    page.get_by_label("Flag chords").check()
    page.goto(site.url + site.new_game(game_on("*.*..")))
    cell(page, 0, 1).click()
    cell(page, 0, 1).click(button="right")
    shows(page, 0, 0, "flagged")
    shows(page, 0, 2, "flagged")


def test_two_tabs_share_their_options(browser, site):
    with browser.new_context() as context:
        tabs, address = [context.new_page() for _ in range(2)], site.url + site.new_game()
        for tab in tabs:
            tab.goto(address)
            button(tab, "Help").click()
        names = "Question marks", "Flag chords"
        for tab, other, name in zip(tabs, reversed(tabs), names, strict=True):
            tab.get_by_label(name).check()
            expect(other.get_by_label(name)).to_be_checked()
        tabs[0].reload()
        expect(tabs[0].locator("#options :checked")).to_have_count(2)


def test_on_polygons_the_arrows_reach_every_cell_and_text_fits_its_cell(visit, site):
    board = tilings.dodecagons(3, 4)
    layout, cells = Layout(board, 100), list(board)
    small, *_, large = sorted(cells, key=layout.inner_radius)
    mines = set(cells) - {small, large, *sorted(set(cells) - {small, large})[:1]}
    page = visit(site, site.new_game(Game.from_minefield(Minefield(board, mines))))
    expect(page.get_by_role("gridcell")).to_have_count(12)

    arrows = {"ArrowUp": (-1, 0), "ArrowDown": (1, 0), "ArrowLeft": (0, -1), "ArrowRight": (0, 1)}
    routes = {cells[0]: ""}
    for at in (reached := [cells[0]]):
        for key, arrow in arrows.items():
            if (to := layout.step(at, *arrow)) not in routes:
                routes[to] = f"{routes[at]} {key}"
                reached.append(to)
    heights = []
    for at in cells:
        press_keys(page, f"Home {routes[at]}")
        expect(cell(page, *at)).to_be_focused()
    for at in small, large:
        cell(page, *at).click()
        heights.append(cell(page, *at).locator("text").bounding_box()["height"])
    ratio = layout.inner_radius(large) / layout.inner_radius(small)
    assert heights[1] / heights[0] == pytest.approx(ratio, rel=0.15)


def test_a_dealt_board_marks_its_start_and_a_torus_shows_what_touches(visit, site):
    game = Game(ToroidalTopology(6, 6), 8, seed=1)
    game.reveal((3, 2))
    page = visit(site, site.new_game(game))
    says(page, "Begin at the marked cell, which is safe. The edges wrap")
    has_marks(page, ".start g", (3, 2))
    press_keys(page, "Space")
    has_marks(page, ".start g")
    press_keys(page, "u")
    has_marks(page, ".start g", (3, 2))
    cell(page, 0, 0).hover()
    has_marks(page, ".touching g", *game.topology.neighbors((0, 0)))
    page.goto(site.url + site.new_game(game_on(BOARD)))
    says(page, "the first cell is a guess")
