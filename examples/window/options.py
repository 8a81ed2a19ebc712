"""The switches of the View and Mouse menus that a board and its pointer obey."""

from collections.abc import Callable
from functools import partial

from sweeplib.controls import Assist
from sweeplib.solver import CruelReferee
from tkinter_board import BoardWidget
from window.menus import Menus

AUTOMATIC_CHORDS = "Automatic chords (not with a cruel referee)"


class Options:
    def __init__(self, menus: Menus, changed: Callable[[], object]) -> None:
        self._fades = menus.switch("View", "Fade finished numbers", changed)
        self._mouse = menus.add("Mouse")
        switch = partial(menus.switch, "Mouse", changed=changed)
        self._click_chords = switch("One click chords")
        self._flag_chords = switch("Right click on a number flags")
        self._question_marks = switch("Question marks")
        self._mouse.add_separator()
        self._assists = {
            Assist.FLAGS: switch("Automatic flags"),
            Assist.CHORDS: switch(AUTOMATIC_CHORDS),
        }

    def apply(self, board: BoardWidget) -> None:
        # It would punish the chord that follows a flag which is right, but not yet proved.
        is_cruel = isinstance(board.game.referee, CruelReferee)
        self._mouse.entryconfigure(AUTOMATIC_CHORDS, state="disabled" if is_cruel else "normal")
        if is_cruel:
            self._assists[Assist.CHORDS].set(False)
        board.pointer.assist = Assist(sum(a.value for a, on in self._assists.items() if on.get()))
        board.pointer.question_marks = self._question_marks.get()
        board.pointer.flag_chords = self._flag_chords.get()
        board.click_chords = self._click_chords.get()
        board.fades = self._fades.get()
        board.paint()
