"""Many games of Cheat at once, compiled by Numba, under the rules that Master covers.

All tables move in step: every seat on turn plays, then every other seat answers. A finished game
is dealt again at once, to a line-up drawn at random. Scripted seats decide in here. For the rest,
`ask` gives observations, `choose` takes the decisions, and `advance` carries them out.

A chair is one seat of one table, numbered `table * MOST_SEATS + seat`.
"""

from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from idoubtit.bots.master import MOST_SEATS, moves, observation
from idoubtit.bots.master import memory as remembering
from idoubtit.bots.master.memory import COPIES, RANKS, Cards, Memory, no_cards
from idoubtit.bots.master.network import Floats
from idoubtit.lab.training import hidden, scripted
from idoubtit.lab.training.compiling import allow_compiling, compiled, record_type

allow_compiling(remembering, moves, observation, hidden, scripted)

MOST_TURNS = 200
"""A game that lasts longer is given up, and nobody wins it."""
NOBODY = -1
EMPTY, SCRIPTED, LEARNER = -2, -1, 0
"""Who sits in a chair. Numbers above these are frozen networks."""

Records: TypeAlias = Any
"""An array of NumPy records, which compiled code reads as it would the dataclass."""
Numbers: TypeAlias = NDArray[np.int64]


@dataclass(slots=True)
class _Table:
    lineup: int = 0
    caller: int = 0
    """Who called the latest play. Like the next two fields, it outlives a new deal."""
    ended: bool = False
    winner: int = 0
    play: Cards = field(default_factory=no_cards)
    pile: Cards = field(default_factory=no_cards)


class Lineups(NamedTuple):
    """Who may sit down together, by line-up and seat. Empty seats come last."""

    players: Numbers
    habits: Records


class Questions(NamedTuple):
    """The decisions that one player has to make now, a row each."""

    chairs: Numbers
    observations: Floats
    allowed: NDArray[np.bool_]


class Simulator:
    def __init__(self, tables: int, lineups: Lineups, rng: Generator) -> None:
        self.lineups = lineups
        self.tables: Records = np.zeros(tables, record_type(_Table))
        self.memories: Records = np.zeros((tables, MOST_SEATS), record_type(Memory))
        self.games = np.zeros(len(lineups.players), np.int64)
        """How many games each line-up has played; `wins` counts those won by its seat 0."""
        self.wins = np.zeros_like(self.games)
        self._choices = np.zeros((tables * MOST_SEATS, 2), np.int64)
        self._rng = rng
        self._answering = False
        self._deal(np.arange(tables))

    def ask(self, player: int) -> Questions:
        chairs = _waiting(self.tables, self.memories, self.lineups.players, player)
        observations = np.zeros((len(chairs), observation.OBSERVATION_SIZE), np.float32)
        allowed = np.zeros((len(chairs), moves.CHOICES), np.bool_)
        _observe(self.memories.ravel(), chairs, observations, allowed)
        return Questions(chairs, observations, allowed)

    def reveal(self, chairs: Numbers) -> Floats:
        """What those chairs cannot see. It is for the critic alone."""
        out = np.zeros((len(chairs), hidden.HIDDEN_SIZE), np.float32)
        _reveal(self.tables, self.memories, self.lineups.players, chairs, out)
        return out

    def choose(self, chairs: Numbers, choices: Numbers) -> None:
        """Take a move and a lead for each chair."""
        self._choices[chairs] = choices

    def advance(self) -> None:
        """Make the plays, or else settle them."""
        tables, memories, choices = self.tables, self.memories, self._choices
        chairs = _waiting(tables, memories, self.lineups.players, SCRIPTED)
        _follow_habits(tables, memories, self.lineups.habits, chairs, choices, self._rng)
        if self._answering:
            _settle(tables, memories, choices, self._rng)
            ended = np.flatnonzero(tables["ended"])
            np.add.at(self.games, tables["lineup"][ended], 1)
            np.add.at(self.wins, tables["lineup"][ended], tables["winner"][ended] == 0)
            self._deal(ended)
        else:
            _play(tables, memories, choices)
        self._answering = not self._answering

    def _deal(self, which: Numbers) -> None:
        lineups = self._rng.integers(len(self.games), size=len(which))
        seats = (self.lineups.players[lineups] != EMPTY).sum(axis=1)
        pack = np.arange(RANKS * COPIES) % RANKS
        packs = self._rng.permuted(np.tile(pack, (len(which), 1)), axis=1)
        self.tables["lineup"][which] = lineups
        self.tables["pile"][which] = 0
        self.memories.view(np.uint8)[which] = 0
        _deal(self.memories, which, seats, self._rng.integers(seats), packs)


@compiled
def _deal(
    memories: Records, which: Numbers, seats: Numbers, first: Numbers, packs: Numbers
) -> None:
    for index, table in enumerate(which):
        hands: Any = np.zeros((seats[index], RANKS), np.int8)
        counts: Any = np.zeros(seats[index], np.int8)
        for place, rank in enumerate(packs[index]):
            seat = (first[index] + place) % seats[index]
            hands[seat, rank] += 1
            counts[seat] += 1
        for seat in range(seats[index]):
            remembering.note_deal(memories[table, seat], seat, hands[seat], counts, first[index])


@compiled
def _waiting(tables: Records, memories: Records, players: Numbers, player: int) -> Numbers:
    chairs, found = np.empty(memories.size, np.int64), 0
    for table in range(len(tables)):
        memory = memories[table, 0]
        for seat in range(memory.seats):
            acts = (seat == memory.turn) != (memory.claim > 0)
            if acts and players[tables[table].lineup, seat] == player:
                chairs[found] = table * MOST_SEATS + seat
                found += 1
    return chairs[:found]


@compiled
def _observe(memories: Records, chairs: Numbers, out: Floats, allowed: NDArray[np.bool_]) -> None:
    for row, chair in enumerate(chairs):
        observation.observe(memories[chair], out[row])
        moves.mark_choices(memories[chair], allowed[row])


@compiled
def _reveal(
    tables: Records, memories: Records, players: Numbers, chairs: Numbers, out: Floats
) -> None:
    for row, chair in enumerate(chairs):
        index, me = divmod(chair, MOST_SEATS)
        table, memory = tables[index], memories[index, me]
        hidden.describe_pile(memory, table.pile, table.play, out[row])
        for after in range(memory.seats - 1):
            seat = observation.rival(memory, after)
            is_scripted = players[table.lineup, seat] == SCRIPTED
            hidden.describe_rival(memories[index, seat], is_scripted, after, out[row])


@compiled
def _follow_habits(
    tables: Records,
    memories: Records,
    habits: Records,
    chairs: Numbers,
    choices: Numbers,
    rng: Generator,
) -> None:
    for chair in chairs:
        table, seat = divmod(chair, MOST_SEATS)
        memory, its_habits = memories[table, seat], habits[tables[table].lineup, seat]
        if memory.claim:
            choices[chair, 0] = scripted.choose_answer(its_habits, memory, rng)
        else:
            choices[chair, 0], choices[chair, 1] = scripted.choose_play(its_habits, memory, rng)


@compiled
def _play(tables: Records, memories: Records, choices: Numbers) -> None:
    for index, table in enumerate(tables):
        player = memories[index, 0].turn
        memory, chair = memories[index, player], index * MOST_SEATS + player
        move = choices[chair, 0]
        moves.pick_cards(memory, move, choices[chair, 1], table.play)
        for rank in range(RANKS):
            table.pile[rank] += table.play[rank]
        count = moves.TRUE_CARDS[move] + moves.FALSE_CARDS[move]
        for seat in range(memory.seats):
            remembering.note_claim(memories[index, seat], count)
        remembering.note_own_cards(memory, table.play)


@compiled
def _settle(tables: Records, memories: Records, choices: Numbers, rng: Generator) -> None:
    for index, table in enumerate(tables):
        memory = memories[index, 0]
        player, callers = memory.turn, 0
        table.caller = NOBODY
        for seat in range(memory.seats):
            if seat != player and choices[index * MOST_SEATS + seat, 0] == moves.CALL:
                callers += 1
                if rng.random() * callers < 1:  # gives each of several callers an equal chance
                    table.caller = seat
        for seat in range(memory.seats):
            if callers:
                remembering.note_call(memories[index, seat], table.caller, table.play, table.pile)
            else:
                remembering.note_stood(memories[index, seat])
        if callers:
            for rank in range(RANKS):
                table.pile[rank] = 0
        table.winner = NOBODY if memory.counts[player] else player
        table.ended = table.winner != NOBODY or memory.turns >= MOST_TURNS
