"""Show the API by its public names alone, and warn of any that lacks an entry or a docstring."""

import ast
import importlib
import inspect
import pkgutil
import re
from functools import cache

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.pycode import ModuleAnalyzer
from sphinx.util.logging import getLogger

import sweeplib

MODULES = ["sweeplib", *(m.name for m in pkgutil.walk_packages(sweeplib.__path__, "sweeplib."))]
TIDIED = {
    r"<built-in function monotonic>": "time.monotonic",
    r"<class '[\w.]*\.(\w+)'>": r"\1",
    r"Theme\(background=.*?shows_zeros=False\)": "LIGHT",
    r"deferred\((\w+)\)": r"\1()",
    r"\bNOTHING\b": "...",  # attrs' mark for a default that is made afresh
    r"~?[\w.]*\._Array\b": "memoryview",
    r"~?[\w.]*\._(?:Key|Cell)\b": "tuple[int, int]",
}

logger = getLogger(__name__)


@cache
def constant_docs() -> dict[str, list[str]]:
    """Autodoc looks for these only in the public module, which merely imports the name."""
    return {
        f"sweeplib.{name}": lines
        for module in MODULES
        for (owner, name), lines in ModuleAnalyzer.for_module(module).find_attr_docs().items()
        if not owner
    }


def document_constant(_app, what, name, _obj, _options, lines) -> None:
    if what == "data":
        lines[:] = constant_docs().get(f"sweeplib.{name.rpartition('.')[2]}", [])


def document_attributes() -> None:
    """An `@attribute` leaves no docstring behind at run time, so hand autodoc the source's."""
    for protocol in sweeplib.Cell, sweeplib.Grid, sweeplib.Topology:
        docs = ModuleAnalyzer.for_module(protocol.__module__).find_attr_docs()
        for member in ast.parse(inspect.getsource(protocol)).body[0].body:
            if "attribute" in map(ast.unparse, getattr(member, "decorator_list", [])):
                docs[protocol.__name__, member.name] = [ast.get_docstring(member), ""]


def tidy_signature(_app, _what, _name, obj, _options, signature, returns):
    signature = signature and re.sub(r", _\w+: [^=]*? = (''|\(\)|None)", "", signature)
    if getattr(obj, "_is_protocol", False) or re.search(r"^\(value|[( ]_\w+:", signature or ""):
        return "", None  # a protocol, an enum, a view or a replay: not for users to construct
    for pattern, replacement in TIDIED.items():
        signature = signature and re.sub(pattern, replacement, signature)
    return signature, returns


def public_bases(_app, _name, _obj, _options, bases) -> None:
    public = {"LatticeTopology": sweeplib.Topology, "BuiltInReferee": sweeplib.Referee}
    bases[:] = [public.get(b.__name__, b) for b in bases]


def check_docstrings(_: Sphinx, doctree: nodes.document) -> None:
    for entry in doctree.findall(addnodes.desc):
        signature, content = entry[0], entry[-1]
        content[:] = [part for part in content if part.astext() != "Bases: object"]
        prose = (part.astext() for part in content if isinstance(part, nodes.paragraph))
        if all(text.startswith("Bases: ") for text in prose):
            logger.warning("%s has no docstring", signature["fullname"])


def check_entries(_: Sphinx, env: BuildEnvironment) -> None:
    for module in (name for name in MODULES if "._" not in name):
        for name in importlib.import_module(module).__all__:
            if f"{module}.{name}" not in env.domains.python_domain.objects:
                logger.warning("%s.%s is missing from the API reference", module, name)


def setup(app: Sphinx) -> dict[str, bool]:
    app.connect("autodoc-process-docstring", document_constant)
    document_attributes()
    app.connect("autodoc-process-signature", tidy_signature)
    app.connect("autodoc-process-bases", public_bases)
    app.connect("doctree-read", check_docstrings)
    app.connect("env-check-consistency", check_entries)
    return {"parallel_read_safe": True}
