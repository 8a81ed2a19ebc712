"""A pause that hides the board, so that nobody can think with the clock stopped."""

from tkinter import ttk

from sweeplib import Event, Status
from tkinter_board import SHADOW, BoardWidget


class PauseScreen(ttk.Label):
    """It covers the board, and takes its keys and clicks."""

    def __init__(self, board: BoardWidget) -> None:
        super().__init__(board.master, text="Paused\n\nClick or press P to go on.", anchor="center")
        self.configure(justify="center", font=("Helvetica", 14, "bold"))
        self.configure(background=SHADOW, foreground="white")
        self._board = board
        for sequence in "<ButtonRelease-1>", "<space>", "<Return>", "<Escape>":
            self.bind(sequence, lambda _: self.resume())
        unsubscribe = board.game.subscribe(self._follow)
        self.bind("<Destroy>", lambda _: unsubscribe())

    def toggle(self) -> None:
        if self.winfo_manager():
            self.resume()
        elif self._board.game.status is Status.PLAYING:
            self._board.cancel()
            self._board.game.pause()
            self.place(relwidth=1, relheight=1)
            self.focus_set()

    def resume(self) -> None:
        if self.winfo_manager():
            self.place_forget()
            self._board.focus_set()
            self._board.game.resume()

    def _follow(self, _event: Event) -> None:
        """A command that ends the pause, such as an undo or a restart, shows the board too."""
        if not self._board.game.is_paused:
            self.resume()
