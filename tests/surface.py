"""Every public name, signature and declared type, one to a line.

`python -m tests.surface` writes them to the snapshot that the tests compare them with.
"""

import enum
import importlib
import inspect
import pkgutil
import re
from pathlib import Path

from hypothesis.strategies import SearchStrategy

import sweeplib

SNAPSHOT = Path(__file__).with_name("surface.txt")
MODULES = [
    "sweeplib",
    *(
        each.name
        for each in pkgutil.iter_modules(sweeplib.__path__, "sweeplib.")
        if "._" not in each.name
    ),
]
DUNDERS = {"__contains__", "__getitem__", "__iter__", "__len__", "_repr_svg_"}


def tidy(text):
    """Drop what differs between Pythons, or only says where a class is defined."""
    text = re.sub(r"<class '(.*?)'>|<(\w+\.\w+): .*?>", lambda found: found[1] or found[2], text)
    text = re.sub(r"\b(?:sweeplib|collections|typing|hypothesis)[\w.]*\.(?=\w)", "", text)
    return re.sub(r"Optional\[(\w+\[\w+\])\]", r"\1 | None", text)


def stable(annotation):
    """NumPy's types print differently in each of its releases."""
    return "NumPy" if re.search("numpy|ArrayLike|NDArray", str(annotation)) else annotation


def signature(function):
    found = inspect.signature(function)
    private = [each for name, each in found.parameters.items() if name.startswith("_")]
    if any(each.default is each.empty for each in private):
        return " is made by the library"
    parameters = [  # how a strategy prints depends on whether it has been used
        each.replace(default=...) if isinstance(each.default, SearchStrategy) else each
        for each in found.parameters.values()
        if each not in private
    ]
    parameters = [each.replace(annotation=stable(each.annotation)) for each in parameters]
    returns = stable(found.return_annotation)
    return tidy(str(found.replace(parameters=parameters, return_annotation=returns)))


def own(cls):
    return [base for base in cls.__mro__ if base.__module__.startswith("sweeplib")]


def members(cls):
    names = {name for base in own(cls) for name in (*vars(base), *inspect.get_annotations(base))}
    return sorted(name for name in names if not name.startswith("_") or name in DUNDERS)


def declared_type(cls, member, value):
    """Return ": type" for a property or an annotated attribute."""
    getter = next(filter(None, (getattr(value, at, None) for at in ("fget", "func"))), None)
    found = [inspect.get_annotations(getter).get("return")] if getter else []
    found += [inspect.get_annotations(base).get(member) for base in own(cls)]
    annotation = next(filter(None, found), None)
    return "" if annotation is None else f": {tidy(inspect.formatannotation(stable(annotation)))}"


def describe_class(name, cls):
    bases = [
        b.__name__
        for b in cls.__mro__[1:]
        if b.__name__ in sweeplib.__all__ or b.__module__ == "builtins"
    ]
    yield f"{name} is a {', '.join(bases)}"
    if issubclass(cls, enum.Enum):
        yield from (f"{name}.{member.name} = {member.value!r}" for member in cls)
    elif not (issubclass(cls, Exception) or getattr(cls, "_is_protocol", False)):
        yield name + signature(cls).removesuffix(" -> None")
    for member in members(cls):
        value = inspect.getattr_static(cls, member, None)
        if inspect.isfunction(value) or isinstance(value, classmethod):
            yield f"{name}.{member}{signature(getattr(cls, member))}"
        elif member not in getattr(cls, "__members__", ()):
            yield f"{name}.{member}{declared_type(cls, member, value)}"


def public_names():
    for module in map(importlib.import_module, MODULES):
        for name in sorted(module.__all__):
            yield f"{module.__name__}.{name}", getattr(module, name)


def surface():
    for name, value in public_names():
        if inspect.isclass(value) and not name.endswith("PositionLike"):
            yield from describe_class(name, value)
        elif inspect.isfunction(value):
            yield name + signature(value)
        else:
            yield f"{name} = {value!r}"


if __name__ == "__main__":
    SNAPSHOT.write_text("".join(f"{line}\n" for line in surface()), encoding="utf-8")
