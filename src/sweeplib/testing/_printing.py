"""How Hypothesis prints layouts and games: as expressions that make them again.

Its public hook, `_repr_pretty_`, is IPython's too, and would show the mines to a player. So these
printers go in Hypothesis's own registry, which nothing else reads.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import zip_longest
from typing import TYPE_CHECKING, Any, TypeAlias

from sweeplib import Game, GraphTopology, Minefield, PolygonTopology, Position, ShapedTopology
from sweeplib._game._snapshot import Snapshot, snapshot_of
from sweeplib._geometry._polygons._topology import tiling_name
from sweeplib.formats import dumps
from sweeplib.testing._drawing import draw

if TYPE_CHECKING:
    from hypothesis.vendor.pretty import RepresentationPrinter as Printer

_INDENT = 4
_MOST_CELLS = 10_000  # a larger board would bury the report

_Source: TypeAlias = object
"""Text, a tuple of pieces, a list of indented lines, or any other value to print."""


def register_printers() -> None:
    # The registry is not public. Should it ever move, only the reports get worse.
    with suppress(ImportError):
        from hypothesis.vendor.pretty import for_type_by_name

        for kind in _WRITERS:
            for_type_by_name(kind.__module__, kind.__name__, _print)


def _print(value: Any, out: "Printer", _cycle: bool = False) -> None:
    board = getattr(value, "topology", value)
    # How to make a subclass is not known.
    is_written = type(value) in _WRITERS and board.rows * board.cols <= _MOST_CELLS
    _write(_WRITERS[type(value)](value) if is_written else repr(value), out)


def _write(source: _Source, out: "Printer") -> None:
    if type(source) is str:
        out.text(source)
    elif type(source) is tuple:
        for piece in source:
            _write(piece, out)
    elif type(source) is list:
        with out.indent(_INDENT):
            for line in source:
                out.break_()
                _write(line, out)
        out.break_()
    elif type(source) in _WRITERS:  # `pretty` would prefer the call that `st.builds` made
        _print(source, out)
    else:
        out.pretty(source)


def _graph(graph: GraphTopology) -> _Source:
    edges = ", ".join(f"{cell}: {_listed(graph.neighbors(cell))}" for cell in graph)
    if not isinstance(graph, PolygonTopology):
        size = f"rows={graph.rows}, cols={graph.cols}"
        return f"GraphTopology({{{edges}}}, {size}, tiling={graph.tiling})"
    if tiling_name(graph):
        return repr(graph)
    return f"PolygonTopology({dict(graph.polygons)}, neighbors={{{edges}}})"


def _shape(shape: ShapedTopology) -> _Source:
    return "ShapedTopology(", shape.base, f", {_listed(shape.holes)})"


def _minefield(field: Minefield) -> _Source:
    lines = [*_comment(draw(field)), (field.topology, ","), f"{_listed(field.mines)},"]
    return "Minefield(", lines, ")"


def _game(game: Game) -> _Source:
    """Write a tuple that makes a game and plays its moves, and take the game from it."""
    if game.minefield is None:
        return repr(game)
    snapshot = snapshot_of(game)
    options: list[_Source] = [("referee=", game.referee, ",")] * (game.referee is not None)
    if _follows_from_moves(snapshot, game.minefield):
        function, lines = "Game.from_minefield", _calls(snapshot)
        arguments = [(game.minefield, ","), *options, *[f"lives={game.lives},"] * (game.lives > 1)]
    else:
        function, lines = "loads", _comment(f"The mines:\n{draw(game.minefield)}")
        arguments = [f"{dumps(game)!r},", *options, ("topology=", game.topology, ",")]
    start = f"game := {function}(", [*arguments, "clock=lambda: 0.0,"], "),"
    return "(", [start, *lines, *_comment(f"{game.status.value.capitalize()}:\n{game}")], ")[0]"


def _calls(snapshot: Snapshot) -> list[str]:
    """List the fewest calls that give a new game this history, redo list, undo count and pause."""
    turns, calls = [*snapshot.history, *snapshot.undone], []
    for turn, joins_next in zip_longest(turns, (turn.joined for turn in turns[1:])):
        if joins_next and not turn.joined:
            calls.append("(group := game.group()).__enter__(),")  # `with` is no expression
        calls.append(f"game.{turn.move.action.value}({turn.move.position}),")
        if turn.joined and not joins_next:
            calls.append("group.__exit__(None, None, None),")
    undos = sum(not turn.joined for turn in snapshot.undone)
    calls += ["game.undo(),", "game.redo(),"] * (snapshot.undo_count - undos)
    return calls + ["game.undo(),"] * undos + ["game.pause(),"] * snapshot.paused


def _follows_from_moves(snapshot: Snapshot, minefield: Minefield) -> bool:
    """Say whether the calls are enough. A referee may move the mines when it is asked again."""
    setup = snapshot.setup
    if any(setup.start) or setup.first_click or snapshot.restart_count:
        return False
    game = Game.from_minefield(minefield, lives=setup.lives, referee=setup.referee)
    turns = *snapshot.history, *snapshot.undone
    with suppress(Exception):  # a faulty referee must not spoil the report
        return all(game.play(turn.move) and game.minefield == minefield for turn in turns)
    return False


def _comment(text: str) -> list[str]:
    return [f"# | {line}" for line in text.splitlines()]  # the bar sets covered cells apart


def _listed(cells: Iterable[Position]) -> str:
    return f"[{', '.join(map(str, sorted(cells)))}]"


_WRITERS: dict[type, Callable[[Any], _Source]] = {
    Game: _game,
    GraphTopology: _graph,
    Minefield: _minefield,
    PolygonTopology: _graph,
    ShapedTopology: _shape,
}
