"""Fuzz the readers with atheris: python -m tests.formats.replays.fuzz -max_total_time=60

It starts from a small file of each format. Any other arguments are libFuzzer's.
"""

import math
import re
import sys
import tempfile
from pathlib import Path


def check(data):
    """Any data gives a FormatError that says where, or a replay that holds together."""
    from sweeplib import Action
    from sweeplib.formats import FormatError, parse_replay, replay_to_evf
    from sweeplib.metrics import summarize

    try:
        replay = parse_replay(data)
    except FormatError as error:
        if not re.search(r"(AVF|RMV|EVF|MVF|RAWVF).*(byte|line) \d", str(error)):
            raise
        return
    game = replay.at(math.inf)
    assert (game.status, game.history, game.elapsed) == (
        replay.status,
        replay.turns,
        replay.duration,
    )
    assert summarize(replay) == summarize(game, replay.clicks)
    check_log(replay)
    replay.pointer_at(replay.duration / 2)
    try:
        again = parse_replay(replay_to_evf(replay))
    except FormatError as error:
        if not str(error).startswith("EVF cannot hold"):
            raise
        return
    assert str(again.at(math.inf)) == str(game).replace("?", "#")
    assert (again.status, again.duration) == (replay.status, replay.duration)
    assert again.mode is replay.mode
    has_questions = any(turn.move.action is Action.QUESTION for turn in replay.turns)
    if not (has_questions or replay.program == "LlamaSweeper"):
        assert again.clicks == replay.clicks
        assert again.turns == replay.turns[len(replay.turns) - len(again.turns) :]


def check_log(replay):
    actions = [click.action.value for click in replay.click_log]
    counts = (*map(actions.count, ("reveal", "flag", "chord")),)
    assert counts == (replay.clicks.left, replay.clicks.right, replay.clicks.double)
    assert sum(click.effective for click in replay.click_log) == replay.clicks.effective
    times = [0, *(click.elapsed for click in replay.click_log), replay.duration]
    assert times == sorted(times)


def main():
    import atheris

    with atheris.instrument_imports(include=["sweeplib.formats._replays", "sweeplib.replay"]):
        import sweeplib.formats  # noqa: F401
    from tests.formats.replays.builders import FORMATS, GAME

    with tempfile.TemporaryDirectory() as corpus:
        for name, build in FORMATS.items():
            Path(corpus, name).write_bytes(build(GAME))
        atheris.Setup([*sys.argv, "-timeout=10", corpus], check)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
