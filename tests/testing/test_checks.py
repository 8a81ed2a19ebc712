"""Each rule of each check, shown to fail on something that breaks it."""

import itertools
import random
import subprocess
import sys

import attrs
import pytest
from hypothesis import Phase, find, given, settings

from sweeplib import (
    CellState,
    Game,
    Minefield,
    PlacementError,
    RandomPlacer,
    SeededPlacer,
    SquareTopology,
    Status,
)
from sweeplib._game import _rules
from sweeplib.testing import check_game, check_placer, check_topology, games, topologies
from tests.boards import field_of, game_on
from tests.shapes import CLASS_STYLES, PlainRows, beside
from tests.strategies import IS_QUICK


@given(topologies())
def test_built_in_topologies_pass(topology):
    check_topology(topology)


@pytest.mark.parametrize("style", CLASS_STYLES)
def test_every_class_style_passes(style):
    check_topology(style(2, 3))


@given(games())
def test_real_games_pass(game):
    check_game(game)


def test_games_pass_before_the_first_click_and_from_a_starting_position():
    (unplaced := Game(SquareTopology(3, 3), 2)).flag((0, 0))
    (puzzle := game_on("...*.", revealed=[(0, 1)], flagged=[(0, 4)])).reveal((0, 0))
    assert check_game(unplaced) is check_game(puzzle) is None


def test_games_pass_with_an_exposed_mine_and_after_a_loss():
    game = game_on("*.*.", lives=2)
    for mine in (0, 0), (0, 2):
        game.reveal(mine)
        assert check_game(game) is None


@pytest.mark.parametrize("status", [Status.WON] if IS_QUICK else Status)
def test_games_come_in_every_status_and_shrink_to_small_boards(status):
    search = settings(max_examples=2000, phases=[Phase.generate, Phase.shrink])
    rngs = map(random.Random, range(3))  # now and then, the shrinker stops early
    found = (find(games(), lambda g: g.status is status, settings=search, random=r) for r in rngs)
    assert any(len(game.topology) <= 3 for game in found)


ticks = itertools.count()


@pytest.mark.parametrize(
    ("members", "message"),
    [
        ({"neighbors": lambda t, p: [n for n in beside(t, p) if n > p]}, r"\(0, 1\).*mutual"),
        ({"neighbors": lambda t, p: beside(t, p) * 2}, r"\(0, 1\) twice.*distinct"),
        ({"neighbors": lambda t, p: [(0, p.col + 1)]}, r"\(0, 2\), which is not on the board"),
        ({"neighbors": lambda t, p: [p]}, "its own neighbour"),
        ({"neighbors": lambda t, p: beside(t, p) * (next(ticks) // 2 % 2)}, "same answers"),
        ({"__iter__": lambda t: iter([(0, 1), (0, 0)])}, r"row by row. It gave \(0, 1\)"),
        ({"__iter__": lambda t: iter([(0, 0), (0, 1)])}, "yields the Position"),
        ({"__len__": lambda t: 3}, "It gave 3 for 2"),
        ({"__contains__": lambda t, p: p[0] == 0}, r"`in` .* \(0, -1\)"),
        ({"tiling": property()}, "lacks tiling"),
    ],
)
def test_a_broken_topology_is_caught(members, message):
    with pytest.raises(AssertionError, match=f"broken rule: .*{message}"):
        check_topology(type("Broken", (PlainRows,), members)(1, 2))


def redrawn(request, **changes):
    return RandomPlacer().place(attrs.evolve(request, **changes))


def forgetting_a_cell_of_the_opening(request):
    around = set(request.topology.neighbors(request.first_click))
    is_opening = len(around) == 8 and request.keep_clear == around | {request.first_click}
    return redrawn(request, keep_clear=[request.first_click]) if is_opening else redrawn(request)


def refuse(request):
    raise PlacementError("never")


@pytest.mark.parametrize(
    ("place", "message"),
    [
        (lambda r: redrawn(r, mine_count=0), r"placed 0 mines.*rows=1, cols=2"),
        (lambda r: redrawn(r, keep_clear=()), r"which is in keep_clear.*rows=[12],"),
        (forgetting_a_cell_of_the_opening, "which is in keep_clear"),
        (lambda r: Minefield(SquareTopology(9, 9), []), "another topology"),
        (lambda r: redrawn(r).mines, "must return a Minefield"),
        (lambda r: redrawn(r, rng=random.Random(next(ticks))), "same rng gives the same layout"),
        (lambda r: random.random() and redrawn(r), "request.rng alone"),
        (lambda r: r.candidates()[99], "refuses with PlacementError. It raised IndexError"),
        (refuse, "some requests, not all. The last got: never"),
    ],
)
def test_a_broken_placer_is_caught(place, message):
    with pytest.raises(AssertionError, match=f"broken rule: .*{message}"):
        check_placer(type("Broken", (), {"place": staticmethod(place)})())


def test_a_placer_may_refuse_some_requests():
    class ExpertOnly:
        def place(self, request):
            return SeededPlacer(1).place(request) if request.mine_count == 99 else refuse(request)

    assert check_placer(ExpertOnly()) is None


def with_cells(change):
    return property(lambda game: [c for c in map(change, Game.grid.fget(game)) if c])


def joining(number):
    def history(game):
        turns = Game.history.fget(game)
        return tuple(attrs.evolve(turn, joined=n == number) for n, turn in enumerate(turns))

    return property(history)


def on_open_cells(**changes):
    return with_cells(lambda c: attrs.evolve(c, **changes) if c.adjacent_mines else c)


@pytest.mark.parametrize(
    ("members", "message"),
    [
        ({"grid": on_open_cells(adjacent_mines=7)}, r"counts the mines.*\(0, 1\) shows 7, not 1"),
        ({"grid": on_open_cells(state=CellState.COVERED)}, r"floods reach.*\(0, 1\) is covered"),
        ({"grid": with_cells(lambda c: c.position.col and c)}, "every cell"),
        ({"history": property(lambda g: Game.history.fget(g)[1:])}, r"\(0, 0\) is revealed"),
        (
            {"history": property(lambda g: Game.history.fget(g)[:1])},
            r"marks .* \(0, 2\) is flagged",
        ),
        ({"history": property(lambda g: Game.history.fget(g) * 2)}, "changed something"),
        ({"history": joining(0)}, "a joined turn follows another"),
        ({"history": joining(1)}, "undo takes back the latest group"),
        ({"undo": lambda g: [Game.undo(g), Game.undo(g)]}, "undo takes back the latest group"),
        ({"status": Status.WON}, "status follows"),
        ({"flags_left": 1}, "It is 1, not 0"),
        ({"mine_count": 2}, "mine_count mines"),
    ],
)
def test_a_broken_game_is_caught(members, message):
    broken = type("Broken", (Game,), {**members, "__str__": lambda game: "the board"})
    game = broken.from_minefield(field_of("..*."))
    game.reveal((0, 0))
    game.flag((0, 2))
    with pytest.raises(AssertionError, match=f"broken rule: .*{message}.*\nthe board"):
        check_game(game)


@pytest.mark.parametrize("move", [Game.flag, Game.reveal], ids=["a flag twice", "after a loss"])
def test_an_idle_move_in_the_history_is_caught(move, monkeypatch):
    move(game := game_on("*.."), (0, 0))
    monkeypatch.setattr(Game, "history", game.history * 2)
    with pytest.raises(AssertionError, match="changed something"):
        check_game(game)


def test_a_life_that_is_not_lost_is_caught(monkeypatch):
    monkeypatch.setattr(_rules.Rules, "lives_left", 3)
    (game := game_on("..*.", lives=3)).reveal((0, 2))
    with pytest.raises(AssertionError, match=r"costs a life. 3 are left, not 2"):
        check_game(game)


def test_a_flood_that_stops_short_is_caught(monkeypatch):
    monkeypatch.setattr(_rules, "flood", lambda mesh, numbers, looks, opened, zeros: opened)
    (game := game_on("..*.")).reveal((0, 0))
    with pytest.raises(AssertionError, match=r"floods reach. \(0, 1\) is covered"):
        check_game(game)


def python(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)


def test_without_hypothesis_the_import_names_the_extra():
    result = python("import sys; sys.modules['hypothesis'] = None; import sweeplib.testing")
    assert "install the extra sweeplib[testing]" in result.stderr


def test_nothing_else_imports_hypothesis_or_a_toolkit():
    modules = "sweeplib, sweeplib.formats, sweeplib.metrics, sweeplib.plugins, sweeplib.solver"
    result = python(f"import sys, {modules}; print({{'hypothesis', 'tkinter'}} & set(sys.modules))")
    assert result.stdout.strip() == "set()"
