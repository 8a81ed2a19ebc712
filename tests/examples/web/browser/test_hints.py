"""Reading a hint, one step at a time."""

import pytest

from sweeplib import Game, TriangleTopology, tilings
from tests.examples.web.browser.pages import (
    PHONE,
    button,
    cell,
    expect,
    has_marks,
    press_keys,
    says,
    shows,
    two_in,
)
from tests.examples.web.proofs import PAIR, TOTAL, position
from tests.examples.web.site import site_of_release


def test_next_and_back_show_one_step_at_a_time_to_each_player(visit, site):
    ann, bob = two_in(visit, site, site.new_game(PAIR), **PHONE)
    button(ann, "Hint").click()
    says(bob, "A is safe. Step 1 of 2: The 2 at B has only 2 unopened neighbours")
    expect(button(bob, "Back")).to_be_disabled()
    has_marks(bob, ".advice .safe", (3, 2))
    has_marks(bob, ".step g", (0, 1), (0, 2), (1, 2))
    button(bob, "Next").tap()
    says(bob, "Step 2 of 2: The 1 at B needs 1 mine among C and D")
    expect(button(bob, "Next")).to_be_disabled()
    has_marks(bob, ".advice .safe", (3, 2))
    has_marks(bob, ".step .demand", (2, 0), (3, 0), (3, 1))
    has_marks(bob, ".step .room", (2, 1), (3, 0), (3, 1))
    has_marks(bob, ".step .mine", (1, 2))

    says(ann, "Step 1 of 2")
    button(ann, "Hint").click()  # the same hint again leaves Bob where he is
    cell(ann, 5, 5).click(button="right")
    shows(bob, 5, 5, "flagged")
    says(bob, "Step 2 of 2")
    button(bob, "Back").tap()
    says(bob, "Step 1 of 2")


def test_the_keys_step_through_a_hint_and_the_cursor_shows_over_it(visit, site):
    page = visit(site, site.new_game(TOTAL))
    button(page, "Hint").click()
    says(page, "Step 6 of 6: 1 mine is left")
    press_keys(page, "n b b")
    says(page, "Step 4 of 6")
    expect(page.locator(":focus")).to_have_attribute("aria-description", "A")
    has_marks(page, ".cursor:last-child g", (4, 0))
    for words in ["A is safe: take its flag off.", "A is safe. Step 4"]:
        press_keys(page, "f")
        says(page, words)
    press_keys(page, "Space")
    expect(page.locator("#advice")).to_be_empty()
    expect(page.locator("[aria-description], .advice g, .step g")).to_have_count(0)
    expect(button(page, "Next")).to_be_hidden()


def test_a_step_far_from_the_hints_cell_scrolls_into_sight(visit, site):
    page = visit(site, site.new_game(position(".*" + "." * 21 + "*#")), **PHONE)
    button(page, "Hint").tap()
    says(page, "Step 1 of 3")
    expect(cell(page, 0, 24)).to_be_in_viewport(ratio=1)
    for name, col in ("Show", 0), ("Next", 22), ("Back", 0), ("Show", 24):
        button(page, name).tap()
        expect(cell(page, 0, col)).to_be_in_viewport(ratio=1)


# For each letter: its size in pixels, and the cells under the corners of its capital's box.
LETTERS = """() => [...document.querySelectorAll(".marks text")].map((text) => {
    const size = parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a;
    const { left, right, top, bottom } = text.getBoundingClientRect();
    const ys = [-0.35, 0.35].map((part) => (top + bottom) / 2 + part * size);
    const under = (x, y) => document.elementFromPoint(x, y).closest("[role=gridcell]");
    const xs = [left + 0.15 * size, right - 0.15 * size];
    const letters = xs.flatMap((x) => ys.map((y) => under(x, y)?.ariaDescription));
    return { size, letter: text.firstChild.data, under: letters };
})"""


@pytest.mark.parametrize(
    "board", [tilings.penrose, tilings.dodecagons, tilings.kagome, TriangleTopology]
)
def test_on_an_expert_board_each_letter_is_readable_and_inside_its_cell(visit, site, board):
    game = Game(board(16, 30), 90, seed=1)
    game.reveal((8, 15))
    page = visit(site, site.new_game(game), viewport={"width": 1280, "height": 720})
    cell(page, 8, 15).click()
    expect(cell(page, 8, 15)).to_have_attribute("data-look", "open")
    button(page, "Hint").click()
    says(page, "A is safe")
    letters = page.evaluate(LETTERS)
    assert len(letters) >= 3
    for each in letters:
        assert each["size"] >= 12
        assert each["under"] == [each["letter"]] * 4


def test_a_hint_that_0_4_0_stored_is_shown(visit, tmp_path):
    with site_of_release("0.4.0", tmp_path) as site:
        page = visit(site, "/games/9fiKesyCk6Jc-i3TX9-UuQ")
        says(page, "A is safe. The 1 at B has only 1 unopened neighbour")
        has_marks(page, ".advice .safe", (6, 2))
        has_marks(page, ".step .clue", (3, 2), (4, 3))
