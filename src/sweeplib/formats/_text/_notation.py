"""`Notation`: which symbols are cells, and where one ends and the next begins."""

import enum
import numbers
import re
from collections.abc import Mapping, Sequence, Set
from functools import cached_property

import attrs

from sweeplib._board._looks import OPEN
from sweeplib._geometry._topology import MAX_CELLS
from sweeplib.formats._errors import FormatError
from sweeplib.render._text import COLOR_CODE, JOINED

BLANK = " "  # the cell that a space or an empty field stands for

# No leading zeros: 010 is three cells. The comma is a spreadsheet's decimal comma.
_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]{0,14})(?:\.[0-9]*|,[0-9]+)?(?:[eE][-+][0-9]{2})?")
_BOOLEANS = {"True": "1", "TRUE": "1", "true": "1", "False": "0", "FALSE": "0", "false": "0"}
_WORD = re.compile(r"[^\W\d_]{2,}")
EMOJI_NAME = r":[a-z][a-z0-9_]{2,40}:"
_ONE_SYMBOL = (
    rf"\|\|[^|]+\|\||{EMOJI_NAME}|[\U0001f1e6-\U0001f1ff]{{2}}"  # a spoiler, :boom:, a flag
    f"|(?:{COLOR_CODE}){{1,9}}[^\x1b]+(?:{COLOR_CODE})|.(?:{JOINED})*"
)


def text_of(value: object) -> str | None:
    """Write a caller's symbol as text, or return `None` for what is no symbol."""
    if hasattr(value, "dtype") and hasattr(value, "tolist"):
        value = value.tolist()  # NumPy's scalars
    if isinstance(value, str):
        return value
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    if isinstance(value, numbers.Integral):
        return str(int(value)) if int(value).bit_length() <= 64 else None
    if isinstance(value, numbers.Real):
        return str(value) if value == value else ""  # NaN is not equal to itself
    return "" if value is None else None


def spelled(text: str) -> str:
    """Give all ways to write one symbol the same spelling: `1`, `1.0` and `True` are `1`."""
    text = text.replace("\xa0", " ").replace("\ufe0f", "").replace("\ufe0e", "").strip()
    if _NUMBER.fullmatch(text) and (number := float(text.replace(",", "."))).is_integer():
        return str(int(number))
    return _BOOLEANS.get(text, text or BLANK)


def spell(fields: list[str]) -> list[str]:
    spellings = {field: spelled(field) for field in set(fields)}
    return list(map(spellings.__getitem__, fields))


class Kind(enum.Enum):
    """Each value is what to tell someone whose text has a symbol that is no cell."""

    GRID = "say what the symbols mean with legend="  # a puzzle is one too
    LAYOUT = "name the symbols for a mine with mine_symbols="
    MINES_NAMED = "remove the title, which mine_symbols does not allow"  # any symbol is a cell


@attrs.frozen(slots=False)
class Notation:
    kind: Kind
    built_in: Mapping[str, int]  # the look of each symbol but the numbers, in upper case
    written: Mapping[str, int] = attrs.Factory(dict)  # the same for the caller's, as given
    most_cells: int = MAX_CELLS
    is_list: bool = False  # a list of strings has no title, and a space in it may be a cell

    @cached_property
    def named(self) -> dict[str, int]:
        """The caller's symbols, as cells are spelled."""
        return {spelled(symbol): look for symbol, look in self.written.items()}

    @cached_property
    def looks(self) -> dict[str, int]:
        lower = {symbol.lower(): look for symbol, look in self.built_in.items()}
        return {**{str(number): number for number in OPEN}, **lower, **self.built_in, **self.named}

    @property
    def remedy(self) -> str:
        return self.kind.value

    def check_size(self, cells: int, *, slack: int = 1) -> None:
        """:param slack: allows for labels and margins that are still counted in `cells`."""
        if cells > slack * self.most_cells:
            raise FormatError(f"the board is too large: rows * cols is at most {self.most_cells:,}")

    def uses(self, character: str) -> bool:
        """Say whether the caller's symbols hold this, so that it cannot be punctuation."""
        return any(character in symbol for symbol in self.written)

    def has_named_mine(self, text: str) -> bool:
        symbols = [*self.split(text), *spell(_WORD.findall(text))]  # True is a word for 1
        return self.kind is Kind.MINES_NAMED and not self.named.keys().isdisjoint(symbols)

    def blanks_are_cells(self, cells: Set[str]) -> bool:
        """A layout's blanks are its zeros, unless it writes its zeros some other way."""
        if BLANK in self.named or self.kind is Kind.GRID:
            return BLANK in self.named
        if self.kind is Kind.LAYOUT:
            return cells.isdisjoint(".0")
        return all(cell.isdigit() and cell != "0" for cell in cells - {BLANK, *self.named})

    def split(self, text: str) -> Sequence[str]:
        """Cut text whose cells stand side by side."""
        if text.isascii() and not self._long and not (":" in text or "|" in text or "\x1b" in text):
            return text
        return spell(self._symbol.findall(text))

    def fields(self, text: str) -> list[str]:
        """Cut text at its spaces, but for those inside a symbol."""
        return re.findall(rf"(?:{self._long}|\S)++", text) if self._long else text.split()

    def is_one_cell(self, field: str) -> bool:
        if len(field) == 1 or _NUMBER.fullmatch(field) or len(self.split(field)) == 1:
            return True
        if self.kind is Kind.MINES_NAMED:  # any word is a safe cell, but 0x0 hides a mine
            is_word = field.isalpha() and len(set(field)) > 2
            return is_word or self.named.keys().isdisjoint({*self.split(field)} - {BLANK})
        return field.isdigit() or spelled(field) in self.looks

    def word_in(self, text: str) -> str | None:
        """Return the first run of letters that are not all one, and not all cells."""
        if (text.isascii() and text.lower() == text.upper()) or not _WORD.search(text):
            return None
        text = "".join(cell if len(cell) == 1 else BLANK for cell in self.split(text))
        words = (word for word in _WORD.findall(text) if spelled(word) not in self.looks)
        return next((w for w in words if len({*w.upper()}) > 1 and {*w} - self.looks.keys()), None)

    @cached_property
    def _long(self) -> str:
        """A pattern for the caller's symbols of several characters, the longest first."""
        symbols = {*self.named, *(symbol.replace("\xa0", " ").strip() for symbol in self.written)}
        longest_first = sorted((each for each in symbols if len(each) > 1), key=len, reverse=True)
        return "|".join(map(re.escape, longest_first))

    @cached_property
    def _symbol(self) -> re.Pattern[str]:
        return re.compile(f"(?:{self._long or '(?!)'})\ufe0f?(?!{JOINED})|{_ONE_SYMBOL}", re.S)
