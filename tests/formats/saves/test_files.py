"""How `save` replaces a file, on this system and on a mock of Windows."""

import errno
import os
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from sweeplib.formats import load, save
from tests.boards import game_on

GAME = game_on("..*")
IS_ROOT = hasattr(os, "geteuid") and os.geteuid() == 0
USER, GROUP = 54321, 54322


@pytest.fixture
def path():
    with tempfile.TemporaryDirectory() as folder:  # pytest's own are closed to other users
        os.chmod(folder, 0o777)
        (path := Path(folder, "game.json")).write_text("old")
        yield path


@pytest.fixture
def pauses(monkeypatch):
    monkeypatch.setattr(time, "sleep", (pauses := []).append)
    return pauses


def refuse(monkeypatch, owner, name, times):
    real, refusals = getattr(owner, name), iter(range(times))

    def step(file, *others):
        if next(refusals, None) is not None:
            raise PermissionError(errno.EACCES, "Access is denied", str(file))
        real(file, *others)

    monkeypatch.setattr(owner, name, step)


@contextmanager
def without_privileges():
    if IS_ROOT:
        os.seteuid(USER)
    try:
        yield
    finally:
        if IS_ROOT:
            os.seteuid(0)


def is_untouched(path):
    return (path.read_text(), list(path.parent.iterdir())) == ("old", [path])


def test_a_save_waits_for_a_scanner_to_let_go(path, monkeypatch, pauses):
    refuse(monkeypatch, os, "replace", 3)
    save(GAME, path)
    assert (load(path).minefield, len(pauses)) == (GAME.minefield, 3)


def test_a_save_soon_gives_up_and_names_the_file(path, monkeypatch, pauses):
    refuse(monkeypatch, os, "replace", 1000)
    refuse(monkeypatch, Path, "unlink", 2)
    with pytest.raises(PermissionError, match=r"game\.json"):
        save(GAME, path)
    assert 0.1 < sum(pauses) < 1
    assert is_untouched(path)


def test_a_read_only_file_is_refused(path):
    path.chmod(0o444)
    with without_privileges(), pytest.raises(PermissionError, match=r"read-only.*game\.json"):
        save(GAME, path)
    assert is_untouched(path)


@pytest.mark.skipif(os.name != "posix", reason="needs owners")
def test_a_file_keeps_its_owner(path):
    # Only root can give a file away. Anyone else can choose among their own groups.
    owner = (USER, GROUP) if IS_ROOT else (os.geteuid(), [os.getegid(), *os.getgroups()][-1])
    os.chown(path, *owner)
    save(GAME, path)
    assert (path.stat().st_uid, path.stat().st_gid) == owner


def test_a_file_that_all_may_write_is_saved_though_its_owner_cannot_be_kept(path):
    path.chmod(0o666)
    with without_privileges():
        save(GAME, path)
    assert load(path).minefield == GAME.minefield


def test_a_system_without_owners(path, monkeypatch):
    monkeypatch.delattr(os, "chown", raising=False)
    save(GAME, path)
    assert load(path).minefield == GAME.minefield
