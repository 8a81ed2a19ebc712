"""Let the manual build where other projects' indexes cannot be had.

A name of theirs then needs no link, as long as it really exists. Our own still need one.
"""

import builtins
import logging
import pkgutil

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

AFTER_INTERSPHINX = 900


def exists_outside(target: str) -> bool:
    if "." not in target:
        return hasattr(builtins, target)
    try:
        pkgutil.resolve_name(target)
    except (ImportError, AttributeError, ValueError):
        return False
    return not target.startswith("sweeplib")


def leave_unlinked(
    _app: Sphinx, _env: BuildEnvironment, node: addnodes.pending_xref, text: nodes.Element
) -> nodes.Element | None:
    return text if node.get("refdomain") == "py" and exists_outside(node["reftarget"]) else None


def is_about_something_else(record: logging.LogRecord) -> bool:
    return "failed to reach any of the inventories" not in record.getMessage()


def setup(app: Sphinx) -> dict[str, bool]:
    logging.getLogger("sphinx.sphinx.ext.intersphinx").addFilter(is_about_something_else)
    app.connect("missing-reference", leave_unlinked, priority=AFTER_INTERSPHINX)
    return {"parallel_read_safe": True}
