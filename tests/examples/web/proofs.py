"""Positions whose hints take several steps."""

from tests.boards import game_on


def position(picture):
    """`*` is a mine, `#` a covered safe cell, and `.` an open one."""
    rows = picture.split("/")
    opened = [(r, c) for r, row in enumerate(rows) for c, cell in enumerate(row) if cell == "."]
    return game_on(picture, revealed=opened)


PAIR = position("..*##*/..*###/...#**/#*####/######/*#*###")
TRIAL = position("...###/...*.*/.....#/.*.#.*/*#*#*#/##*###")
TOTAL = position(".....*/....../..*..*/#*..../##..**/#**...")
