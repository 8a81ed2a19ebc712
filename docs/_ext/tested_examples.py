"""Hand every `python` and `pycon` block to the doctest builder, so that none goes untested."""

from docutils import nodes
from sphinx.application import Sphinx

KIND_OF_LANGUAGE = {"python": "testcode", "pycon": "doctest"}


def mark_examples(_: Sphinx, doctree: nodes.document) -> None:
    for block in doctree.findall(nodes.literal_block):
        if kind := KIND_OF_LANGUAGE.get(block.get("language", "")):
            block.setdefault("testnodetype", kind)


def setup(app: Sphinx) -> dict[str, bool]:
    app.connect("doctree-read", mark_examples)
    return {"parallel_read_safe": True}
