"""Comparing types as the frozen surfaces write them, such as `Sequence[Turn] | None`."""

import builtins
import collections.abc

from tests.surface import public_names

CLASSES = {
    **vars(builtins),
    **vars(collections.abc),
    **{name.rpartition(".")[2]: value for name, value in public_names()},
}
COVARIANT = {"Collection", "Iterable", "Iterator", "Sequence", "frozenset", "tuple", "type"}


def split(text, separator):
    """Split at the separators that are outside all brackets."""
    depth, parts = 0, [""]
    for character in text:
        depth += (character in "([") - (character in ")]")
        if character == separator and not depth:
            parts.append("")
        else:
            parts[-1] += character
    return [part.strip() for part in parts if part.strip()]


def parse(text):
    head, _, arguments = text.partition("[")
    return head, [each for each in split(arguments[:-1], ",") if each != "..."]


def alternatives(text):
    head, arguments = parse(text)
    if head in ("Optional", "Union") and len(split(text, "|")) == 1:
        return [*arguments, *["None"] * (head == "Optional")]
    return split(text, "|")


def is_subtype(narrow, wide):
    """Say whether every value of one type is a value of the other."""
    return narrow == wide or (
        bool(narrow)
        and all(
            any(fits(one, other) for other in alternatives(wide)) for one in alternatives(narrow)
        )
    )


def fits(narrow, wide):
    if narrow == wide or wide in ("Any", "object"):
        return True
    (head, arguments), (wide_head, wide_arguments) = parse(narrow), parse(wide)
    classes = CLASSES.get(head), CLASSES.get(wide_head)
    if not all(isinstance(cls, type) for cls in classes):
        return False
    if not (classes[1] in classes[0].__mro__ or (wide_head in COVARIANT and issubclass(*classes))):
        return False
    if wide_head in COVARIANT and len(arguments) == len(wide_arguments):
        same_length = wide_head != "tuple" or ("..." in wide) or ("..." not in narrow)
        return same_length and all(map(is_subtype, arguments, wide_arguments))
    return not wide_arguments
