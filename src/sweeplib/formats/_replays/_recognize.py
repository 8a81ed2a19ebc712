"""Telling the replay formats apart."""

import codecs

from sweeplib.formats._decoding import checked_data, decode
from sweeplib.formats._errors import FormatError
from sweeplib.formats._replays import _avf, _evf, _mvf, _rmv
from sweeplib.formats._replays._rawvf import read_rawvf
from sweeplib.formats._replays._source import MAX_BYTES
from sweeplib.formats._unsupported import refuse_unsupported
from sweeplib.replay import Replay
from sweeplib.replay._playback import Recording, play_back


def parse_replay(data: bytes | str) -> Replay:
    """Read the contents of an AVF, RMV, EVF, MVF or RAWVF file.

    The time, the result and the counts come from playing its events, never from its header.
    Bad data raises a :exc:`FormatError` that names the format, and the byte or the line.
    """
    data = checked_data(data, MAX_BYTES)
    if recording := _read_text(data) if isinstance(data, str) else _read_bytes(data):
        return play_back(recording)
    refuse_unsupported(decode(data) or "")
    if isinstance(data, str):
        raise FormatError(
            "this is not a RAWVF replay: from line 1 on, none says 'Board:'. "
            "Pass an AVF, RMV, EVF or MVF file as bytes"
        )
    found = f"byte 0 begins {data[:8]!r}" if data else "the data ends at byte 0"
    raise FormatError(f"this is not an AVF, RMV, EVF, MVF or RAWVF replay: {found}")


def _read_bytes(data: bytes) -> Recording | None:
    if data.startswith(_rmv.MAGIC):
        return _rmv.read_rmv(data)
    if data.startswith(_mvf.MAGIC):
        return _mvf.read_mvf(data)
    if data and data[0] <= _evf.NEWEST_VERSION:
        return _evf.read_evf(data)
    if _avf.is_signed_avf(data):
        # A short RAWVF file that was converted from AVF has the signature too.
        return (None if _avf.begins_as_avf(data) else _read_text(data)) or _avf.read_avf(data)
    if data.startswith(_mvf.OLD_MAGICS):
        return _mvf.read_old_mvf(data)
    # An AVF file that is cut short has lost its signature, but should be told as such.
    return _read_text(data) or (_avf.read_avf(data) if _avf.begins_as_avf(data) else None)


def _read_text(data: bytes | str) -> Recording | None:
    """Names are decoded one by one, so only text that is not like ASCII is decoded whole."""
    if isinstance(data, str) or b"\0" in data[:4]:
        text = decode(data)
        return None if text is None else read_rawvf(text.encode(errors="replace"))
    return read_rawvf(data.removeprefix(codecs.BOM_UTF8))
