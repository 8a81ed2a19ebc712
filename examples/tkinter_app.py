"""Play Minesweeper in a window."""

import sys
import tkinter as tk
from pathlib import Path

from common.flags import few_mines_note, first_game, game_parser
from sweeplib import SweeplibError
from sweeplib.formats import parse_replay
from window.app import App
from window.marks import ORANGE
from window.replay_viewer import ReplayViewer


def main() -> None:
    parser = game_parser(__doc__)
    parser.add_argument("--replay", type=Path, metavar="FILE", help="watch a recorded game")
    flags = parser.parse_args()
    setup, game = first_game(parser, flags)
    try:
        replay = parse_replay(flags.replay.read_bytes()) if flags.replay else None
    except (SweeplibError, OSError) as error:
        parser.error(f"{flags.replay}: {error}")
    try:
        root = tk.Tk()
    except tk.TclError as error:
        sys.exit(f"Cannot open a window ({error}). Try console.py.")
    app = App(root, setup, game, dealt_from=None if flags.load else setup)
    if note := few_mines_note(flags, game):
        app.say("Few mines", ORANGE, note)
    if replay:
        root.update()  # so that the viewer opens above it
        ReplayViewer(app, replay)
    app.mainloop()


if __name__ == "__main__":
    main()
