import asyncio
from contextlib import closing

import pytest


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """One server for the tests that leave it running."""
    from tests.examples.web.site import Site

    with Site(tmp_path_factory.mktemp("web") / "games.sqlite3") as site:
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

    async def in_worker(work, job):
        await go.wait()
        return work(job)

    for module in "room", "stand_in":
        monkeypatch.setattr(f"{module}.in_worker", in_worker)
    return go


@pytest.fixture
def local_workers(stalled_workers):
    stalled_workers.set()
