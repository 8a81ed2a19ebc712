"""Telling a link by its signature, and taking out the part that holds the board."""

import enum
import re
import string
from typing import NamedTuple
from urllib.parse import unquote

from sweeplib.formats._errors import FormatError

# For links that store runs of cells: twenty characters can then describe a board of any size.
MAX_LINK_CELLS = 2**20


class LinkKind(enum.Enum):
    """Each value is what to tell someone who passed such a link to the wrong function."""

    GAME_ID = "a game of Tatham's Mines: read it with from_code"
    LAYOUT = "a link to a layout: read it with parse_minefield or from_code"
    POSITION = "a link to a position: read it with parse_grid"
    PUZZLE = "a link to a pencil puzzle: read it with parse_puzzle"


class Link(NamedTuple):
    kind: LinkKind
    value: str  # a game ID, the value of m= or of analysis=, or mines/COLS/ROWS/BODY
    size: str = ""  # the value of b=


_NO_SPACES = str.maketrans("", "", string.whitespace + "\xa0\u200b")
_MARGIN = string.whitespace + ",;\x1a"  # with a spreadsheet's empty cells, and DOS's end of file
_SIGN_OF_A_LINK = re.compile("[=/:%]")
_WRAPPERS = r"""<>"'`()\[\]|“”‘’"""  # noqa: RUF001
_PARAMETER = re.compile(rf"(?:^|[?&;#{_WRAPPERS}])(b|m|analysis)=([^&;#{_WRAPPERS}]*)")
_PUZZLE = re.compile(
    rf"(?:^|[?&;{_WRAPPERS}])(mines(?:_edit|_play)?/(?:[^/]{{0,40}}/){{0,2}}\d[^&#{_WRAPPERS}]*)"
)
_PAGE_OF_MINES = re.compile(r"mines(?:\.\w++)?/?(?:\?|$)", re.I)
_FRAGMENT = re.compile(rf"\d[^&{_WRAPPERS}]*")
_BARE_GAME_ID = re.compile(r"\d++x\d\w*+:\d++,\d++,[mu]?[0-9a-fA-F]++")
MOSAIC_ID = re.compile(r"\d++x\d\w*+:[0-9a-z]++")  # or one of Mines with no first click
MAY_BE_MOSAIC = "may be an ID of Tatham's Mosaic, which sweeplib does not read"
_ADDRESS = re.compile(rf"[\s{_WRAPPERS}]*+https?://\S++\s*+", re.I)


def read_link(text: str, *wanted: LinkKind) -> Link | None:
    """Return the link that is all of `text`, or `None` if it is no link.

    :raises FormatError: for a link of any kind but those `wanted`.
    """
    text = text.replace("```", "").strip(_MARGIN)
    if not (_SIGN_OF_A_LINK.search(text) and _is_one_line(text)):
        return None
    joined = text.translate(_NO_SPACES)
    # Mail programs and search engines escape a whole link, to put it inside one of their own.
    links = _links_in(joined) or _links_in(unquote(joined))
    for link in links:
        if link.kind in wanted:
            return link
    if links:
        raise FormatError(f"this is {links[0].kind.value}")
    if LinkKind.GAME_ID not in wanted and MOSAIC_ID.fullmatch(text):
        raise FormatError(f"this {MAY_BE_MOSAIC}. Or it is {LinkKind.GAME_ID.value}")
    if _ADDRESS.fullmatch(text) or _parameters(joined).get("b", "").isdigit():
        raise FormatError(
            "this link holds no board, and sweeplib fetches nothing: copy the whole link, with "
            "its b= and m=, analysis=, mines.html#ID or ?mines/COLS/ROWS/"
        )
    return None


def damaged(reason: str) -> FormatError:
    return FormatError(f"this link is damaged: {reason}")


def _is_one_line(text: str) -> bool:
    """Tell a line, which may be wrapped, from a board with a link in its title or remarks."""
    *above, last = map(str.strip, text.splitlines())
    if above and "*" in text:
        return False
    return len(above) < 2 or all(len(line) == len(above[0]) >= len(last) for line in above)


def _links_in(text: str) -> list[Link]:
    links, parameters = [], _parameters(text)
    if "b" in parameters and "m" in parameters:
        links.append(Link(LinkKind.LAYOUT, parameters["m"], parameters["b"]))
    if "analysis" in parameters:
        links.append(Link(LinkKind.POSITION, parameters["analysis"]))
    if puzzle := _PUZZLE.search(text):
        links.append(Link(LinkKind.PUZZLE, unquote(puzzle[1]).strip()))  # a final dot is a cell
    address, _, fragment = text.partition("#")
    in_fragment = _FRAGMENT.match(fragment) if _PAGE_OF_MINES.search(address) else None
    if game_id := in_fragment or _BARE_GAME_ID.fullmatch(text):
        links.append(Link(LinkKind.GAME_ID, _unescaped(game_id[0])))
    return links


def _parameters(text: str) -> dict[str, str]:
    found: dict[str, str] = {}
    for parameter in _PARAMETER.finditer(text):
        name, value = parameter[1], _unescaped(parameter[2])
        if found.setdefault(name, value) != value:
            raise FormatError(f"this has two different values of {name}=: pass one link")
    return found


def _unescaped(value: str) -> str:
    """Undo percent escapes, and drop any punctuation that follows the link."""
    return unquote(value).strip().rstrip(".,!?*/")
