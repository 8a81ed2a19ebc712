"""Telling the replay formats apart."""

import codecs
from collections.abc import Callable

from sweeplib.formats._decoding import checked_data, decode
from sweeplib.formats._errors import FormatError
from sweeplib.formats._replays import _avf, _evf, _mvf, _rmv
from sweeplib.formats._replays._rawvf import read_rawvf
from sweeplib.formats._replays._source import MAX_BYTES, check_encoding
from sweeplib.formats._signatures import recognize
from sweeplib.replay import Replay
from sweeplib.replay._playback import Recording, play_back


def parse_replay(data: bytes | str, *, encoding: str | None = None) -> Replay:
    """Read the contents of an AVF, RMV, EVF, MVF or RAWVF file.

    The time, the result and the counts come from playing its events, never from its header.
    Bad data raises a :exc:`FormatError` that names the format, and the byte or the line.

    :param encoding: that of names, where the file does not declare one. The default is UTF-8.
        A byte that does not fit is kept as a backslash escape.
    """
    check_encoding(encoding)
    data = checked_data(data, MAX_BYTES)
    if replay := _read_text(data, None) if isinstance(data, str) else _read_bytes(data, encoding):
        return replay
    recognize(data)  # to refuse a link or another format by its name
    if isinstance(data, str):
        raise FormatError(
            "this is not a RAWVF replay: from line 1 on, none says 'Board:' or 'Events:'. "
            "Pass an AVF, RMV, EVF or MVF file as bytes"
        )
    found = f"byte 0 begins {data[:8]!r}" if data else "the data ends at byte 0"
    raise FormatError(f"this is not an AVF, RMV, EVF, MVF or RAWVF replay: {found}")


def _read_bytes(data: bytes, encoding: str | None) -> Replay | None:
    read: Callable[[bytes, str | None], Recording]
    if data.startswith(_rmv.MAGIC):
        read = _rmv.read_rmv
    elif data.startswith(_mvf.MAGIC):
        read = _mvf.read_mvf
    elif data and data[0] <= _evf.NEWEST_VERSION:
        read = _evf.read_evf
    elif _avf.is_signed_avf(data) and _avf.begins_as_avf(data):
        read = _avf.read_avf
    elif data.startswith(_mvf.OLD_MAGICS) and not _avf.is_signed_avf(data):
        read = _mvf.read_old_mvf
    elif replay := _read_text(data, encoding):  # if it is short, it can have Arbiter's signature
        return replay
    elif _avf.is_signed_avf(data) or _avf.begins_as_avf(data):
        read = _avf.read_avf  # it is damaged or cut short, and should be told as such
    else:
        return None
    return play_back(read(data, encoding))


def _read_text(data: bytes | str, encoding: str | None) -> Replay | None:
    """Names are decoded one by one, so only text that is not like ASCII is decoded whole."""
    if isinstance(data, str) or b"\0" in data[:4]:
        text = decode(data)
        return None if text is None else read_rawvf(text.encode(errors="backslashreplace"), "utf-8")
    if data.startswith(codecs.BOM_UTF8):
        return read_rawvf(data.removeprefix(codecs.BOM_UTF8), None)
    return read_rawvf(data, encoding)
