"""Reading a file within a limit, and replacing one without ever leaving half of it."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

_CHUNK = 2**20


def read_file(path: str | os.PathLike[str], most: int) -> bytes:
    """Stop soon after `most` bytes, so that the caller can refuse a file with no end."""
    data = bytearray()
    with open(path, "rb") as file:
        while len(data) <= most and (chunk := file.read(_CHUNK)):
            data += chunk
    return bytes(data)


def replace_file(path: str | os.PathLike[str], data: bytes) -> None:
    if os.path.exists(path) and not os.path.isfile(path):
        Path(path).write_bytes(data)  # a pipe or a device must be written to, not replaced
        return
    target = Path(os.path.realpath(path))  # a link stays a link
    draft = target.with_name(f".{os.urandom(8).hex()}.tmp")
    try:
        with open(draft, "xb") as file:
            if target.exists():
                shutil.copymode(target, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, target)
    except OSError as error:
        if str(error.filename) == str(draft):
            raise OSError(error.errno, error.strerror, os.fspath(path)) from None
        raise
    finally:
        with suppress(OSError):
            draft.unlink()
