"""Draw the README's picture: python docs/draw_tilings.py"""

import io
from pathlib import Path

from PIL import Image

from sweeplib import Game, HexTopology, Topology, tilings
from sweeplib.images import to_png
from sweeplib.render import LIGHT, Layout
from sweeplib.solver import NoGuessPlacer, analyze

SIDE, MARGIN = 400, 12
BOARDS = [HexTopology(9, 8), tilings.cairo(8, 8), tilings.octagons(9, 9), tilings.penrose(9, 9)]


def half_played(board: Topology) -> Image.Image:
    game = Game(board, 14, placer=NoGuessPlacer(), seed=2)
    game.reveal((4, 4))
    for mine in analyze(game.grid).mines:
        game.flag(mine)
    room = SIDE - 2 * MARGIN
    png = to_png(game.grid, cell_size=Layout.fitted(board, room, room).cell_size)
    return Image.open(io.BytesIO(png))


sheet = Image.new("RGB", (SIDE * len(BOARDS), SIDE), LIGHT.background)
for place, picture in enumerate(map(half_played, BOARDS)):
    sheet.paste(picture, (place * SIDE + (SIDE - picture.width) // 2, (SIDE - picture.height) // 2))
sheet.quantize(128).save(Path(__file__).with_name("tilings.png"), optimize=True)
