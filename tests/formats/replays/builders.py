"""Small replay files of every format, written from a script without the library's help."""

from math import cos, sin, sqrt
from struct import pack
from typing import NamedTuple

BOARD = "*..*..../......../..*...../......../.....*../*......./......../...*...*"
CODES = dict(zip("mv lc lr rc rr mc mr pf cc l r m".split(), range(1, 13), strict=True))  # noqa: SIM905


class Script(NamedTuple):
    events: list  # (milliseconds, kind, x, y), or bytes to put in as they are
    board: str = BOARD
    player: bytes = b"Ada"
    marks: bool = False
    size: int = 16

    @property
    def shape(self):
        rows = self.board.split("/")
        return len(rows), len(rows[0])

    @property
    def mines(self):
        cells = self.board.replace("/", "")
        return [divmod(at, self.shape[1]) for at, cell in enumerate(cells) if cell == "*"]

    def encoded(self, encode):
        return b"".join(e if isinstance(e, bytes) else encode(*e) for e in self.events)

    def listed(self, base=0):
        """The size, then each mine's column and row."""
        mines = [number + base for row, col in self.mines for number in (col, row)]
        return pack(">BBH", *self.shape[::-1], len(self.mines)) + bytes(mines)


def clicks(text, size=16):
    """`lc01 lr01` is a click on row 0, column 1. Events are 0.1 s apart, and `--` is outside."""
    return [
        (100 * at, word[:-2], *(400 if n == "-" else int(n) * size + 3 for n in word[:-3:-1]))
        for at, word in enumerate(text.split())
    ]


GAME = Script(clicks("lc01 lr01 rc00 rr00 mv11 mc01 mr01 lc07 lr07 lc02 rc02 lr02 rr02 lc22 lr22"))


def avf(script, version=52, codes=None, date=b"1.1.2020"):
    codes = {"mv": 1, "lc": 3, "lr": 5, "rc": 9, "rr": 17, "mc": 33, "mr": 65, "sc": 11} | (
        codes or {}
    )

    def event(ms, kind, x, y):
        (xh, xl), (yh, yl), (sh, sl) = (divmod(n % 2**16, 256) for n in (x, y, ms // 1000 + 1))
        return bytes([codes[kind], xh, sl, xl, ms % 1000 // 10, yh, sh, yl])

    rows, cols = script.shape
    return b"".join(
        [
            pack(">B4xBBBH", version, 6, cols - 1, rows - 1, len(script.mines)),
            bytes(number + 1 for mine in script.mines for number in mine),
            b"\7[\10" + bytes([17 if script.marks else 127]) + b"8[3|",
            date + b"|B9T1,00]\4\3\11\7",
            script.encoded(event),
            b"\1" + bytes(7) + b"cs=\r\r\rSkin: 3.1\r" + script.player,
            b"\rMinesweeper Arbiter \xa9",
        ]
    )


def rmv(script, version=2, mode=0, preflags=(), utf8=b"", date=0):
    left, top = (12, 56) if version == 1 else (0, 0)
    properties = bytes([script.marks, 0, mode, 3])
    sections = [
        b"Vienna Minesweeper",
        pack(">HB", 2, len(script.player)) + script.player + b"\4nick",
        pack(">I", date) + script.listed(),
        pack(">H", len(preflags)) + bytes(n for cell in preflags for n in cell[::-1])
        if preflags
        else b"",
    ]
    if version == 1:
        sections = [b"\nSCORE:99#\n", *sections, properties + utf8]
    else:
        sections += [properties + bytes([9, 0, script.size]), b"\0\0"]
    events = script.encoded(
        lambda ms, kind, x, y: pack(">BIhh", CODES[kind], ms << 8 | 1, x + left, y + top)
    )
    events += b"\21\0\0\0"
    head = b"*rmv" + pack(">H", version) + bytes(4 if version == 1 else 6)
    return (
        head
        + pack(">6HIH", *map(len, sections), len(events), 2)
        + b"".join(sections)
        + events
        + b"cs"
    )


def evf(script, version=4, mode=0, converted=False, date=0):
    cells = script.board.replace("/", "").replace("*", "1").replace(".", "0")
    cells += "0" * (-len(cells) % 8)
    bitmap = int(cells, 2).to_bytes(len(cells) // 8, "big")
    summary = 0x80 | 0x08 * converted  # it claims a win, whatever happened
    head = pack(
        ">5BHBHH", version, summary, 0, *script.shape, len(script.mines), script.size, mode, 9
    )
    if version != 4:
        events = script.encoded(lambda ms, kind, x, y: pack(">IHH", CODES[kind] << 24 | ms, x, y))
        texts = b"Meta\0" + script.player + bytes(3) + str(date).encode() + bytes(4)
        return head + b"\0\0\1" + texts + bitmap + events + b"\377"
    last = [0, 0, 0]

    def event(*now):
        ms, kind, x, y = now
        delay, dx, dy = (new - old for new, old in zip((ms, x, y), last, strict=True))
        last[:] = ms, x, y
        pause = pack(">BH", 255, delay - delay % 256) if delay > 255 else b""
        return pause + pack(">BBhh", CODES[kind], delay % 256, dx, dy)

    names = b"Meta\0" + b"converter\0gbk\0" * converted + script.player + bytes(3) + b"\0\2pc"
    head += pack(">6xQ8x", date)
    return head + names + bitmap + b"\0\1rate\0" + script.encoded(event) + bytes(3)


def _states(script, bits):
    down = 0
    for ms, kind, x, y in script.events:
        if kind != "mv":
            down = down | bits[kind[0]] if kind[1] == "c" else down & ~bits[kind[0]]
        yield ms, down, x, y


def mvf(script, version="0.97", key=1234, date=(0,) * 6, mode=0):
    a, b = sqrt(key), sqrt(key + 1000)
    c, d = sqrt(a + 1000), sqrt(b + 1000)
    values = [cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d), sin(d)]
    size = 5 if version == "0.97" else 6
    digits = "".join(f"{round(abs(value) * 10**8):08}" for value in values[:size])
    order = [at for digit in "0123456789" for at in range(8 * size) if digits[at] == digit]
    samples = b""
    for ms, down, x, y in _states(script, {"r": 1, "m": 2, "l": 4}):
        if size == 5:
            plain = down | y << 3 | x << 12 | ms % 1000 // 10 << 21 | ms // 1000 << 28
        else:
            plain = down | y + 32 << 3 | x + 32 << 14 | ms << 25
        stored = sum((plain >> bit & 1) << place for bit, place in enumerate(order))
        samples += stored.to_bytes(size, "little")
    head = b"\21Minesweeper Clone\t2004-200" + (b"5" if size == 5 else version[-1].encode())
    return b"".join(
        [
            head.ljust(74 if size == 5 else 71, b"\0"),
            pack(">BBH5B", *date, 1, mode).ljust(22 if size == 5 else 12, b"\0"),
            bytes([script.marks]) + script.listed(1) + bytes([len(script.player)]) + script.player,
            pack(">H", key) + len(script.events).to_bytes(3, "big") + samples + b"checksum",
        ]
    )


def old_mvf(script, leftovers=b""):
    samples = b"".join(
        pack(">BBBHHx", ms // 1000, ms % 1000 // 10, down, x, y)
        for ms, down, x, y in _states(script, {"l": 1, "m": 2, "r": 4})
    )
    end = script.events[-1][0]
    trailer = pack(">HB", end // 1000, end % 1000 // 10) + script.player.ljust(100) + bytes(22)
    return script.listed() + bytes([script.marks, 0]) + samples + leftovers + trailer


def rawvf(script, header=""):
    rows, cols = script.shape
    board = script.board.replace("/", "\n").replace(".", "0")
    text = (
        f"Width: {cols}\nHeight: {rows}\nSquareSize: {script.size}\n"
        f"Marks: {'On' if script.marks else 'Off'}\n{header}Board:\n{board}\nEvents:\n"
    )
    events = script.encoded(lambda ms, kind, x, y: f"{ms / 1000:.3f} {kind} ({x} {y})\n".encode())
    return b"Player: " + script.player + b"\n" + text.encode() + events


FORMATS = {
    "AVF": avf,
    "RMV 1": lambda script: rmv(script, 1),
    "RMV 2": rmv,
    "EVF 3": lambda script: evf(script, 3),
    "EVF 4": evf,
    "MVF 0.96": old_mvf,
    "MVF 0.97": mvf,
    "MVF 2006": lambda script: mvf(script, "2006"),
    "MVF 2007": lambda script: mvf(script, "2007", key=65535),
    "RAWVF": rawvf,
}
