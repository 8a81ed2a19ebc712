"""The command line of the console and the window, and the first game that it asks for."""

import argparse
from pathlib import Path

from game_setup import DIFFICULTIES, SHAPES, Setup, add_board_flags, setup_from
from sweeplib import Game, SweeplibError
from sweeplib.formats import FormatError

SPARSE, USUAL = 0.05, 0.16  # mines a cell: so few that a click or two wins, and as on intermediate


def game_parser(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    add_board_flags(parser)
    parser.add_argument(
        "--difficulty",
        choices=DIFFICULTIES,
        type=lambda name: name.lower().replace("_", "-"),
        help="a no-guess board that takes just this much logic",
    )
    parser.add_argument("--shape", choices=SHAPES, help="cut holes in the board")
    parser.add_argument("--lives", type=int, help="each mine that you open costs one; default: 1")
    parser.add_argument("--seed", type=_seed, help="a number or a word, for a repeatable layout")
    given = parser.add_mutually_exclusive_group()
    given.add_argument("--board", type=Path, metavar="FILE", help="play a text or MBF layout")
    given.add_argument("--load", "--open", type=Path, metavar="FILE", help="go on with a save")
    given.add_argument("--code", help="play the board of a share code")
    return parser


def first_game(parser: argparse.ArgumentParser, flags: argparse.Namespace) -> tuple[Setup, Game]:
    """Return the setup and its first game, or exit with status 2 and the reason."""
    setup = setup_from(flags)
    board = setup.with_referee(None)  # a referee goes with any board
    if flags.board and board != Setup(
        board=flags.board, topology=setup.topology, lives=setup.lives
    ):
        parser.error(
            "--board fixes the mines, so only --topology, --lives and --referee go with it"
        )
    if flags.load and board != Setup(placer=setup.placer, seed=setup.seed):
        parser.error("--load fixes the board, so only --placer, --seed and --referee go with it")
    if flags.code is not None and board != Setup():
        parser.error(
            "--code fixes the board and lives, so no other flag but --referee goes with it"
        )
    if flags.difficulty:
        if flags.placer not in (None, "no-guess"):
            parser.error(f"--difficulty is for the no-guess placer, not {flags.placer}")
        setup = setup.with_difficulty(flags.difficulty)
    try:
        if flags.code is not None:
            return setup, setup.shared_game(flags.code)
        return setup, setup.saved_game(flags.load) if flags.load else setup.new_game()
    except FormatError as error:
        parser.error(f"{flags.load or flags.board or '--code'}: {error}")
    except (SweeplibError, OSError) as error:
        parser.error(str(error))


def few_mines_note(flags: argparse.Namespace, game: Game) -> str:
    """Warn a player who made the board larger, and expected the mines to follow."""
    cells = len(game.topology)
    if (flags.rows or flags.cols) and flags.mine_count is None and game.mine_count < SPARSE * cells:
        return (
            f"This board has only {game.mine_count} mines in {cells:,} cells. "
            f"For more, add --mines {round(USUAL * cells)}, or any other number."
        )
    return ""


def _seed(text: str) -> int | str:
    return int(text) if text.isdecimal() else text
