"""Reading a file within a limit, and replacing one without ever leaving half of it."""

import errno
import os
import shutil
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

_CHUNK = 2**20
_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4)  # seconds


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
    # Replacing asks only the folder for permission, where writing would ask the file.
    as_open_does = os.access in os.supports_effective_ids
    if target.exists() and not os.access(target, os.W_OK, effective_ids=as_open_does):
        raise PermissionError(errno.EACCES, "The file is read-only", os.fspath(path))
    draft = target.with_name(f".{os.urandom(8).hex()}.tmp")
    try:
        with open(draft, "xb") as file:
            if target.exists():
                _keep_owner(target.stat(), file.fileno())
                shutil.copymode(target, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _patiently(lambda: os.replace(draft, target))
    except OSError as error:
        if str(error.filename) == str(draft):
            raise OSError(error.errno, error.strerror, os.fspath(path)) from None
        raise
    finally:
        with suppress(OSError):
            _patiently(draft.unlink)


def _keep_owner(old: os.stat_result, descriptor: int) -> None:
    """Only root can give a file away, but anyone can keep a group that they are in."""
    if hasattr(os, "chown"):
        try:
            os.chown(descriptor, old.st_uid, old.st_gid)
        except OSError:
            with suppress(OSError):
                os.chown(descriptor, -1, old.st_gid)


def _patiently(step: Callable[[], None]) -> None:
    """Windows refuses to move or delete a file while a virus scanner or a reader has it open."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            return step()
        time.sleep(pause)
    return step()
