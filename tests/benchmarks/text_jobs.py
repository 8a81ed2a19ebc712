"""Reading boards from text: holes, other notations, and growth."""

import json
from functools import partial
from math import isqrt

from sweeplib import CellState
from sweeplib.formats import parse_grid, parse_minefield
from tests.benchmarks.measuring import Entry, Job


def block(symbol, rows, cols, gap="", first=None):
    cells = [symbol] * cols
    return "\n".join([gap.join([first or symbol, *cells[1:]]), *[gap.join(cells)] * (rows - 1)])


def one_hole(parse, symbol, side, runs):
    """Every board is of a new size, so that no side finds its topology compiled."""

    def reading(first, run):
        return partial(parse, block(symbol, side, side + 2 * run + bool(first), first=first))

    def agree(_, whole, holed):
        return (len(holed.topology.holes), holed.topology.cols) == (1, whole.topology.cols + 1)

    sides = {"no hole": partial(reading, None), "one hole": partial(reading, "-")}
    return Job(sides, range(runs), agree)


def growth(unit, text_of, count, runs, **options):
    """Each text holds one mine."""

    def reading(size, run):
        return partial(parse_minefield, text_of(size + run * 2 * isqrt(size)), **options)

    sides = {
        f"{size:,} {unit}": partial(reading, size) for size in (count // 10, count, count * 10)
    }
    return Job(sides, range(runs), lambda _, *fields: all(f.mine_count == 1 for f in fields))


def square(cells, symbol, mine, gap=""):
    return block(symbol, isqrt(cells), isqrt(cells), gap, first=mine)


def as_json(cells):
    return json.dumps([list(map(int, row)) for row in square(cells, "0", "1").split()])


def blank_legend(count, runs):
    def reading(cells, _):
        rows = square(cells, " ", "#").splitlines()
        return partial(parse_grid, rows, mine_count=1, legend={" ": CellState.COVERED})

    sides = {f"{n:,} cells": partial(reading, n) for n in (count // 10, count, count * 10)}
    return Job(sides, range(runs), lambda _, a, b, c: len(a) < len(b) < len(c))


def catalogue(tiny):
    side, lines, cells, runs = (20, 40, 1000, 1) if tiny else (600, 4000, 50_000, 5)

    def titles(count):
        return "A title line\n" * count + block(".", count // 10 + 1, 40, first="*")

    def remarks(count):
        return block(".", count // 10 + 1, 40, first="*") + "\n" + "\nA remark" * count

    def margins(count):
        return "*" + ",." * count + "\n" + "\n,," * count

    return {
        "text: a position with one hole": Entry(
            lambda: one_hole(partial(parse_grid, mine_count=1), "#", side, runs), weighed=True
        ),
        "text: a layout with one hole": Entry(lambda: one_hole(parse_minefield, ".", side, runs)),
        "text growth: titles": Entry(lambda: growth("lines", titles, lines, runs)),
        "text growth: remarks": Entry(lambda: growth("lines", remarks, lines, runs)),
        "text growth: a spreadsheet's margin": Entry(lambda: growth("lines", margins, lines, runs)),
        "text growth: plain": Entry(
            lambda: growth("cells", lambda n: square(n, ".", "*"), cells, runs)
        ),
        "text growth: CSV": Entry(
            lambda: growth(
                "cells", lambda n: square(n, "", "M", ","), cells, runs, mine_symbols="M"
            )
        ),
        "text growth: emoji": Entry(
            lambda: growth("cells", lambda n: square(n, "⬜", "💣"), cells, runs, mine_symbols="💣")
        ),
        "text growth: JSON": Entry(lambda: growth("cells", as_json, cells, runs, mine_symbols=1)),
        "text growth: a blank symbol": Entry(lambda: blank_legend(cells, runs)),
    }
