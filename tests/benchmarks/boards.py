"""The boards that jobs share, and how the peer takes them."""

from sweeplib import (
    FirstClickSafePlacer,
    PlacementRequest,
    SeededPlacer,
)

PEER = "ms_toollib"
COVERED = 10  # in the peer's terms


def middle(board):
    return board.rows // 2, board.cols // 2


def seeded_field(board, mine_count, seed):
    request = PlacementRequest(board, mine_count, middle(board))
    return SeededPlacer(seed, FirstClickSafePlacer()).place(request)


def peer_layout(field):
    rows, cols = range(field.topology.rows), range(field.topology.cols)
    return [
        [-1 if field.is_mine((r, c)) else field.adjacent_mines((r, c)) for c in cols] for r in rows
    ]


def our_clicks(make_game, cells):
    game = make_game()
    for cell in cells:
        game.reveal(cell)
    return game
