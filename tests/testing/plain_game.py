"""Minesweeper as a student would write it, with slips that can be switched on by name."""

from itertools import takewhile

from sweeplib import Action, Status

STEPS = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]
SIDES = [step for step in STEPS if not all(step)]
SHARED_FLAGS = set()


class PlainGame:
    def __init__(self, minefield, slip):
        self.rows, self.cols = minefield.topology.rows, minefield.topology.cols
        self.mines, self.slip = set(minefield.mines), slip
        self.opened, self.flags, self.status = {}, set(), Status.READY
        self.safe_left = self.rows * self.cols - len(self.mines)
        self.flags_left, self.once_flagged, self.skipped = len(self.mines), set(), set()
        if slip == "games share their flags":
            self.flags = SHARED_FLAGS

    def around(self, cell, steps=STEPS):
        rows = min(self.rows, self.cols) if self.slip == "cols for rows" else self.rows
        cols = min(self.rows, self.cols) if self.slip == "rows for cols" else self.cols
        cells = [(cell[0] + down, cell[1] + right) for down, right in steps]
        return [(row, col) for row, col in cells if 0 <= row < rows and 0 <= col < cols]

    def number(self, cell):
        around = self.around(cell)
        match self.slip:
            case "count misses a corner":
                around = self.around(cell, STEPS[:-1])
            case "count wraps at index -1":
                cells = [(cell[0] + down, cell[1] + right) for down, right in STEPS]
                around = [(r % self.rows if r < 0 else r, c) for r, c in cells]
            case "count skips row 0":
                around = [other for other in around if other[0] > 0]
            case "count skips flagged mines":
                around = set(around) - self.flags
            case "count skips the last column":
                around = [other for other in around if other[1] < self.cols - 1]
            case "count wraps to the next row":
                at = cell[0] * self.cols + cell[1]
                around = {divmod(at + down * self.cols + right, self.cols) for down, right in STEPS}
            case "count swaps row and column":
                around = [(col, row) for row, col in around]
            case "count stops at 7":
                return min(7, len(self.mines.intersection(around)))
            case "count keys cells by their digits":
                keys = {f"{row}{col}" for row, col in self.mines}
                return sum(f"{row}{col}" in keys for row, col in around)
        return sum(other in self.mines for other in around)

    def play(self, move):
        goes_on = {"moves after a loss": Status.LOST, "moves after a win": Status.WON}
        unguarded = {"chords after the end": Action.CHORD, "flags undo a loss": Action.FLAG}
        if self.status.is_over and goes_on.get(self.slip) is not self.status:
            if self.slip == "raises after the end":
                raise ValueError("the game is over")
            if unguarded.get(self.slip) is not move.action:
                return
        {Action.REVEAL: self.reveal, Action.CHORD: self.chord}.get(move.action, self.toggle)(
            tuple(move.position)
        )

    def reveal(self, cell):
        if cell in self.opened:
            if self.slip == "an open cell counts again":
                self.safe_left -= 1
                self.check_win()
            if self.slip == "reveal chords":
                self.chord(cell)
            return None
        if self.slip == "the first click clears the flags" and not self.opened:
            self.flags &= {cell}
        if self.slip == "a cell that a flood skipped never opens" and cell in self.skipped:
            return None
        if self.slip == "a mine beside a mine is counted over" and self.number(cell):
            self.mines.discard(cell)
        if self.slip == "a flag protects only safe cells" and cell in self.mines:
            self.flags.discard(cell)
        if self.slip == "a flag protects only mines" and cell not in self.mines:
            self.flags.discard(cell)
        if self.slip == "reveal takes a flag off" and cell in self.flags:
            return self.flags.remove(cell)
        if self.slip == "the first click never loses" and not self.opened and cell in self.mines:
            return None
        if cell not in self.flags:
            is_first = not self.opened
            self.open_all([cell])
            if self.slip == "no win by the first click" and is_first:
                return None
            if self.slip != "no win by a flood" or self.opened.get(cell):
                self.check_win()

    def open_all(self, cells, floods=True):
        if self.mines.intersection(cells):
            if self.slip == "exits at a loss":
                raise SystemExit
            self.status = Status.LOST
            self.safe_left -= self.slip == "a mine counts as opened"
        waiting = [cell for cell in cells if cell not in self.mines]
        while waiting:
            if (cell := waiting.pop()) in self.opened:
                self.safe_left -= self.slip == "flood counts a cell twice"
                continue
            self.opened[cell] = self.number(cell)
            self.safe_left -= 1
            if floods and not self.opened[cell]:
                spread = self.spread(cell)
                if self.slip == "recursive flood":
                    for other in spread:
                        self.open_all([other])
                elif self.slip != "flood stops at 300 cells" or len(self.opened) < 300:
                    waiting += [other for other in spread if other not in self.opened]

    def spread(self, zero):
        around = self.around(zero, SIDES if self.slip == "flood goes four ways" else STEPS)
        self.skipped |= self.flags.intersection(around)
        match self.slip:
            case "flood skips column 0":
                around = [cell for cell in around if cell[1] > 0]
            case "flood wraps at index -1":
                around += [(zero[0], self.cols - 1)] * (zero[1] == 0)
                around = [cell for cell in around if cell not in self.mines]
            case "flood gives up at a flag":
                return list(takewhile(lambda cell: cell not in self.flags, around))
            case "flood takes flags off":
                flags, self.flags = self.flags, self.flags.difference(around)
                return [cell for cell in around if cell not in flags]
            case "flood opens flags":
                return around
            case "flood opens only zeros":
                return [c for c in around if c not in self.flags and not self.number(c)]
            case "flood avoids old flags":
                return [c for c in around if c not in self.once_flagged]
            case "flood passes under flags":
                under = [c for c in around if c in self.flags and not self.number(c)]
                around += [beyond for c in under for beyond in self.around(c)]
        return [cell for cell in around if cell not in self.flags]

    def toggle(self, cell):
        if cell in self.opened and self.slip == "a flag covers an open cell":
            del self.opened[cell]
        if cell in self.opened and self.slip != "flags on open cells":
            return
        if self.slip == "no flag before the first click" and not self.opened:
            return
        if cell in self.flags:
            if self.slip != "flags stay":
                self.flags.remove(cell)
            self.flags_left += self.slip != "flags are not given back"
        elif self.flags_left > (self.slip == "one flag too few"):
            self.flags.add(cell)
            self.once_flagged.add(cell)
            self.flags_left -= 1
        if self.slip == "flags win" and self.flags == self.mines:
            self.status = Status.WON
        if self.slip == "any flags win" and not self.flags_left:
            self.status = Status.WON
        if self.slip == "flags undo a loss" and self.status is Status.LOST:
            self.status = Status.PLAYING
        if self.slip == "flags count as open" and self.safe_left == len(self.flags - self.mines):
            self.status = Status.WON

    def chord(self, cell):
        if cell not in self.opened and self.slip != "chord on a closed cell":
            return
        around, number = set(self.around(cell)), self.number(cell)
        flags = around & (
            self.once_flagged if self.slip == "chord counts old flags" else self.flags
        )
        if self.slip == "chord counts flags four ways":
            flags &= set(self.around(cell, SIDES))
        if self.slip == "chord counts every flag":
            flags = self.flags
        allowed = {
            "chord does nothing": False,
            "chord counts no flags": True,
            "chord with too many flags": len(flags) >= number,
            "chord with too few flags": 0 < len(flags) <= number,
            "chord only with right flags": flags == around & self.mines,
            "chord only up to a 4": len(flags) == number < 5,
            "chord when the closed cells are the mines": number
            in (len(flags), len(around - self.opened.keys())),
        }
        if not allowed.get(self.slip, len(flags) == number):
            return
        was_open = set(self.opened)
        targets = {
            "chord opens flags": around,
            "chord spares mines": around - self.flags - self.mines,
            "chord goes four ways": set(self.around(cell, SIDES)) - self.flags,
            "chord opens one cell": sorted(around - self.flags - self.opened.keys())[:1],
        }
        self.open_all(
            targets.get(self.slip, around - self.flags), self.slip != "chord never floods"
        )
        last = max(around - self.flags - was_open, default=None)
        if self.slip == "chord forgets a loss" and last in self.opened:
            self.status = Status.PLAYING
        if self.slip != "no win by a chord":
            self.check_win()

    def check_win(self):
        won = {
            "wins a cell early": self.safe_left <= 1,
            "a win needs flags": not self.safe_left and self.flags == self.mines,
            "a win needs no flags": not self.safe_left and not self.flags,
            "a win takes the board for a square": len(self.opened) + len(self.mines)
            == self.rows**2,
            "a reveal wins once the mines are flagged": not self.safe_left
            or self.flags == self.mines,
        }
        forgets = "moves after a loss", "chords after the end", "a mine counts as opened"
        may_win = self.status is not Status.LOST or self.slip in forgets
        if may_win and won.get(self.slip, not self.safe_left):
            self.status = Status.WON


def player(slip=None):
    def play(minefield, moves):
        game = PlainGame(minefield, slip)
        for move in moves:
            game.play(move)
        return game.status, game.opened

    return play
