"""Sphinx settings. The extensions in _ext run the examples, draw the boards and tidy the API."""

import doctest
import sys
from importlib.metadata import version as version_of
from pathlib import Path

DOCS = Path(__file__).parent
sys.path += [str(DOCS / "_ext"), str(DOCS.parent / "examples")]

project = "sweeplib"
copyright = "the sweeplib contributors"
release = version_of("sweeplib")

extensions = [
    "myst_parser",
    "sphinx.ext.autodoc",
    "sphinx.ext.doctest",
    "sphinx.ext.intersphinx",
    "board_pictures",
    "outside_references",
    "public_api",
    "tested_examples",
]
exclude_patterns = ["_build"]
nitpicky = True
nitpick_ignore_regex = [("py:class", r".*\._[EFG]")]  # the type variables of Game.subscribe
myst_heading_anchors = 3
doctest_default_flags = doctest.DONT_ACCEPT_TRUE_FOR_1  # so that error messages are compared too

html_theme = "furo"
html_title = f"sweeplib {release}"

autodoc_member_order = "bysource"
autodoc_default_options = {
    "members": True,
    "undoc-members": True,
    "special-members": "__getitem__",
    "exclude-members": "metadata",  # Gymnasium documents it
    "show-inheritance": True,
}
python_use_unqualified_type_names = True
python_maximum_signature_line_length = 90


def inventory(url: str, debian_package: str) -> tuple[str, tuple[str, None]]:
    """Try Debian's copy of an index before the site's. With neither, those names get no link."""
    return url, (f"/usr/share/doc/{debian_package}/html/objects.inv", None)


intersphinx_mapping = {
    "python": inventory("https://docs.python.org/3", "python3-doc"),
    "attrs": inventory("https://www.attrs.org/en/stable", "python-attr-doc"),
    "hypothesis": inventory("https://hypothesis.readthedocs.io/en/latest", "python-hypothesis-doc"),
}
intersphinx_timeout = 5
if "offline" in tags:  # noqa: F821 (Sphinx provides it)
    intersphinx_mapping = {}
