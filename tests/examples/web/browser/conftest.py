import shutil

import pytest

QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]


def launch_chromium(driver):
    if not (path := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("chromium is not on PATH")
    # Playwright turns off the back/forward cache, which players have on.
    cache_off = ["--disable-back-forward-cache"]
    return driver.chromium.launch(executable_path=path, args=QUIET, ignore_default_args=cache_off)


@pytest.fixture(scope="package")
def browser():
    from tests.examples.web.browser.pages import playwright

    with playwright.sync_playwright() as driver:
        yield launch_chromium(driver)


@pytest.fixture
def visit(browser):
    """Opens a page as a new player, through anything that has a `url`."""
    from tests.examples.web.site import PATIENCE

    errors = []

    def visit(site, address, before=lambda page: None, **device):
        page = browser.new_page(**device)
        page.set_default_timeout(1000 * PATIENCE)
        page.on("pageerror", lambda error: errors.append(error))
        page.on("request", lambda sent: sent.url.startswith(site.url) or errors.append(sent.url))
        before(page)
        page.goto(site.url + address)
        return page

    yield visit
    for context in browser.contexts:
        context.close()
    assert not errors
