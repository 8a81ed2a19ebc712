"""Reading and using a page in Chromium."""

import pytest

from tests.examples.web.site import PATIENCE

playwright = pytest.importorskip("playwright.sync_api", reason="playwright is not installed")
expect = playwright.expect
expect.set_options(timeout=1000 * PATIENCE)

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
BOARD = "..*../...../*...*"


def cell(page, row, col):
    return page.locator(f'[role=gridcell][aria-label^="Row {row}, column {col}:"]')


def shows(page, row, col, label):
    expect(cell(page, row, col)).to_have_accessible_name(f"Row {row}, column {col}: {label}")


def says(page, text):
    expect(page.get_by_role("status")).to_contain_text(text)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def next_game(page):
    return page.get_by_role("link", name="Next game:")


def press_keys(page, keys):
    for key in keys.split():
        page.keyboard.press(key)


def stop_time(page):
    page.clock.install(time=0)
    page.clock.pause_at(3600)


def two_in(visit, site, address, **bobs_device):
    ann, bob = visit(site, address), visit(site, address, **bobs_device)
    for page in ann, bob:
        expect(page.locator("#players")).to_have_text("2")
    return ann, bob


def has_marks(page, selector, *positions):
    marks = page.locator(f".marks{selector}.ring")
    expect(marks).to_have_count(len(positions))
    found = {mark.get_attribute("transform") for mark in marks.all()}
    assert found == {cell(page, *position).get_attribute("transform") for position in positions}
