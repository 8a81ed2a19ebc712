import json

from hypothesis import given

from sweeplib import CellState, Game, Status
from sweeplib.metrics import bbbv, human_zini, zini
from sweeplib.testing import minefields
from tests.boards import field_of, outside_data


def plain_zini(field, *, human):
    """Play a real game, and work out every premium afresh at each step."""
    board, game = field.topology, Game.from_minefield(field)
    safe = sorted(set(board) - field.mines, key=lambda cell: (cell.col, cell.row))
    zeros = [cell for cell in safe if not field.adjacent_mines(cell)]
    unit = {}
    for cell in safe:
        if cell in zeros:
            alone = Game.from_minefield(field)
            alone.reveal(cell)
            unit[cell] = next(z for z in zeros if alone.grid[z].state is CellState.REVEALED)
        elif not set(board.neighbors(cell)) & set(zeros):
            unit[cell] = cell

    def closed(cells):
        return [cell for cell in cells if game.grid[cell].state is CellState.COVERED]

    def premium(cell):
        block = closed([cell, *board.neighbors(cell)])
        units = {unit[other] for other in block if other in unit}
        return len(units) - len(field.mines.intersection(block)) - 1 - (cell in block)

    for cell in zeros if human else ():
        game.reveal(cell)
    idle_chords = 0
    while game.status is not Status.WON:
        numbers = [c for c in safe if c not in zeros and not (human and closed([c]))]
        best = max(numbers, key=premium, default=None)
        if best is None or premium(best) < 0:
            game.reveal(closed(unit)[0])
            continue
        game.reveal(best)
        for mine in field.mines.intersection(board.neighbors(best)):
            game.flag(mine)
        idle_chords += not game.chord(best)
    return len(game.history) + idle_chords


@given(minefields())
def test_zini_agrees_with_the_plain_version(field):
    assert zini(field) == plain_zini(field, human=False)
    assert human_zini(field) == plain_zini(field, human=True)


def test_a_chord_is_taken_where_it_saves_clicks():
    field = field_of(".../.*./...")  # open an edge, flag, chord it and two that it opened
    assert (bbbv(field), zini(field), human_zini(field)) == (8, 5, 6)


def test_zini_agrees_with_known_figures():
    for record in json.loads(outside_data("zini.json")):
        field = field_of("/".join(record["rows"]))
        assert (zini(field), human_zini(field)) == (record["zini"], record["human_zini"])
