"""Programs keep working: today's surface is compatible with that of every release."""

import enum
import inspect
import pkgutil
import re
from typing import NamedTuple

import pytest

import sweeplib
from tests.boards import game_on
from tests.declared_types import CLASSES, alternatives, is_subtype, parse, split
from tests.surface import MODULES, RELEASES, members, public_names, surface


class Parameter(NamedTuple):
    name: str
    kind: str
    default: str | None


def parameters(signature):
    """Map each parameter to its declared type."""
    text = signature[1:].partition(") -> ")[0] if ") -> " in signature else signature[1:-1]
    parts = split(text, ",")
    found, kind = {}, "positional" if "/" in parts else "either"
    for part in parts:
        if part in ("/", "*"):
            kind = "either" if part == "/" else "keyword"
        else:
            declaration, has_default, default = part.partition("=")
            name, _, declared = map(str.strip, declaration.partition(":"))
            found[Parameter(name, kind, default.strip() if has_default else None)] = declared
    return found


def accepts_the_same_calls(old, new):
    """A parameter's type may widen, and the return type may narrow."""
    was, now = parameters(old), parameters(new)
    by_place = [each for each in was if each.kind != "keyword"]
    return (
        list(now)[: len(by_place)] == by_place
        and all(each in now and is_subtype(was[each], now[each]) for each in was)
        and all(each.default is not None for each in now.keys() - was.keys())
        and is_subtype(new.partition(") -> ")[2], old.partition(") -> ")[2])
    )


def by_name(lines):
    """A class has two lines, its bases and its constructor, so the sign is part of the key."""
    entries = (re.fullmatch(r"([\w.]+)(\(| is a | = |: |)(.*)", line).groups() for line in lines)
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
        elif sign == ": ":
            if not is_subtype(now, was):
                yield f"{name} is a {now}, not a {was}"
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


def test_no_enum_has_gained_a_member_since_the_last_release():
    names = {name for name, _ in by_name(released(max(RELEASES.iterdir())))}
    for name, value in public_names():
        if name in names and isinstance(value, enum.EnumType):
            assert {f"{name}.{member.name}" for member in value} <= names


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
        ("m.f() -> Sequence[Turn]", "m.f() -> tuple[Turn, ...]", True),
        ("m.f() -> int | None", "m.f() -> int", True),
        ("m.f() -> int", "m.f() -> int | None", False),
        ("m.f() -> int", "m.f()", False),
        ("m.f(a: int | str)", "m.f(a: int)", False),
        ("m.f(a: Iterable[int])", "m.f(a: list[int])", False),
        ("m.C.member", "m.C.other", False),
        ("m.C.history: Sequence[Turn]", "m.C.history: tuple[Turn, ...]", True),
        ("m.C.history: tuple[Turn, ...]", "m.C.history: Sequence[Turn]", False),
        ("m.C.events: Sequence[Event]", "m.C.events: Sequence[GameWon]", True),
        ("m.C.events: Sequence[GameWon]", "m.C.events: Sequence[Event]", False),
        ("m.E.A = 1", "m.E.A = 1;m.E.B = 2", True),
        ("m.E.A = 1", "m.E.B = 2;m.E.A = 1", False),
        ("m.E.A = 1", "m.E.A = 2", False),
    ],
)
def test_what_counts_as_a_break(old, new, is_compatible):
    assert (not any(breaks(old.split(";"), new.split(";")))) == is_compatible


def test_the_properties_of_a_game_have_the_types_that_they_declare():
    game = game_on(".*.")
    game.reveal((0, 0))
    declared = {
        name.rpartition(".")[2]: [parse(each)[0] for each in alternatives(text)]
        for (name, sign), text in by_name(surface()).items()
        if name.startswith("sweeplib.Game.") and sign == ": "
    }
    assert declared["history"] == ["tuple"]
    for name, heads in declared.items():
        value = getattr(game, name)
        assert value is None or isinstance(value, CLASSES[heads[0]]), name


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
