"""Make docs/web.png again: python -m tests.examples.web.browser.screenshot"""

import tempfile
from pathlib import Path

from sweeplib import Game, HexTopology
from sweeplib.render import Highlight
from sweeplib.solver import FairReferee, hint
from tests.boards import ROOT
from tests.examples.web.browser.conftest import launch_chromium
from tests.examples.web.browser.pages import button, cell, playwright, says
from tests.examples.web.site import Site


def main():
    game = Game(HexTopology(8, 14), 20, seed=3, lives=3, referee=FairReferee())
    game.reveal((4, 7))
    while Highlight.MINE not in (found := hint(game)).highlights.values():
        game.play(found.move)
    named = [at for at, kind in found.highlights.items() if kind is Highlight.MINE]
    with (
        tempfile.TemporaryDirectory() as folder,
        Site(Path(folder, "games.sqlite3")) as site,
        playwright.sync_playwright() as driver,
    ):
        browser, address = launch_chromium(driver), site.new_game(game)
        ann, bob = (browser.new_page(viewport={"width": 760, "height": 620}) for _ in range(2))
        for page in ann, bob:
            page.goto(site.url + address)
        for turn in game.history:
            cell(ann, *turn.move.position).click()
        cell(ann, *named[0]).click(button="right")
        button(ann, "Hint").click()
        says(bob, "A friend asked")
        bob.screenshot(path=ROOT / "docs" / "web.png")


if __name__ == "__main__":
    main()
