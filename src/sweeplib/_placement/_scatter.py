"""From a seed to a uniform layout.

Seeds are promised to last, so no result of this file may ever change. It draws only on
`random()`, the one stream that Python keeps stable, and on standard hash functions.
"""

import hashlib
import random

from sweeplib._errors import PlacementError
from sweeplib._geometry._masks import IS_ZERO, Bytes, runs
from sweeplib._wording import counted


def rng_from(seed: int | str) -> random.Random:
    # Random(seed) itself would take -1 for 1.
    name = f"str:{seed}" if isinstance(seed, str) else f"int:{seed:x}"
    digest = hashlib.sha256(name.encode("utf-8", "surrogatepass")).digest()
    return random.Random(int.from_bytes(digest, "big"))


def scatter(rng: random.Random, allowed: Bytes, mine_count: int) -> bytearray:
    """Return a mask of `mine_count` of the `allowed` cells, each such choice equally likely."""
    room = allowed.count(1)
    if mine_count > room:
        raise PlacementError(
            f"{mine_count:,} mines do not fit: only {counted(room, 'cell')} may hold one"
        )
    # Choosing the rarer kind of cell keeps the last draws of `_choose` from mostly missing.
    if 2 * mine_count <= room:
        chosen = _choose(rng, room, mine_count)
    else:
        chosen = _choose(rng, room, room - mine_count).translate(IS_ZERO)
    mines, taken = bytearray(len(allowed)), 0
    for start, stop in runs(allowed):
        mines[start:stop] = chosen[taken : taken + stop - start]
        taken += stop - start
    return mines


def _choose(rng: random.Random, size: int, count: int) -> bytearray:
    """Toss a coin for every cell at once, then correct the count one cell at a time.

    Neither step favours any cell, so the result is uniform however biased the coin is.
    """
    draw = rng.random
    key = int(draw() * 2**53) << 112 | int(draw() * 2**53) << 56 | int(draw() * 2**53)
    noise = hashlib.shake_128(key.to_bytes(21, "big")).digest(size)
    threshold = 256 * count // size if count else 0
    chosen = bytearray(noise).translate(b"\1" * threshold + bytes(256 - threshold))
    missing = count - chosen.count(1)
    wanted = int(missing > 0)
    for _ in range(abs(missing)):
        while chosen[index := int(draw() * size)] == wanted:
            pass
        chosen[index] = wanted
    return chosen
