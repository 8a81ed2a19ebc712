"""The game after this one: its rules, and the offer of it to friends."""

import pytest

from sweeplib import (
    Game,
    HexTopology,
    Minefield,
    OffsetTopology,
    ShapedTopology,
    ToroidalTopology,
    plugins,
)
from sweeplib.formats import from_code, to_code
from sweeplib.solver import FairReferee
from tests.boards import game_on
from tests.examples.web.site import id_of

HOLED = ShapedTopology(ToroidalTopology(3, 4), [(1, 1)])


def on(topology, **options):
    return Game.from_minefield(Minefield(topology, [(0, 0), (2, 2)]), **options)


def lose(site, game):
    with site.join(address := site.new_game(game)) as ann:
        assert ann.play([0, 0])["status"] == "lost"
    return address


@pytest.mark.parametrize(
    ("topology", "name", "title", "touching"),
    [
        (HexTopology(3, 4), "hex", "3×4 hexagons, 2 mines", ""),
        (plugins.topologies()["knight"](3, 4), "knight", "3×4 knight's board, 2 mines", "knight's"),
        (HOLED, None, "3×4 torus with holes, 2 mines", "edges wrap"),
        (OffsetTopology(3, 4, [(0, 1), (0, -1)]), None, "3×4 custom board, 2 mines", "own rule"),
    ],
)
def test_a_board_from_a_code_is_named(site, topology, name, title, touching):
    with site.join(site.new_game(on(topology))) as ann:
        rules = ann.layout["rules"]
    assert (rules["topology"], rules["preset"], rules["title"]) == (name, None, title)
    assert touching in rules["touching"]


def test_play_again_keeps_every_rule_and_deals_anew(site):
    first = site.new_game(preset="expert", topology="hex", lives=3, no_guess="on", referee="cruel")
    again = site.new_game(previous=id_of(first), rematch="new-board")
    with site.join(again) as ann:
        title = "16×30 hexagons, 99 mines, 3 lives, no guessing, cruel referee"
        assert (ann.layout["rules"]["title"], ann.layout["rules"]["preset"]) == (title, "expert")
        assert not ann.first_state["dealt"]
        assert ann.play([8, 8])["codes"][8][8] == 0


def test_the_form_can_keep_a_board_that_has_no_name(site):
    previous = id_of(site.new_game(on(HOLED, referee=FairReferee())))
    for form, title in [
        ({"topology": "as-before", "lives": 2}, "3×4 torus with holes, 2 mines, 2 lives"),
        ({"preset": "as-before", "topology": "hex"}, "3×4 hexagons, 2 mines"),
    ]:
        with site.join(site.new_game(previous=previous, **form)) as ann:
            assert ann.layout["rules"]["title"] == title


def test_the_same_board_is_dealt_again_only_once_it_is_over(site):
    status, answer = site.post({"previous": id_of(site.new_game()), "rematch": "same-board"})
    assert (status, "once its game is over" in answer["error"]) == (409, True)
    same = site.new_game(previous=id_of(lose(site, on(HOLED))), rematch="same-board")
    with site.join(same) as ann:
        assert ann.first_state["status"] == "ready"
        assert from_code(ann.play([2, 2])["result"]["code"]).minefield == on(HOLED).minefield


def test_friends_who_both_ask_for_a_rematch_get_one_game(site):
    address = lose(site, game_on("*.*."))
    with site.join_as_new_page(address) as bob:
        form = {"previous": id_of(address), "rematch": "new-board"}
        again = site.new_game(**form)
        assert bob.next("next_game")["address"] == again == site.new_game(**form)
        assert site.new_game(**form | {"rematch": "same-board"}) != again


def test_a_friend_who_was_away_is_offered_the_next_game_if_the_form_says_so(site):
    address = site.new_game()
    offered = site.new_game(previous=id_of(address), offer="on", code=to_code(game_on("*.")))
    site.new_game(previous=id_of(address))
    with site.join_as_new_page(address) as bob:
        assert bob.next("next_game")["address"] == offered
    assert site.post({"previous": "gone", "offer": "on"})[0] == 201
