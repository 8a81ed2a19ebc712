"""Share codes. Every version that was ever released must keep opening."""

import base64
import binascii
import re
import time
from collections.abc import Callable

from sweeplib._board._minefield import mine_map, minefield_from
from sweeplib._errors import ConfigurationError
from sweeplib._game._game import Game
from sweeplib._game._referee import Referee, checked_referee
from sweeplib._game._setup import Setup, Start
from sweeplib._game._snapshot import Snapshot, restore
from sweeplib._game._stopwatch import checked_clock
from sweeplib._game._view import GameView
from sweeplib._geometry._compiler import compile_topology
from sweeplib._geometry._lattices import SquareTopology
from sweeplib._geometry._masks import mask_of, members, pack
from sweeplib._geometry._topology import checked_size
from sweeplib.formats._codes._referees import pack_referee, unpack_referee
from sweeplib.formats._codes._stream import Reader, Writer
from sweeplib.formats._codes._tatham import is_game_id, read_game_id
from sweeplib.formats._codes._topologies import pack_topology, unpack_topology
from sweeplib.formats._decoding import checked_data, decode
from sweeplib.formats._errors import FormatError
from sweeplib.formats._links._layouts import read_layout
from sweeplib.formats._links._recognize import LinkKind
from sweeplib.formats._saves._document import MAX_BYTES
from sweeplib.formats._saves._json import Field
from sweeplib.formats._saves._referees import read_referee, write_referee
from sweeplib.formats._saves._topologies import read_topology, write_topology
from sweeplib.formats._signatures import recognize
from sweeplib.formats._size_limit import check_cells, checked_limit
from sweeplib.solver._referees import name_of

# A code has the oldest version that can hold it, so that a board's code never changes.
_PLAIN_VERSION = 1
_REFEREE_VERSION = 2  # it ends with a built-in referee
_LATEST_VERSION = 3  # it may have polygons, and ends with any referee, or none
_CHECKSUM_BYTES = 4


def to_code(game: Game) -> str:
    """Write a game's board as letters, digits, ``-`` and ``_``: at most 100 for an expert one.

    It holds the topology, the mines, the starting position, ``first_click``, the lives and the
    referee, but no move. Of a user's referee it says only that there is one.

    :raises FormatError: if the mines are not placed yet, or the board is too large for a save.
    """
    setup, out = GameView(game).setup, Writer()
    if setup.minefield is None:
        raise FormatError("a code holds the mines, and these are not placed yet: reveal a cell")
    mesh, click = setup.mesh, setup.first_click
    version = _PLAIN_VERSION if setup.referee is None else _REFEREE_VERSION
    if mesh.outlines or (setup.referee is not None and not name_of(setup.referee)):
        version = _LATEST_VERSION
    out.numbers(version, mesh.rows, mesh.cols)
    out.bitmap(mine_map(setup.minefield).mask)
    pack_topology(out, write_topology(setup.topology, mesh))
    out.numbers(setup.lives, 0 if click is None else 1 + mesh.index(click))
    for cells in setup.start:
        out.mask(mask_of(cells, mesh.size))
    if version != _PLAIN_VERSION:
        pack_referee(out, write_referee(setup.referee))
    return _with_checksum(bytes(out.data))


def from_code(
    code: str | bytes,
    *,
    clock: Callable[[], float] = time.monotonic,
    referee: Referee | None = None,
    max_cells: int | None = None,
) -> Game:
    """Start a game on the board of a share code, a game ID of Simon Tatham's Mines, or a link.

    The link is one to such an ID, or a ``?b=…&m=…`` layout. It is never fetched.
    White space is ignored. No cell is opened: reveal ``game.first_click``, if there is one, to
    begin as the sender did.

    :param referee: replaces the code's referee. A code with a user's referee needs it.
    :param max_cells: refuses a board with more ``rows * cols``, before it is built.
    :raises FormatError: if the code is mistyped or cut short.
    """
    text = decode(checked_data(code, MAX_BYTES))
    if text is None:
        raise FormatError("this is binary data, not a code: for an MBF layout, use parse_minefield")
    checked_clock(clock)
    checked_referee(referee)
    max_cells = checked_limit(max_cells)
    try:
        return restore(Snapshot(_read_any("".join(text.split()), referee, max_cells)), clock)
    except ConfigurationError as error:
        raise FormatError(f"the code does not add up: {error}") from None


def _read_any(text: str, referee: Referee | None, max_cells: int | None) -> Setup:
    def squares(rows: int, cols: int) -> SquareTopology:
        check_cells(rows, cols, max_cells)
        return SquareTopology(rows, cols)

    link = recognize(text, LinkKind.GAME_ID, LinkKind.LAYOUT)
    if link and link.kind is LinkKind.LAYOUT:
        minefield = read_layout(link, squares)
        return GameView(Game.from_minefield(minefield, referee=referee)).setup
    if link or is_game_id(text):
        return read_game_id(link.value if link else text, squares)._replace(referee=referee)
    return _read(_without_checksum(text), referee, max_cells)


def _with_checksum(body: bytes) -> str:
    """A wrong character changes at most two bytes in a row, which a CRC-32 always shows."""
    checksum = binascii.crc32(body).to_bytes(_CHECKSUM_BYTES, "little")
    return base64.urlsafe_b64encode(body + checksum).decode().rstrip("=")


def _without_checksum(text: str) -> Reader:
    if stray := re.search(r"[^A-Za-z0-9_-]", text):
        raise FormatError(
            f"this is not a code: it has a {stray[0]!r}, but a code has letters, digits, - and _"
        )
    data = b"" if len(text) % 4 == 1 else base64.urlsafe_b64decode(text + "==")
    if _with_checksum(body := data[:-_CHECKSUM_BYTES]) != text or not body:
        raise FormatError("this code is mistyped or cut short: copy it again, whole")
    return Reader(body)


def _read(data: Reader, referee: Referee | None, max_cells: int | None) -> Setup:
    if (version := data.number()) not in range(_PLAIN_VERSION, _LATEST_VERSION + 1):
        raise FormatError(
            f"this code has version {version}, and this sweeplib reads up to {_LATEST_VERSION}: "
            "upgrade sweeplib"
        )
    rows, cols = checked_size(data.number(), data.number())
    check_cells(rows, cols, max_cells)
    try:
        mines = data.bitmap(rows * cols)  # first, so that a short code builds no vast board
        topology = read_topology(Field(unpack_topology(data, rows, cols), "topology"))
        lives, click = data.number(), data.number() - 1
        given = [data.mask(rows * cols) for _ in Start._fields]
        packed = None if version == _PLAIN_VERSION else unpack_referee(data)
        is_custom = packed is not None and packed["kind"] == "custom"
        if referee is None and not is_custom:
            referee = read_referee(Field(packed, "referee"))
        data.finish()
    except FormatError as error:
        raise FormatError(f"the code does not add up: {error}") from None
    if referee is None and is_custom:
        raise FormatError(
            "this code is of a game with a user's own referee, which it cannot hold: "
            "pass it as referee="
        )
    mesh = compile_topology(topology)
    if any(pack(mask) & ~mesh.packed_cells for mask in (mines, *given)):
        raise ConfigurationError("it marks a hole of the board")
    if click >= 0 and not any(mesh.present[click : click + 1]):
        raise ConfigurationError("its first click is off the board")
    return Setup(
        topology=topology,
        mesh=mesh,
        mine_count=mines.count(1),
        minefield=minefield_from(topology, mesh, mines),
        first_click=None if click < 0 else mesh.position(click),
        start=Start(*(tuple(members(mask)) for mask in given)),
        lives=lives,
        referee=referee,
    )
