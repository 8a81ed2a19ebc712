"""A picture of a game that is painted from its events alone."""

from sweeplib import MineHit, PauseChanged


class Mirror:
    def __init__(self, game):
        self.cells = {cell.position: cell for cell in game.grid}
        self.status, self.paused, self.heard = game.status, game.is_paused, []
        game.subscribe(self.paint)

    def shows(self, game):
        return (list(self.cells.values()), self.status, self.paused) == (
            list(game.grid),
            game.status,
            game.is_paused,
        )

    def paint(self, event):
        self.heard.append(event)
        self.status = event.status
        assert len(event.cells) == len(list(event.cells))
        for cell in event.cells:
            assert self.cells[cell.position] != cell, "each cell is reported once, if it changed"
            self.cells[cell.position] = cell
        if isinstance(event, MineHit):
            assert tuple(cell.position for cell in event.cells) == event.exploded
        if isinstance(event, PauseChanged):
            assert event.paused != self.paused
            self.paused = event.paused
