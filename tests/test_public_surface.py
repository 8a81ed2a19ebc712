"""The public names: a change to them must be a deliberate edit of the snapshot."""

import inspect
import pkgutil

import sweeplib
from tests.surface import MODULES, SNAPSHOT, members, public_names, surface


def test_the_public_names_are_those_of_the_snapshot():
    """If the change is meant, run `python -m tests.surface`, and put it in the changelog."""
    assert list(surface()) == SNAPSHOT.read_text(encoding="utf-8").splitlines()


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
