import asyncio
import gc
from contextlib import closing

import pytest

NAMES = "--allow-host", "example.test", "--allow-host", "Second.test:8000"


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """One server for the tests that leave it running."""
    from tests.examples.web.site import Site

    with Site(tmp_path_factory.mktemp("web") / "games.sqlite3", *NAMES) as site:
        yield site


@pytest.fixture
def store(tmp_path):
    from store import Store

    with closing(Store(tmp_path / "games.sqlite3")) as store:
        yield store


@pytest.fixture
def stalled_workers(monkeypatch):
    """No work is done until this event is set, and then it is done in this process."""
    go = asyncio.Event()

    async def in_worker(work, job, timed=True):
        await go.wait()
        return work(job)

    for module in "stored_game", "stand_in":
        monkeypatch.setattr(f"{module}.in_worker", in_worker)
    return go


@pytest.fixture
def instant_reactions(monkeypatch):
    """Only a command's `seen` says whether it missed a friend's change."""
    monkeypatch.setattr("limits.REACTION_SECONDS", 0)


@pytest.fixture
def local_workers(stalled_workers):
    stalled_workers.set()


@pytest.fixture(scope="module", autouse=True)
def collect_old_windows():
    """If a client's thread collected them, each Tk variable would block it for a second."""
    gc.collect()
