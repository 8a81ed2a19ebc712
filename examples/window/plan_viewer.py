"""A window that plays the shortest way that was found to clear a layout."""

import tkinter as tk
from collections import Counter
from collections.abc import Sequence

import attrs

from sweeplib import Action, Game, Move, Turn
from sweeplib.replay import Replay
from window.marks import GREEN, Mark
from window.playback import Playback

PACE = 0.5  # seconds for each click
VERBS = {Action.REVEAL: "open", Action.FLAG: "flag", Action.CHORD: "chord"}


class PlanViewer(Playback):
    def __init__(self, parent: tk.Misc, recorded: Replay, plan: Sequence[Move]) -> None:
        game = Game.from_minefield(recorded.minefield)
        for move in plan:
            game.play(move)
        turns = tuple(Turn(move=move, elapsed=PACE * n) for n, move in enumerate(plan, start=1))
        timed = attrs.evolve(Replay.of(game), turns=turns, duration=PACE * len(turns))
        super().__init__(parent, timed)
        self.title("Fewest clicks")
        yours = f", against {recorded.clicks.total} in the replay" if recorded.clicks else ""
        self.conclusion["text"] = f"Fewest clicks found: {len(plan)}{yours}"
        counts = Counter(move.action for move in plan)
        kinds = ", ".join(f"{counts[action]} to {verb}" for action, verb in VERBS.items())
        self.about["text"] = f"{kinds}.\nThe plan knows where the mines are."
        self.toggle()

    def annotate(self) -> None:
        """Ring the next click."""
        turns = self.replay.turns
        if self.played < len(turns):
            move = turns[self.played].move
            self.marks.show({move.position: Mark(GREEN)})
            self.footer.say(f"Click {self.played + 1} of {len(turns)}: {VERBS[move.action]}")
        else:
            self.footer.say("Cleared.", GREEN)
