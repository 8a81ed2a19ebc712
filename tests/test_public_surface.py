"""Every public name and signature, pinned in public_surface.txt.

Lines may be added. Changing or removing one breaks the promise that programs keep working.
To write the file anew: python -m tests.test_public_surface
"""

import enum
import importlib
import inspect
import pkgutil
import re
from pathlib import Path

from hypothesis.strategies import SearchStrategy

import sweeplib

PINNED = Path(__file__).with_name("public_surface.txt")
MODULES = [
    "sweeplib",
    *(
        f"sweeplib.{name}"
        for name in ["formats", "metrics", "plugins", "render", "solver", "testing"]
    ),
]
DUNDERS = {"__contains__", "__getitem__", "__iter__", "__len__", "_repr_svg_"}


def tidy(text):
    """Drop what differs between Pythons, or only says where a class is defined."""
    text = re.sub(r"<class '(.*?)'>|<(\w+\.\w+): .*?>", lambda found: found[1] or found[2], text)
    return re.sub(r"\b(?:sweeplib|collections|typing|hypothesis)[\w.]*\.(?=\w)", "", text)


def signature(function):
    found = inspect.signature(function)
    if any(name.startswith("_") for name in found.parameters):
        return " is made by the library"
    parameters = [  # how a strategy prints depends on whether it has been used
        each.replace(default=...) if isinstance(each.default, SearchStrategy) else each
        for each in found.parameters.values()
    ]
    return tidy(str(found.replace(parameters=parameters)))


def own(cls):
    return [base for base in cls.__mro__ if base.__module__.startswith("sweeplib")]


def members(cls):
    names = {name for base in own(cls) for name in (*vars(base), *inspect.get_annotations(base))}
    return sorted(name for name in names if not name.startswith("_") or name in DUNDERS)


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
            yield f"{name}.{member}"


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


def test_the_public_surface_is_as_pinned():
    assert list(surface()) == PINNED.read_text(encoding="utf-8").splitlines()


def test_every_other_module_is_private():
    found = [module.name for module in pkgutil.walk_packages(sweeplib.__path__, "sweeplib.")]
    assert [name for name in found if "._" not in name] == MODULES[1:]


def test_every_public_class_function_and_method_has_a_docstring():
    things = [value for _, value in public_names() if callable(value) and value != tuple[int, int]]
    for cls in filter(inspect.isclass, list(things)):
        found = (inspect.getattr_static(cls, name, None) for name in members(cls) if name[0] != "_")
        things += [
            value for value in found if inspect.isfunction(value) or isinstance(value, property)
        ]
    assert [thing for thing in things if not thing.__doc__] == []


if __name__ == "__main__":
    PINNED.write_text("".join(f"{line}\n" for line in surface()), encoding="utf-8")
