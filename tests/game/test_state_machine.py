"""Any sequence of calls, against the plain model and a mirror painted from events alone."""

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from sweeplib import (
    Action,
    CellState,
    FirstClickSafePlacer,
    Game,
    GameEnded,
    GameStarted,
    ListenerError,
    Minefield,
    MineHit,
    PlacementRequest,
    RevealRequest,
    SeededPlacer,
    Status,
)
from sweeplib.formats import dumps, loads
from sweeplib.solver import CruelReferee, FairReferee, analyze
from sweeplib.testing import minefields, moves
from tests.boards import Clock
from tests.game.mirror import Mirror
from tests.game.model import Model, State
from tests.shapes import HoledHex
from tests.solver.positions import OwnCell, OwnGrid
from tests.strategies import IS_QUICK, LIVES

FLAG_LIKE = (CellState.FLAGGED, CellState.WRONG_FLAG, CellState.EXPOSED)
IN_A_GROUP = ["moves", "listener", "group", "undo", "redo", "restart", "pause"]


class Shuffling:
    """Moves every mine that it may, before every move."""

    def decide(self, request):
        return analyze(request.grid).sample(request.rng)


class GameMachine(RuleBasedStateMachine):
    @initialize(
        field=minefields() | minefields(st.just(HoledHex(4, 5))),
        placed=st.booleans(),
        lives=LIVES,
        referee=st.sampled_from([None, None, FairReferee(), CruelReferee(), Shuffling()]),
        data=st.data(),
    )
    def begin(self, field, placed, lives, referee, data):
        self.referee = referee
        self.clock, self.topology, start = Clock(), field.topology, State()
        self.placer = SeededPlacer(data.draw(st.integers(0, 9)), FirstClickSafePlacer())
        if placed:
            safe = sorted(set(field.topology) - field.mines)
            revealed = data.draw(st.frozensets(st.sampled_from(safe), max_size=len(safe) - 1))
            flagged = data.draw(st.frozensets(st.sampled_from(list(field.topology)))) - revealed
            exposed = data.draw(st.frozensets(st.sampled_from(list(field.topology)))) & field.mines
            start = State(revealed, flagged - exposed, exposed=exposed)
            given = {"revealed": revealed, "flagged": start.flags, "exposed": exposed}
            game = Game.from_minefield(
                field, **given, clock=self.clock, lives=lives, referee=referee
            )
        else:
            game = Game(
                field.topology,
                field.mine_count,
                placer=self.placer,
                clock=self.clock,
                lives=lives,
                referee=referee,
            )
        self.model = Model(field.topology, field.mines, start, lives)
        self.placed, self.first_click = placed, None
        self.adopt(game)

    def adopt(self, game):
        self.game, self.mirror = game, Mirror(game)

    def expect(self, move):
        """Play a move on the model, laying the mines as the placer and the referee will."""
        opens = move.action is Action.REVEAL and move.position not in self.model.state.flags
        if opens and not self.placed:
            request = PlacementRequest(self.topology, len(self.model.mines), move.position)
            self.model.mines = self.placer.place(request).mines
            self.placed, self.first_click = True, move.position
        if self.referee and (targets := self.model.targets(move)):
            field = Minefield(self.game.topology, self.model.mines)
            cells = [OwnCell(cell, *self.model.look(cell)) for cell in self.topology]
            grid = OwnGrid(field.topology, field.mine_count, cells)
            self.model.mines = self.referee.decide(RevealRequest(grid, field, targets)).mines
        self.model.play(move)

    def play(self, move):
        before, lives, seen = self.model.status, self.model.lives_left, len(self.mirror.heard)
        self.expect(move)
        events, after = getattr(self.game, move.action.value)(move.position), self.model.status
        assert list(events) == self.mirror.heard[seen:]
        assert sum(isinstance(e, GameStarted) for e in events) == (before is Status.READY != after)
        assert sum(isinstance(e, GameEnded) for e in events) == (after.is_over and before != after)
        left = self.model.lives_left
        assert [e.lives_left for e in events if isinstance(e, MineHit)] == [left] * (
            0 < left < lives
        )

    @rule(data=st.data())
    def any_move(self, data):
        self.play(data.draw(moves(self.topology)))

    @rule(data=st.data(), count=st.integers(1, 6))
    def moves_that_count(self, data, count):
        """Leave the end of a game first, or most steps would find it over."""
        for _ in range(count):
            if self.game.status.is_over:
                self.call(data.draw(st.sampled_from(["undo", "restart"])))
            self.play(data.draw(moves(self.game)))
            self.the_game_agrees_with_the_model()

    @rule(name=st.sampled_from(["undo", "undo", "redo", "restart", "pause", "resume"]))
    def call(self, name):
        getattr(self.model, name)()
        getattr(self.game, name)()

    @rule(back=st.integers(1, 4), forward=st.integers(1, 4))
    def rewind_and_replay(self, back, forward):
        for name in ["undo"] * back + ["redo"] * forward:
            self.call(name)

    @rule(seconds=st.integers(1, 9))
    def wait(self, seconds):
        self.clock.now += seconds
        self.model.wait(seconds)

    @rule(data=st.data(), raises=st.booleans())
    def move_with_a_meddling_listener(self, data, raises):
        first, reply = data.draw(st.tuples(moves(self.game), moves(self.game)))
        replies, late, seen = [], [], len(self.mirror.heard)

        def meddle(event):
            unsubscribe()
            self.expect(reply)
            replies.append(self.game.play(reply))
            if raises:
                raise RuntimeError

        unsubscribe, stop_late = self.game.subscribe(meddle), self.game.subscribe(late.append)
        self.expect(first)
        try:
            events, failures = self.game.play(first), []
        except ListenerError as error:
            events, failures = error.events, [type(each) for each in error.exceptions]
        unsubscribe()
        stop_late()
        assert len(replies) == bool(events)
        assert failures == [RuntimeError] * (raises and bool(events))
        assert late == self.mirror.heard[seen:] == list(sum(replies, events))

    @rule(data=st.data(), steps=st.lists(st.sampled_from(IN_A_GROUP), min_size=2, max_size=5))
    def group(self, data, steps):
        with self.game.group(), self.model.group():
            for step in steps:
                if step == "moves":
                    self.moves_that_count(data, 2)
                elif step == "listener":
                    self.move_with_a_meddling_listener(data, data.draw(st.booleans()))
                elif step == "group":
                    self.group(data, ["moves"])
                else:
                    self.call(step)

    def save_and_load(self):
        data = dumps(self.game)
        self.clock.now += 1000  # the time that a save lies on the disk does not count
        own = self.topology if isinstance(self.topology, HoledHex) and self.placed else None
        referee = self.referee if isinstance(self.referee, Shuffling) else None
        self.adopt(loads(data, topology=own, clock=self.clock, referee=referee))
        assert dumps(self.game) == data

    @rule()
    def go_on_with_a_copy(self):
        original = self.game
        self.adopt(original.copy())
        original.restart()

    @invariant()
    def the_game_agrees_with_the_model(self):
        game, model = self.game, self.model
        looks = [(c.position, c.state, c.adjacent_mines) for c in game.grid]
        assert looks == [(cell, *model.look(cell)) for cell in self.topology]
        flags = sum(state in FLAG_LIKE for _, state, _ in looks)
        assert game.flags_left == len(model.mines) - flags
        assert (game.status, game.is_paused) == (model.status, model.paused)
        assert (game.lives, game.lives_left) == (model.lives, model.lives_left)
        assert game.restart_count == model.restart_count
        assert (game.elapsed, game.undo_count) == (model.elapsed, model.undo_count)
        assert list(game.history) == model.turns
        assert (game.can_undo, game.can_redo) == (bool(model.past), bool(model.future))
        assert (game.minefield is not None, game.first_click) == (self.placed, self.first_click)
        assert not self.placed or game.minefield.mines == model.mines

    @invariant()
    def the_mirror_shows_the_game(self):
        assert self.mirror.shows(self.game)


class SavingMachine(GameMachine):
    """The same, with the game saved and loaded between every two steps."""

    @invariant()
    def a_save_changes_nothing(self):
        self.the_mirror_shows_the_game()
        self.save_and_load()
        self.the_game_agrees_with_the_model()


TestGameMachine = GameMachine.TestCase
TestSavingMachine = SavingMachine.TestCase
TestSavingMachine.settings = settings(max_examples=8) if IS_QUICK else settings()
