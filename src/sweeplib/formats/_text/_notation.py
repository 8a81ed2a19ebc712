"""`Notation`: which symbols are cells, and where one ends and the next begins."""

import enum
import math
import numbers
import re
from collections.abc import Iterable, Sequence
from functools import cached_property

import attrs

from sweeplib.render._text import COLOR_CODE, JOINED

BLANK = " "
"""The cell that a space or an empty field stands for."""

# No leading zeros: 010 is three cells. The comma is a spreadsheet's decimal comma.
_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]{0,14})(?:\.[0-9]*|,[0-9]+)?(?:[eE][-+][0-9]{2})?")
_BOOLEANS = {"True": "1", "TRUE": "1", "true": "1", "False": "0", "FALSE": "0", "false": "0"}
_WORD = re.compile(r"[^\W\d_]{2,}")
_ONE_SYMBOL = (
    r"\|\|[^|]+\|\||:[a-z][a-z0-9_]{2,40}:|[\U0001f1e6-\U0001f1ff]{2}"  # spoiler, :boom:, flag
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
        return "" if math.isnan(value) else str(value)
    return "" if value is None else None


def spelled(text: str) -> str:
    """Give all ways to write one symbol the same spelling: `1`, `1.0` and `True` are `1`."""
    text = text.replace("\xa0", " ").replace("\ufe0f", "").replace("\ufe0e", "").strip()
    if _NUMBER.fullmatch(text) and (number := float(text.replace(",", "."))).is_integer():
        return str(int(number))
    return _BOOLEANS.get(text, text or BLANK)


class _Spellings(dict[str, str]):
    def __missing__(self, text: str) -> str:
        self[text] = spelled(text)
        return self[text]


class Kind(enum.Enum):
    POSITION = enum.auto()
    LAYOUT = enum.auto()
    """A blank may be a safe cell."""
    MINES_NAMED = enum.auto()
    """A layout in which every symbol is a cell, so that no line is a title."""


@attrs.frozen(slots=False)
class Notation:
    kind: Kind
    built_in: str  # all but the digits, in upper case
    written: frozenset[str] = frozenset()  # the caller's symbols, as given
    is_only_rows: bool = False  # as a list of strings is: it has no title and no indent

    @cached_property
    def named(self) -> frozenset[str]:
        """The caller's symbols, as cells are spelled."""
        return frozenset(map(spelled, self.written))

    @property
    def has_titles(self) -> bool:
        return self.kind is not Kind.MINES_NAMED and not self.is_only_rows

    @property
    def has_blanks(self) -> bool:
        return self.kind is not Kind.POSITION or BLANK in self.named

    @property
    def may_be_indented(self) -> bool:
        return not self.is_only_rows and BLANK not in self.named

    @property
    def remedy(self) -> str:
        if self.kind is Kind.POSITION:
            return "say what the symbols mean with legend="
        return "name the symbols for a mine with mine_symbols="

    def uses(self, character: str) -> bool:
        """Say whether the caller's symbols hold this, so that it cannot be punctuation."""
        return any(character in symbol for symbol in self.written)

    def knows(self, cell: str) -> bool:
        return cell in self.named or cell.isdigit() or cell.upper() in {*self.built_in}

    def blanks_are_cells(self, cells: Iterable[str]) -> bool:
        """A layout's blanks are its zeros, unless it writes its zeros some other way."""
        if BLANK in self.named or self.kind is Kind.POSITION:
            return self.has_blanks
        others = {*cells} - self.named
        if self.kind is Kind.LAYOUT:
            return not any("." in cell or "0" in cell for cell in others)
        return all(cell.isspace() or (cell.isdigit() and cell != "0") for cell in others)

    def spell(self, fields: Iterable[str]) -> list[str]:
        return list(map(self._spellings.__getitem__, fields))

    def split(self, text: str) -> Sequence[str]:
        """Cut text whose cells stand side by side."""
        if text.isascii() and not self._long and not (":" in text or "|" in text or "\x1b" in text):
            return text
        return self.spell(self._symbol.findall(text))

    def fields(self, text: str) -> list[str]:
        """Cut text at its spaces, but for those inside a symbol."""
        return self._field.findall(text) if self._long else text.split()

    def is_one_cell(self, field: str) -> bool:
        if len(field) == 1 or _NUMBER.fullmatch(field) or len(self.split(field)) == 1:
            return True
        if self.kind is Kind.MINES_NAMED:  # any word is a safe cell, but 0x0 hides a mine
            is_word = field.isalpha() and len(set(field)) > 2
            return is_word or self.named.isdisjoint({*self.split(field)} - {BLANK})
        return field.isdigit() or spelled(field) in self.named

    def has_word(self, text: str) -> bool:
        """Say whether there are letters in a row that are not all one, and not all cells."""
        if (text.isascii() and text.lower() == text.upper()) or not _WORD.search(text):
            return False
        letters = {*self.built_in, *(symbol.upper() for symbol in self.named)}
        text = "".join(cell if len(cell) == 1 else BLANK for cell in self.split(text))
        words = (word.upper() for word in _WORD.findall(text) if spelled(word) not in self.named)
        return any(len(set(word)) > 1 and not letters.issuperset(word) for word in words)

    @cached_property
    def _spellings(self) -> _Spellings:
        return _Spellings()

    @cached_property
    def _long(self) -> str:
        """A pattern for the caller's symbols of several characters, the longest first."""
        symbols = self.named | {symbol.replace("\xa0", " ").strip() for symbol in self.written}
        longest_first = sorted((each for each in symbols if len(each) > 1), key=len, reverse=True)
        return "|".join(map(re.escape, longest_first))

    @cached_property
    def _symbol(self) -> re.Pattern[str]:
        return re.compile(f"(?:{self._long or '(?!)'})\ufe0f?(?!{JOINED})|{_ONE_SYMBOL}", re.S)

    @cached_property
    def _field(self) -> re.Pattern[str]:
        return re.compile(rf"(?:{self._long}|\S)++")
