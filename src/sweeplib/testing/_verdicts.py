"""How a check fails. It raises rather than asserts, so that `python -O` keeps it."""


def broken(rule: str, example: str) -> AssertionError:
    return AssertionError(f"broken rule: {rule}. {example}")
