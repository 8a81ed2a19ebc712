import pytest


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """One server for the tests that leave it running."""
    from tests.examples.web.site import Site

    with Site(tmp_path_factory.mktemp("web") / "games.sqlite3") as site:
        yield site
