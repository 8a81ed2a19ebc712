"""How Hypothesis prints layouts and games: as expressions that make them again.

Its public hook, `_repr_pretty_`, is IPython's too, and would show the mines to a player. So these
printers go in Hypothesis's own registry, which nothing else reads.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from sweeplib._board._minefield import Minefield
from sweeplib._game._game import Game
from sweeplib._game._snapshot import Snapshot, snapshot_of
from sweeplib._geometry._graph import GraphTopology
from sweeplib._geometry._polygons._topology import PolygonTopology, tiling_name
from sweeplib._geometry._position import Position
from sweeplib._geometry._shaped import ShapedTopology
from sweeplib.formats import dumps
from sweeplib.testing._drawing import draw

if TYPE_CHECKING:
    from hypothesis.vendor.pretty import RepresentationPrinter as Printer

_INDENT = 4
_MOST_CELLS = 10_000  # a larger board would bury the report


class _Call(NamedTuple):
    """One call of a method of `Game`."""

    method: str
    arguments: tuple[Position, ...] = ()


def register_printers() -> None:
    # The registry is not public. Should it ever move, only the reports get worse.
    with suppress(ImportError):
        from hypothesis.vendor.pretty import for_type_by_name

        for kind, write in _WRITERS.items():
            for_type_by_name(kind.__module__, kind.__name__, partial(_print, kind, write))


def _print(
    kind: type, write: Callable[[Any, "Printer"], None], value: Any, out: "Printer", _: bool
) -> None:
    board = getattr(value, "topology", value)
    # How to make a subclass is not known.
    if type(value) is kind and board.rows * board.cols <= _MOST_CELLS:
        write(value, out)
    else:
        out.text(repr(value))


def _write_graph(graph: GraphTopology, out: "Printer") -> None:
    edges = ", ".join(f"{cell}: {_listed(graph.neighbors(cell))}" for cell in graph)
    if not isinstance(graph, PolygonTopology):
        size = f"rows={graph.rows}, cols={graph.cols}"
        out.text(f"GraphTopology({{{edges}}}, {size}, tiling={graph.tiling})")
    elif tiling_name(graph):
        out.text(repr(graph))
    else:
        out.text(f"PolygonTopology({dict(graph.polygons)}, neighbors={{{edges}}})")


def _write_shape(shape: ShapedTopology, out: "Printer") -> None:
    out.text("ShapedTopology(")
    out.pretty(shape.base)
    out.text(f", {_listed(shape.holes)})")


def _write_minefield(minefield: Minefield, out: "Printer") -> None:
    out.text("Minefield(")
    with out.indent(_INDENT):
        _write_comment(draw(minefield), out)
        out.break_()
        out.pretty(minefield.topology)
        out.text(",")
        out.break_()
        out.text(f"{_listed(minefield.mines)},")
    out.break_()
    out.text(")")


def _write_game(game: Game, out: "Printer") -> None:
    """Write a tuple that makes a game and plays its moves, and take the game from it."""
    if game.minefield is None:
        out.text(repr(game))
        return
    snapshot = snapshot_of(game)
    calls = _calls_for(snapshot)
    options: dict[str, object] = {} if game.referee is None else {"referee": game.referee}
    out.text("(")
    with out.indent(_INDENT):
        out.break_()
        if _rebuilds(snapshot, game.minefield, calls):
            options |= {"lives": game.lives} if game.lives > 1 else {}
            _write_start("Game.from_minefield", game.minefield, options, out)
        else:
            _write_start("loads", dumps(game), options | {"topology": game.topology}, out)
            _write_comment(f"The mines:\n{draw(game.minefield)}", out)
            calls = []
        for call in calls:
            out.break_()
            out.text(f"game.{call.method}({', '.join(map(str, call.arguments))}),")
        _write_comment(f"{game.status.value.capitalize()}:\n{game}", out)
    out.break_()
    out.text(")[0]")


def _write_start(function: str, first: object, options: dict[str, object], out: "Printer") -> None:
    out.text(f"game := {function}(")
    with out.indent(_INDENT):
        for label, value in ("", first), *((f"{name}=", value) for name, value in options.items()):
            out.break_()
            out.text(label)
            out.pretty(value)
            out.text(",")
        out.break_()
        out.text("clock=lambda: 0.0,")
    out.break_()
    out.text("),")


def _calls_for(snapshot: Snapshot) -> list[_Call]:
    """List the fewest calls that give a new game this history, redo list, undo count and pause."""
    moves = [*(turn.move for turn in snapshot.history), *snapshot.redo]
    return [
        *(_Call(move.action.value, (move.position,)) for move in moves),
        *[_Call("undo"), _Call("redo")] * (snapshot.undo_count - len(snapshot.redo)),
        *[_Call("undo")] * len(snapshot.redo),
        *[_Call("pause")] * snapshot.paused,
    ]


def _rebuilds(snapshot: Snapshot, minefield: Minefield, calls: list[_Call]) -> bool:
    """Say whether the calls are enough. A referee may move the mines when it is asked again."""
    setup = snapshot.setup
    if any(setup.start) or setup.first_click or snapshot.restart_count:
        return False
    game = Game.from_minefield(minefield, lives=setup.lives, referee=setup.referee)
    with suppress(Exception):  # a faulty referee must not spoil the report
        for call in calls:
            getattr(game, call.method)(*call.arguments)
            if game.minefield != minefield:
                return False
        return True
    return False


def _write_comment(text: str, out: "Printer") -> None:
    for line in text.splitlines():
        out.break_()
        out.text(f"# | {line}")  # the bar keeps the comment's sign apart from covered cells


def _listed(cells: Iterable[Position]) -> str:
    return f"[{', '.join(map(str, sorted(cells)))}]"


_WRITERS: dict[type, Callable[[Any, "Printer"], None]] = {
    Game: _write_game,
    GraphTopology: _write_graph,
    Minefield: _write_minefield,
    PolygonTopology: _write_graph,
    ShapedTopology: _write_shape,
}
