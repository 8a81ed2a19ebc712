"""The plot of replay_stats.py: the time and the efficiency of won games by date, for each level."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from pathlib import Path
from statistics import median
from typing import Any, TypeAlias

import matplotlib as mpl
from matplotlib.axes import Axes
from matplotlib.figure import Figure

LEVELS = {
    "8x8/10": "Beginner",
    "9x9/10": "Beginner",
    "16x16/40": "Intermediate",
    "16x30/99": "Expert",
}
MEASURES = {"time": "time (s)", "ioe": "efficiency (IOE)"}
MOST_BOARDS = 8
TREND = 10  # the games that each point of the trend is the median of
YEARS = range(1980, 2200)  # any other date is a wrong clock, and would flatten the rest

Row: TypeAlias = Mapping[str, str]


@mpl.rc_context({"date.converter": "concise"})
def figure_of(rows: Sequence[Row]) -> Figure | None:
    """Return `None` if there is nothing to draw."""
    won = [row for row in rows if row["result"] == "won" and row["date"]]
    won = sorted((row for row in won if date_of(row).year in YEARS), key=date_of)
    played = Counter(row["board"] for row in won)
    custom = [board for board, _ in played.most_common() if board not in LEVELS]
    if not (boards := [*filter(played.get, LEVELS), *custom][:MOST_BOARDS]):
        return None
    figure = Figure(figsize=(11, 0.5 + 2.6 * len(boards)), layout="constrained")
    shown = sum(played[board] for board in boards)
    figure.suptitle(f"Won games with a date: {shown:,} of {len(rows):,} replays")
    for board, pair in zip(boards, figure.subplots(len(boards), 2, squeeze=False), strict=True):
        for axes, column in zip(pair, MEASURES, strict=True):
            draw(axes, [row for row in won if row["board"] == board], column)
        pair[0].set_title(f"{LEVELS.get(board, 'Custom')}, {board}", loc="left")
        pair[1].legend(loc="lower right", bbox_to_anchor=(1, 0.98), ncols=3, frameon=False)
    return figure


def draw(axes: Axes, games: Sequence[Row], column: str) -> None:
    """Games of another mode, such as on a known layout, are hollow and stay out of the trend."""

    def plot(rows: Sequence[Row], values: Sequence[float], style: str, **options: Any) -> None:
        dates: Any = list(map(date_of, rows))  # matplotlib's types leave out dates
        if rows:
            axes.plot(dates, values, style, markersize=4, **options)

    standard = [row for row in games if row["mode"] == "standard"]
    others = [row for row in games if row["mode"] != "standard"]
    values = [float(row[column]) for row in standard]
    trend = [median(values[end - TREND : end]) for end in range(TREND, len(values) + 1)]
    plot(standard, values, "oC0", alpha=0.6, label="standard")
    plot(
        others, [float(row[column]) for row in others], "oC7", fillstyle="none", label="other mode"
    )
    plot(standard[TREND - 1 :], trend, "-C1", label=f"median of {TREND}")
    first, last = date_of(games[0]), date_of(games[-1])
    margin = max((last - first) / 20, timedelta(minutes=30))
    axes.set(ylabel=MEASURES[column], xlim=(first - margin, last + margin))
    times = [float(row["time"]) for row in games]
    if column == "time" and 0 < 20 * min(times) < max(times):  # a slow game would flatten the rest
        axes.set_yscale("log")
    axes.grid(alpha=0.3)


def date_of(row: Row) -> datetime:
    return datetime.fromisoformat(row["date"])


def save(figure: Figure, path: Path) -> None:
    with mpl.rc_context({"svg.fonttype": "none"}):  # text stays text
        figure.savefig(path)
