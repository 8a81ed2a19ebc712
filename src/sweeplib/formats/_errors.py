"""The one error of reading and writing."""

from sweeplib._errors import SweeplibError


class FormatError(SweeplibError, ValueError):
    """Data cannot be read or written. The message names the line or field."""

    __module__ = "sweeplib.formats"
