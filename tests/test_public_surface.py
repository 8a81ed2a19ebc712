"""Programs keep working: today's surface is compatible with that of every release."""

import inspect
import pkgutil
import re
from typing import NamedTuple

import pytest

import sweeplib
from tests.surface import MODULES, RELEASES, members, public_names, surface


class Parameter(NamedTuple):
    name: str
    kind: str
    default: str | None


def parameters(signature):
    text = signature[1:].partition(") -> ")[0] if ") -> " in signature else signature[1:-1]
    depth, parts = 0, [""]
    for character in text:
        depth += (character in "([") - (character in ")]")
        if character == "," and not depth:
            parts.append("")
        else:
            parts[-1] += character
    found, kind = [], "positional" if " /" in parts else "either"
    for part in filter(None, map(str.strip, parts)):
        if part in ("/", "*"):
            kind = "either" if part == "/" else "keyword"
        else:
            _, has_default, default = part.partition("=")
            name = re.match(r"\**\w+", part)[0]
            found.append(Parameter(name, kind, default.strip() if has_default else None))
    return found


def accepts_the_same_calls(old, new):
    was, now = parameters(old), parameters(new)
    by_place = [each for each in was if each.kind != "keyword"]
    return (
        now[: len(by_place)] == by_place
        and set(was) <= set(now)
        and all(each.default is not None for each in set(now) - set(was))
        and old.partition(") -> ")[2] == new.partition(") -> ")[2]
    )


def by_name(lines):
    """A class has two lines, its bases and its constructor, so the sign is part of the key."""
    entries = (re.fullmatch(r"([\w.]+)(\(| is a | = |)(.*)", line).groups() for line in lines)
    return {(name, sign): rest for name, sign, rest in entries}


def breaks(released, today):
    old, new = by_name(released), by_name(today)
    for (name, sign), was in old.items():
        now = new.get((name, sign))
        if now is None:
            yield f"{name} is gone"
        elif sign == "(":
            if not accepts_the_same_calls(f"({was}", f"({now}"):
                yield f"{name} takes other calls"
        elif now != was and not (sign == " is a " and set(was.split(", ")) < set(now.split(", "))):
            yield f"{name} has changed"
    for owner in sorted({name.rpartition(".")[0] for name, sign in old if sign == " = "}):
        was, now = (
            [name for name, sign in each if sign == " = " and name.rpartition(".")[0] == owner]
            for each in (old, new)
        )
        if owner not in MODULES and set(was) <= set(now) and now[: len(was)] != was:
            yield f"{owner} has its members in another order"


def released(path):
    return path.read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("release", sorted(RELEASES.iterdir()), ids=lambda path: path.stem)
def test_all_that_a_release_offered_is_still_there(release):
    assert list(breaks(released(release), surface())) == []


@pytest.mark.parametrize("release", sorted(RELEASES.iterdir()), ids=lambda path: path.stem)
def test_no_protocol_has_gained_a_member(release):
    names = {name for name, _ in by_name(released(release))}
    for name, value in public_names():
        if name in names and getattr(value, "_is_protocol", False):
            assert {f"{name}.{member}" for member in members(value)} <= names


@pytest.mark.parametrize(
    ("old", "new", "is_compatible"),
    [
        ("m.f(a: int)", "m.f(a: int | str, *, b: tuple[int, int] = (1, 2))", True),
        ("m.f(*, a=1) -> int", "m.f(*, b=2, a=1) -> int", True),
        ("m.f(a)", "m.g(a)", False),
        ("m.f(a)", "m.f(b)", False),
        ("m.f(a)", "m.f(a, *, b)", False),
        ("m.f(a)", "m.f(a, /)", False),
        ("m.f(a)", "m.f(*, a)", False),
        ("m.f(a=1)", "m.f(b=0, a=1)", False),
        ("m.f(*, a=1)", "m.f(*, a=2)", False),
        ("m.f(*, a=1, b=2)", "m.f(*, a=1)", False),
        ("m.f() -> int", "m.f() -> str", False),
        ("m.C is a object", "m.C is a B, object", True),
        ("m.C is a B, object", "m.C is a object", False),
        ("m.C.member", "m.C.other", False),
        ("m.E.A = 1", "m.E.A = 1;m.E.B = 2", True),
        ("m.E.A = 1", "m.E.B = 2;m.E.A = 1", False),
        ("m.E.A = 1", "m.E.A = 2", False),
    ],
)
def test_what_counts_as_a_break(old, new, is_compatible):
    assert (not any(breaks(old.split(";"), new.split(";")))) == is_compatible


def test_every_module_inside_another_is_private():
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
