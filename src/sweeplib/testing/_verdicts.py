"""How a check fails. It raises rather than asserts, so that `python -O` keeps it."""

from typing import TypeAlias

Fault: TypeAlias = tuple[str, str]  # the rule that was broken, and how


def broken(rule: str, example: str) -> AssertionError:
    return AssertionError(f"broken rule: {rule}. {example}")
