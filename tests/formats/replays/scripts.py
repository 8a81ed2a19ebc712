"""Random play, for the builders."""

import random

from hypothesis import strategies as st

from tests.formats.replays.builders import Script


def random_script(seed, length, marks):
    """Buttons go down and up by turns, mostly on safe cells, and all end up released."""
    rng, script = random.Random(seed), Script([], marks=marks)
    down, time = set(), 0
    while down or len(script.events) <= length:
        button = rng.choice("llrrm-" if len(script.events) <= length else sorted(down))
        kind = "mv" if button == "-" else button + ("r" if button in down else "c")
        down ^= {button} - {"-"}
        x, y = rng.randrange(140), rng.randrange(60)
        if kind == "lr" and (y // 16, x // 16) in script.mines and rng.random() < 0.8:
            x += 16
        script.events.append((time, kind, x, y))
        time += rng.choice([0, 10, 90, 700])
    return script


def scripts(marks=st.just(False)):  # noqa: B008
    return st.builds(random_script, st.integers(0, 2**32), st.integers(0, 60), marks)
