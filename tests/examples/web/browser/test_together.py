"""Two players, and their connections."""

import time

from sweeplib import HexTopology
from sweeplib.formats import to_code
from sweeplib.solver import CruelReferee, FairReferee
from tests.boards import game_on
from tests.examples.web.browser.pages import (
    BOARD,
    PHONE,
    button,
    cell,
    expect,
    has_marks,
    next_game,
    press_keys,
    says,
    shows,
    stop_time,
    two_in,
)
from tests.examples.web.browser.relay import Relay
from tests.examples.web.proofs import PAIR
from tests.examples.web.site import Site


def test_two_players_go_on_after_the_server_is_killed(visit, tmp_path):
    with Site(tmp_path / "games.sqlite3") as site:
        ann = visit(site, "/")
        ann.get_by_label("Size").select_option("intermediate")
        ann.get_by_role("combobox", name="Board").select_option("hex")
        ann.get_by_label("Lives").fill("3")
        ann.get_by_label("No guessing").check()
        ann.get_by_role("button", name="Play", exact=True).click()
        cell(ann, 15, 15).click(button="right")
        bob = visit(site, ann.url.removeprefix(site.url))
        shows(bob, 15, 15, "flagged")
        cell(bob, 8, 8).click()
        shows(ann, 8, 8, "empty")
        expect(ann.locator("#players")).to_have_text("2")
        expect(ann.locator("#lives")).to_have_text("3")

        site.kill()
        expect(ann.get_by_role("status")).to_contain_text("Reconnecting")
        site.start()
        for page in (ann, bob):
            expect(page.get_by_role("status")).to_be_empty()
            shows(page, 8, 8, "empty")
        ann.get_by_role("button", name="Undo").click()
        shows(bob, 8, 8, "covered")
        shows(bob, 15, 15, "flagged")


def test_friends_go_on_to_the_next_game_together(visit, site):
    ann, bob = two_in(visit, site, site.new_game(game_on(BOARD, HexTopology)))

    def follow():
        next_game(bob).click()
        for page in bob, ann:
            expect(page.get_by_role("gridcell", name="covered")).to_have_count(15)
            expect(page.locator("#players")).to_have_text("2")
            expect(page.locator("#rules")).to_contain_text("3×5 hexagons, 3 mines")
        assert ann.url == bob.url

    cell(ann, 0, 2).click()
    button(ann, "Same board").click()
    follow()
    cell(ann, 0, 2).click()
    says(bob, "Game over")
    button(ann, "Play again").click()
    follow()
    says(bob, "Open a cell to begin")
    cell(ann, 0, 0).click(button="right")
    ann.get_by_role("link", name="New").click()
    ann.get_by_label("Referee").select_option("fair")
    button(ann, "Play").click()
    follow()
    expect(bob.locator("#rules")).to_have_text("3×5 hexagons, 3 mines, fair referee")


def test_there_is_one_next_game_after_a_reload_and_a_restart(visit, tmp_path):
    with Site(tmp_path / "games.sqlite3") as site:
        ann, bob = two_in(visit, site, first := site.new_game(game_on(BOARD)))
        cell(ann, 0, 2).click()
        button(ann, "Same board").click()
        says(ann, "the first cell is a guess")
        site.kill()
        site.start()
        bob.reload()
        expect(next_game(bob)).to_have_text("Next game: 3×5 squares, 3 mines")
        expect(button(bob, "Play again")).to_be_hidden()
        next_game(bob).click()
        expect(bob).to_have_url(ann.url)

        bob.goto(site.url + first)
        with site.join(first):
            expect(bob.locator("#players")).to_have_text("2")
        bob.get_by_role("link", name="New").click()
        button(bob, "Play").click()
        expect(bob.locator("#choices .error")).to_contain_text("already has a next one")
        button(bob, "Play").click()
        next_game(ann).click()
        expect(bob.locator("#players")).to_have_text("2")


def test_clicks_a_moment_after_a_friends_are_dropped(visit, site):
    """Bob's clock stands still but for the gaps, so they hold on a busy machine too."""
    address = site.new_game(preset="expert", referee="cruel")
    ann, bob = visit(site, address), visit(site, address, stop_time)
    expect(bob.locator("#players")).to_have_text("2")

    cell(ann, 15, 29).click(button="right")
    shows(bob, 15, 29, "flagged")
    bob.clock.run_for(100)
    cell(bob, 15, 29).click(button="right")
    cell(ann, 2, 2).click()
    expect(cell(bob, 2, 2)).to_have_attribute("data-look", "open")
    bob.clock.run_for(400)
    cell(bob, 15, 27).click()
    expect(bob.locator("#notice")).to_contain_text("your click was dropped")
    button(ann, "Undo").click()
    shows(bob, 2, 2, "covered")
    bob.clock.run_for(50)
    button(bob, "Undo").click()
    expect(bob.locator("#notice")).to_contain_text("your undo was dropped")
    shows(bob, 15, 29, "flagged")

    bob.clock.run_for(500)
    time.sleep(0.5)  # for the server's clock
    button(bob, "Undo").click()
    shows(ann, 15, 29, "covered")


def test_clicks_just_after_a_reconnect_are_dropped(visit, tmp_path):
    """Bob's clock stands still from when he is back, so it stays just after."""
    with Site(tmp_path / "games.sqlite3") as site:
        address = site.new_game(game_on(".*...*..*.", revealed=[(0, 0)], referee=CruelReferee()))
        bob = visit(site, address, stop_time)
        expect(bob.locator("#players")).to_have_text("1")
        site.kill()
        says(bob, "Reconnecting")
        site.start()
        with site.join(address) as ann:
            ann.play([0, 2])
            ann.play([0, 1], "right")
        bob.clock.run_for(300)
        shows(bob, 0, 1, "flagged")
        cell(bob, 0, 1).click(button="right")
        cell(bob, 0, 9).click()
        expect(bob.locator("#notice")).to_contain_text("your click was dropped")
        button(bob, "Undo").click()
        expect(bob.locator("#notice")).to_contain_text("your undo was dropped")
        cell(bob, 0, 3).click()  # this one is provably safe
        shows(bob, 0, 3, "empty")
        shows(bob, 0, 1, "flagged")


def test_a_hint_that_got_no_answer_does_not_make_a_friends_move_the_cursor(visit, site):
    def close_on_a_hint(page_end):
        server_end = page_end.connect_to_server()
        page_end.on_message(
            lambda text: page_end.close() if '"hint"' in text else server_end.send(text)
        )

    address = site.new_game(PAIR)
    bob = visit(site, "/", stop_time)
    bob.route_web_socket("**", close_on_a_hint)
    bob.goto(site.url + address)
    button(bob, "Hint").click()
    says(bob, "Reconnecting")
    bob.clock.run_for(300)
    with site.join(address) as ann:
        ann.hint()
    says(bob, "A is ")
    expect(cell(bob, 0, 0)).to_be_focused()


def test_the_referee_explains_a_win_and_a_loss(visit, site):
    page = visit(site, site.new_game(game_on("..*/...", referee=FairReferee())))
    cell(page, 0, 0).click()
    cell(page, 0, 2).click()  # a fifty-fifty, and the mine
    says(page, "You win!")
    expect(page.locator("#review")).to_contain_text("1 forced, 0 needless. With the fair")

    page.goto(site.url + site.new_game(game_on(BOARD, referee=CruelReferee())))
    cell(page, 0, 0).click()
    cell(page, 1, 4).click()
    says(page, "Game over")
    expect(page.locator("#review")).to_contain_text("a needless guess")
    button(page, "Show").click()
    has_marks(page, ".review .safe", (2, 2))
    expect(cell(page, 2, 2)).to_be_focused()
    button(page, "Undo").click()
    has_marks(page, ".review g")


def test_on_a_laptop_the_result_hides_no_cell(visit, site):
    game = game_on("/".join(["..*.." + "*" * 11] + ["*" * 16] * 15), revealed=[(0, 0)])
    page = visit(site, site.new_game(game), viewport={"width": 1280, "height": 720})
    cell(page, 15, 15).click()
    expect(page.locator("#review")).not_to_be_empty()
    expect(cell(page, 15, 15)).to_be_in_viewport(ratio=1)


def test_invite_gives_the_address_that_friends_need(visit, site):
    address, origin = site.new_game(), "http://192.0.2.7:8000"  # it is only copied
    for origins, copied, words in [([], site.url, "--host 0.0.0.0"), ([origin], origin, origin)]:
        page = visit(site, "/", permissions=["clipboard-read", "clipboard-write"])
        page.route("**/origins", lambda route, _, origins=origins: route.fulfill(json=origins))
        page.goto(site.url + address)
        button(page, "Invite").click()
        expect(page.locator("#notice")).to_contain_text(words)
        assert page.evaluate("navigator.clipboard.readText()") == copied + address


def test_a_friends_mine_undo_and_hint_are_told_and_can_be_found(visit, site):
    ann, bob = two_in(visit, site, site.new_game(game_on("." * 26 + "*.*.")), **PHONE)
    cell(ann, 0, 27).click()
    cell(ann, 0, 28).click()
    says(bob, "A friend opened a mine.")
    has_marks(bob, ".news g", (0, 28))
    expect(cell(bob, 0, 28)).not_to_be_in_viewport()
    button(bob, "Show").click()
    expect(cell(bob, 0, 28)).to_be_in_viewport()
    button(ann, "Undo").click()
    says(bob, "A friend undid a move.")
    button(ann, "Hint").click()
    says(bob, "A friend asked for a hint.")
    says(ann, "A is ")
    expect(ann.locator("#news")).to_be_empty()


# Notes whether the page went into the cache, and whether it had closed its socket by then.
WATCH_LEAVING = """
window.WebSocket = class extends WebSocket {
    constructor(address) {
        window.socket = super(address);
    }
};
onload = () => addEventListener("pagehide", ({ persisted }) => {
    sessionStorage.leaving ??= `${persisted} ${socket.readyState >= WebSocket.CLOSING}`;
});
"""


def test_a_player_who_leaves_is_not_counted_until_back(visit, site):
    ann = visit(site, address := site.new_game(), lambda page: page.add_init_script(WATCH_LEAVING))
    expect(ann.locator("#players")).to_have_text("1")
    with site.join(address) as bob:
        assert bob.next("players")["count"] == 2
        ann.get_by_role("link", name="New").click()
        assert bob.next("players")["count"] == 1
        expect(button(ann, "Play")).to_be_enabled()
        assert ann.evaluate("sessionStorage.leaving") == "true true"
        ann.evaluate("history.back()")
        assert bob.next("players")["count"] == 2


def test_a_silent_connection_is_told_and_its_clicks_are_dropped(visit, site):
    with Relay(site) as relay:
        page = visit(relay, site.new_game(game_on(BOARD)))
        cell(page, 2, 0).click(button="right")
        shows(page, 2, 0, "flagged")
        relay.is_flowing.clear()
        press_keys(page, "End Space")
        says(page, "The connection went silent")
        for name in "Hint", "Undo", "Invite":
            expect(button(page, name)).to_be_disabled()
        relay.is_flowing.set()
        cell(page, 0, 0).click()
        shows(page, 0, 0, "empty")
        shows(page, 2, 4, "covered")
        expect(page.locator("#players")).to_have_text("1")


def test_a_flag_and_an_undo_from_a_page_that_is_behind_are_dropped(visit, site):
    def hide_states_after_the_loss(page_end):
        has_lost = False

        def pass_on(text):
            nonlocal has_lost
            if not (has_lost and '"type":"state"' in text):
                page_end.send(text)
            has_lost |= '"status":"lost"' in text

        page_end.connect_to_server().on_message(pass_on)

    address = site.new_game(game_on(BOARD))
    bob = visit(site, address, lambda page: page.route_web_socket("**", hide_states_after_the_loss))
    cell(bob, 0, 0).click()
    cell(bob, 0, 2).click()
    says(bob, "Game over")
    time.sleep(0.5)  # for Ann to take in the loss
    with site.join(address) as ann:
        ann.send("undo")
        ann.next("state")
        ann.play([0, 2], "right")
    press_keys(bob, "f u")
    expect(bob.locator("#notice")).to_contain_text("your undo was dropped")
    with site.join(address) as ann:
        assert ann.first_state["codes"][0][:3] == [0, 1, -2]


def test_invite_and_copy_leave_the_message_and_need_no_clipboard(visit, site):
    page = visit(site, site.new_game(game := game_on(BOARD)), permissions=["clipboard-write"])
    cell(page, 0, 2).click()
    button(page, "Copy").click()
    expect(page.locator("#notice")).to_contain_text("The code is copied")
    page.evaluate("delete Navigator.prototype.clipboard")  # as on plain HTTP from another machine
    for name, text in ("Invite", page.url), ("Copy", to_code(game)):
        button(page, name).click()
        expect(page.get_by_label("Copy this")).to_have_value(text)
        assert page.evaluate("getSelection().toString()") == text
        button(page, "Done").click()
    says(page, "Game over")
