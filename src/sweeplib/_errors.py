"""The errors of the core library."""


class SweeplibError(Exception):
    """The base of sweeplib's own errors. An argument of the wrong type may raise `TypeError`."""

    __module__ = "sweeplib"  # so that a traceback shows the name to import


class OutOfBoundsError(SweeplibError, IndexError):
    """A position is not on the board."""

    __module__ = "sweeplib"


class ConfigurationError(SweeplibError, ValueError):
    """A size, mine count, topology, plugin or option is not usable."""

    __module__ = "sweeplib"


class PlacementError(SweeplibError):
    """A placer cannot meet a request, or a placer or a referee broke its contract."""

    __module__ = "sweeplib"
