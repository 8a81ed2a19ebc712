"""The colours of a picture."""

import re
from collections.abc import Iterable, Iterator, Mapping

import attrs

from sweeplib._arguments import shown, switch
from sweeplib._errors import ConfigurationError
from sweeplib.render._highlight import Highlight


def _check_color(name: str, value: object) -> None:
    # In SVG, url() would load something from elsewhere, and a backslash could spell it.
    is_text = isinstance(value, str) and value.isprintable() and value.strip()
    if not is_text or re.search(r"(?i)url\(|\\", str(value)):
        raise ConfigurationError(
            f"{name} must be a colour, such as '#ff8800' or 'navy', not {shown(value)}"
        )


def _number_colors(colors: Iterable[str]) -> tuple[str, ...]:
    if isinstance(colors, str | Mapping) or not (listed := tuple(colors)):
        raise ConfigurationError(
            f"numbers must list the colours of 1, 2 and so on, not {shown(colors)}"
        )
    return listed


def _highlight_colors(colors: Mapping[Highlight, str]) -> Mapping[Highlight, str]:
    if not isinstance(colors, Mapping) or set(colors) != set(Highlight):
        raise ConfigurationError(
            "highlights must map every Highlight to a colour: to change one, write "
            "{**LIGHT.highlights, Highlight.SAFE: 'teal'}"
        )
    return _HighlightColors(colors)


class _HighlightColors(Mapping[Highlight, str]):
    """Read-only, since themes share it. A `MappingProxyType` could not be pickled."""

    def __init__(self, colors: Mapping[Highlight, str]) -> None:
        self._colors = dict(colors)

    def __getitem__(self, highlight: Highlight) -> str:
        return self._colors[highlight]

    def __iter__(self) -> Iterator[Highlight]:
        return iter(self._colors)

    def __len__(self) -> int:
        return len(self._colors)

    def __repr__(self) -> str:
        return repr(self._colors)


@attrs.frozen(kw_only=True)
class Theme:
    """The colours of a picture, as CSS writes them. Change one with ``attrs.evolve``."""

    background: str
    """Behind the labels, in holes and around the board."""
    covered: str
    """An unopened cell."""
    revealed: str
    """An open cell."""
    outline: str
    """The lines between cells."""
    ink: str
    """Mines, flagpoles, question marks, zeros and labels."""
    flag: str
    """The cloth of a flag."""
    exploded: str
    """The cell of a mine that was hit."""
    exposed: str
    """The cell of a mine that is known while the game goes on."""
    numbers: tuple[str, ...] = attrs.field(converter=_number_colors)
    """The colours of 1, 2 and so on. Higher numbers start again from the first."""
    highlights: Mapping[Highlight, str] = attrs.field(converter=_highlight_colors, hash=False)
    """A colour for each :class:`Highlight`. If all are the same, a heat map is grey."""
    shows_zeros: bool
    """Whether an open cell with no mine around it shows ``0``."""

    def __attrs_post_init__(self) -> None:
        switch("shows_zeros", self.shows_zeros)
        for name, color in named_colors(self):
            _check_color(name, color)


def named_colors(theme: Theme) -> Iterator[tuple[str, str]]:
    """Yield each colour of a theme, after what an error would call it."""
    for field in attrs.fields(Theme):
        if field.type is str:
            yield field.name, getattr(theme, field.name)
    for at, color in enumerate(theme.numbers):
        yield f"numbers[{at}]", color
    for highlight, color in theme.highlights.items():
        yield f"highlights[{highlight}]", color


LIGHT = Theme(
    background="#ffffff",
    covered="#a9b6c8",
    revealed="#eef0f3",
    outline="#7d8a9c",
    ink="#222222",
    flag="#d91e18",
    exploded="#f0524a",
    exposed="#f7b84b",
    numbers=(
        "#0000ff",
        "#007b00",
        "#e00000",
        "#00007b",
        "#7b0000",
        "#007b7b",
        "#000000",
        "#666666",
    ),
    highlights={
        Highlight.SAFE: "#00752c",
        Highlight.MINE: "#c40000",
        Highlight.CLUE: "#7a2fd0",
        Highlight.GUESS: "#a34e00",
    },
    shows_zeros=False,
)
"""The default theme."""

DARK = Theme(
    background="#0d0f13",
    covered="#556277",
    revealed="#242932",
    outline="#8490a2",
    ink="#eceff4",
    flag="#ff4136",
    exploded="#c22f28",
    exposed="#96640a",
    numbers=(
        "#7db4ff",
        "#6fd47e",
        "#ff8078",
        "#c0a2ff",
        "#f0ab5c",
        "#5fd6d0",
        "#ffffff",
        "#aab1bb",
    ),
    highlights={
        Highlight.SAFE: "#5df08b",
        Highlight.MINE: "#ff8a80",
        Highlight.CLUE: "#d2a8ff",
        Highlight.GUESS: "#ffd24d",
    },
    shows_zeros=False,
)
"""A theme for dark pages and chats."""

PRINT = Theme(
    background="#ffffff",
    covered="#ffffff",
    revealed="#ffffff",
    outline="#000000",
    ink="#000000",
    flag="#000000",
    exploded="#909090",
    exposed="#d4d4d4",
    numbers=("#000000",) * 8,
    highlights=dict.fromkeys(Highlight, "#000000"),
    shows_zeros=True,
)
"""A theme for paper: black on white, with zeros written out and unopened cells left empty."""
