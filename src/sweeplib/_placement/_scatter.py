"""From a seed to a uniform layout.

A seed must give the same layout in every release, so no result here may change. It draws only on
`random()`, the one stream that Python keeps stable, and on standard hash functions.
"""

import hashlib
import random
import struct

from sweeplib._errors import PlacementError
from sweeplib._geometry._masks import IS_ZERO, Bytes, spread
from sweeplib._wording import counted

_WORDS = struct.Struct(">20Q")


def rng_from(seed: int | str) -> random.Random:
    # Random(seed) itself would take -1 for 1.
    name = f"str:{seed}" if isinstance(seed, str) else f"int:{seed:x}"
    digest = hashlib.sha256(name.encode("utf-8", "surrogatepass")).digest()
    return random.Random(int.from_bytes(digest, "big"))


def key_from(rng: random.Random) -> bytes:
    """Draw the random bytes from which one layout is made."""
    return b"".join([int(rng.random() * 2**53).to_bytes(7, "big") for _ in range(3)])


def scatter(key: bytes, allowed: Bytes, mine_count: int) -> bytearray:
    """Return a mask of `mine_count` of the `allowed` cells, each such choice equally likely."""
    room = allowed.count(1)
    if mine_count > room:
        raise PlacementError(
            f"{mine_count:,} mines do not fit: only {counted(room, 'cell')} may hold one"
        )
    # Choosing the rarer kind of cell keeps the last draws of `_choose` from mostly missing.
    if 2 * mine_count <= room:
        chosen = _choose(key, room, mine_count)
    else:
        chosen = _choose(key, room, room - mine_count).translate(IS_ZERO)
    return spread(chosen, allowed)


def _choose(key: bytes, size: int, count: int) -> bytearray:
    """Toss a coin for every cell at once, then correct the count one cell at a time.

    Neither step favours any cell, so the result is uniform however biased the coin is.
    """
    threshold = 256 * count // size if count else 0
    noise = bytearray(hashlib.shake_128(key).digest(size))
    chosen = noise.translate(b"\1" * threshold + bytes(256 - threshold))
    missing = count - chosen.count(1)
    wanted, missing, block = int(missing > 0), abs(missing), 0
    while missing:
        block += 1
        for word in _WORDS.unpack(hashlib.shake_128(key + block.to_bytes(8, "big")).digest(160)):
            if chosen[word % size] != wanted:
                chosen[word % size] = wanted
                if not (missing := missing - 1):
                    break
    return chosen
