"""The game after this one: its rules, and the offer of it to friends."""

import json
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from game_setup import TILINGS, preset_mines
from sweeplib import (
    Game,
    HexTopology,
    Minefield,
    OffsetTopology,
    ShapedTopology,
    ToroidalTopology,
    plugins,
    tilings,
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
        (tilings.snub_square(3, 4), "snub-square", "3×4 snub-square tiling, 2 mines", "a corner"),
        (
            ShapedTopology(tilings.cairo(3, 4), [(1, 1)]),
            None,
            "3×4 cairo tiling with holes, 2 mines",
            "a corner",
        ),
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


@pytest.mark.parametrize("tiling", TILINGS)
def test_the_form_offers_and_deals_a_tiling_with_its_own_mines(site, tiling):
    mines = preset_mines("beginner", tiling)
    boards = json.loads(site.request("GET", "/choices")[1])["boards"]
    assert boards[tiling]["beginner"] == f"9×9, {mines} mines"
    with site.join(site.new_game(preset="beginner", topology=tiling)) as ann:
        assert ann.first_state["mine_count"] == mines
        assert ann.layout["rules"].items() >= {"topology": tiling, "preset": "beginner"}.items()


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


def again(site, address, kind="new-board"):
    return site.new_game(previous=id_of(address), rematch=kind)


def offer(site, address, **more):
    form = {"previous": id_of(address), "offer": "on", "code": to_code(game_on("*.*."))}
    return site.post(form | more)


@pytest.mark.parametrize("first", ["new-board", "same-board", "form"])
def test_every_rematch_leads_to_the_unfinished_next_game(site, first):
    address = lose(site, game_on("*.*."))
    found = offer(site, address)[1]["address"] if first == "form" else again(site, address, first)
    assert again(site, address) == again(site, address, "same-board") == found
    with site.join(address) as bob:
        assert bob.next("next_game")["address"] == found


def test_rematches_at_the_same_instant_get_one_game(site):
    address = lose(site, game_on("*.*."))
    with ThreadPoolExecutor(6) as pool:
        assert len(set(pool.map(partial(again, site), [address] * 6))) == 1


def test_an_old_page_follows_the_series_and_never_leads_to_a_finished_game(site):
    first = lose(site, game_on("*.*."))
    with site.join(first) as bob:
        offers = [bob.next("next_game")["address"]]
        with site.join(second := again(site, first, "same-board")) as ann:
            offers.append(bob.next("next_game")["address"])
            for step in partial(ann.click, [0, 0]), partial(ann.send, "undo"):
                step()
                offers.append(bob.next("next_game")["address"])
            ann.click([0, 0])
            offers.append(bob.next("next_game")["address"])
            third = again(site, first)
            offers.append(bob.next("next_game")["address"])
            while ann.next("next_game")["address"] != third:
                pass
    assert offers == [None, second, None, second, None, third]
    assert third != second
    assert again(site, second) == third


def test_the_form_tells_of_a_next_game_before_it_offers_another(site):
    address = lose(site, game_on("*.*."))
    with site.join(theirs := again(site, address)) as ann:
        assert ann.next("next_game")["address"] is None
        status, answer = offer(site, address)
        assert (status, answer["next"]) == (409, id_of(theirs))
        mine = offer(site, address, despite=id_of(theirs))[1]["address"]
        assert ann.next("next_game")["address"] == mine == again(site, address)


def test_a_game_is_offered_only_if_the_form_says_so(site):
    site.new_game(previous=id_of(address := site.new_game()))
    with site.join(address) as bob:
        assert bob.next("next_game")["address"] is None
    assert site.post({"previous": "gone", "offer": "on"})[0] == 201


def test_a_pasted_address_opens_its_game(site):
    address = site.new_game()
    for pasted in site.url + address, f" localhost:8000{address}/ ", f"Join <{site.url}{address}>.":
        assert site.new_game(code=pasted) == address
    status, answer = site.post({"code": site.url + address[:-1]})
    assert (status, "no game at this address" in answer["error"]) == (404, True)


def test_the_sites_own_address_is_called_that(site):
    for pasted in site.url, f" {site.url}/ ", f"{site.url}/games/", "localhost:80", "example.test/":
        assert "the address of a site" in site.post({"code": pasted})[1]["error"]
