"""Play Minesweeper in a terminal."""

import os
import sys

from common.flags import few_mines_note, first_game, game_parser
from sweeplib.render import CellNames
from terminal.session import Console, Mistake
from terminal.streams import prepare_streams


def main() -> None:
    prepare_streams()
    parser = game_parser(__doc__)
    parser.add_argument(
        "--letters",
        action="store_const",
        dest="names",
        const=CellNames.LETTERS,
        default=CellNames.NUMBERS,
        help="name cells as a spreadsheet does: E4 for row 4 of column E",
    )
    flags = parser.parse_args()
    setup, game = first_game(parser, flags)
    try:
        Console(setup, game, flags.names).run(few_mines_note(flags, game))
    except Mistake as error:  # the first game cannot be shown
        parser.error(str(error))
    except (EOFError, KeyboardInterrupt):
        print()
    except BrokenPipeError:  # the reader has gone, so nothing more may be flushed to it
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


if __name__ == "__main__":
    main()
