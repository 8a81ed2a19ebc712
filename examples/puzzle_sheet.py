"""Write a sheet of graded pencil puzzles, and their solutions, as one HTML file to print.

python examples/puzzle_sheet.py sheet.html --count 6 --difficulty two-clues --seed friday
"""

import argparse
import html
import random
import shutil
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from sweeplib import SweeplibError, Topology, plugins, tilings
from sweeplib.puzzles import Puzzle, generate, solve
from sweeplib.render import PRINT, Highlight, to_svg
from sweeplib.solver import Difficulty

GRADES = {d.value.replace("_", "-"): d for d in Difficulty if d is not Difficulty.GUESS}
ADVICE = {
    Difficulty.ONE_CLUE: "One number at a time is enough.",
    Difficulty.TWO_CLUES: "At times you must use two numbers together.",
    Difficulty.MANY_CLUES: "At times you must use three or more numbers together.",
    Difficulty.MINE_COUNT: "You will need the total of mines as well.",
}
NEIGHBORS = {
    "square": "the eight cells around it",
    "hex": "the six cells around it",
    "triangle": "the twelve cells that share a side or a corner with it",
    "toroidal": "the eight cells around it, where opposite edges of the board are joined",
    "knight": "the cells that are a knight's move away",
    **{
        name.replace("_", "-"): "the cells that share a side or a corner with it"
        for name in tilings.__all__
    },
}
STYLE = """
@page { margin: 15mm }
body { font: 11pt sans-serif; max-width: 180mm; margin: auto; orphans: 1; widows: 1 }
h1 { font-size: 16pt; margin: 0 0 2mm }
figure { display: inline-block; margin: 0 6mm 5mm 0; break-inside: avoid; vertical-align: top }
figcaption { margin-bottom: 1mm }
svg { display: block; width: auto; height: auto; max-width: 174mm; max-height: 205mm }
svg { overflow: visible }  /* or half of the outer line is cut off */
#solutions { break-before: page }
@media screen { section { margin: 10mm 0 } }
"""


def puzzles_of(
    board: Topology, mine_count: int, difficulty: Difficulty, seed: str, count: int
) -> Iterator[Puzzle]:
    """Each has a seed of its own, so a longer sheet begins with the puzzles of a shorter one."""
    for number in range(1, count + 1):
        print(f"Making puzzle {number} of {count}", file=sys.stderr, flush=True)
        yield generate(board, mine_count, difficulty=difficulty, seed=f"{seed}/{number}")


def figure(caption: str, picture: str) -> str:
    return f"<figure><figcaption>{caption}</figcaption>{picture}</figure>"


def sheet(puzzles: Sequence[Puzzle], instructions: str, seed: str) -> str:
    questions, answers = [], []
    for number, puzzle in enumerate(puzzles, start=1):
        total = "" if puzzle.mine_count is None else f" Mines in all: {puzzle.mine_count}"
        picture = to_svg(puzzle, cell_size=28, theme=PRINT)
        questions.append(figure(f"<b>{number}.</b>{total}", picture))
        mines = dict.fromkeys(solve(puzzle).mines, Highlight.MINE)
        picture = to_svg(puzzle, cell_size=18, theme=PRINT, highlights=mines)
        answers.append(figure(f"<b>{number}.</b>", picture))
    return f"""<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<title>Minesweeper puzzles</title>
<style>{STYLE}</style>
<section id="puzzles">
<h1>Minesweeper puzzles</h1>
<p>{html.escape(instructions)}</p>
{"".join(questions)}
</section>
<section id="solutions">
<h1>Solutions</h1>
<p>The marked cells are the mines. Seed: {html.escape(seed)}</p>
{"".join(answers)}
</section>
</html>
"""


def write_whole(path: Path, text: str) -> None:
    """Write beside the old sheet and then swap, so that a failure leaves it as it was."""
    path = path.resolve()
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder, path.name)
        draft.write_text(text, encoding="utf-8")
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument(
        "output", nargs="?", type=Path, default=Path("puzzles.html"), help="default: puzzles.html"
    )
    parser.add_argument("--count", type=int, default=6, help="how many puzzles; default: 6")
    parser.add_argument("--rows", type=int, default=8, help="default: 8")
    parser.add_argument("--cols", type=int, default=8, help="default: 8")
    parser.add_argument("--mines", type=int, help="default: a quarter of the cells")
    parser.add_argument(
        "--topology", choices=plugins.topologies(), default="square", help="default: square"
    )
    parser.add_argument(
        "--difficulty",
        choices=GRADES,
        type=lambda name: name.lower().replace("_", "-"),
        default="two-clues",
        help="default: two-clues",
    )
    parser.add_argument(
        "--seed", help="a number or a word; default: a new one, which the sheet states"
    )
    flags = parser.parse_args()
    if flags.count < 1:
        parser.error(f"--count must be at least 1, not {flags.count}")
    if (flags.output.exists() and not flags.output.is_file()) or not flags.output.parent.is_dir():
        parser.error(f"{flags.output} must name a file in a folder that exists")
    if flags.seed is not None and not flags.seed.isprintable():
        parser.error(f"--seed must be printable text in UTF-8, not {flags.seed!a}")

    seed = str(random.Random().randrange(10**6)) if flags.seed is None else flags.seed
    difficulty = GRADES[flags.difficulty]
    instructions = (
        "Find every mine. A number is no mine, and counts the mines in "
        f"{NEIGHBORS.get(flags.topology, 'the cells that it touches')}. "
        f"Each puzzle has one solution, and needs no guess. {ADVICE[difficulty]}"
    )
    try:
        board = plugins.topologies()[flags.topology](flags.rows, flags.cols)
        mine_count = len(board) // 4 if flags.mines is None else flags.mines
        puzzles = list(puzzles_of(board, mine_count, difficulty, seed, flags.count))
        write_whole(flags.output, sheet(puzzles, instructions, seed))
    except (SweeplibError, OSError) as error:
        parser.error(str(error))
    name = str(flags.output).encode(errors="replace").decode()  # it need not be UTF-8
    print(f"Wrote {name}, from seed {seed}. Open it in a browser to print it.")


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
