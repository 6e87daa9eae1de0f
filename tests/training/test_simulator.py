"""The simulator is held to the real engine: each of its games is played again there, in step."""

from collections import Counter

import numpy as np
import pytest

from idoubtit import Accept, Call, Card, Game, Play, Rank, Rules, Suit
from idoubtit.bots.master import MOST_SEATS
from idoubtit.bots.master.evidence import INPUTS, describe_habits
from idoubtit.bots.master.memory import MasterMemory, from_hand
from idoubtit.bots.master.moves import ACCEPT, CALL, CHOICES, MOVES, mark_choices, move_of
from idoubtit.bots.master.observation import observe
from idoubtit.bots.series import Onlooker, Series
from idoubtit.lab.training import simulator as simulating
from idoubtit.lab.training.league import draw_lineups
from idoubtit.lab.training.schedule import Curriculum, Opponents
from idoubtit.lab.training.simulator import LEARNER, NOBODY, Simulator


@pytest.fixture(autouse=True)
def few_lineups(monkeypatch):
    monkeypatch.setattr("idoubtit.lab.training.league.LINEUPS", 100)
    monkeypatch.setattr(simulating, "SERIES", {1: 0.2, 2: 0.8})


def simulator_of(tables, seats, opponents, seed=0):
    rng = np.random.default_rng(seed)
    lineups, _ = draw_lineups(Curriculum(opponents, {seats: 1}, (0, 0), (0, 0)), 1, rng)
    lineups.players[lineups.players > LEARNER] = LEARNER
    return Simulator(tables, lineups, rng)


def random_choices(allowed, rng):
    """Any allowed choice, with calls rare enough and true plays common enough to finish."""
    odds = rng.random(allowed.shape)
    odds[:, [ACCEPT, *(move_of(true, 0) for true in range(1, 5))]] *= 4
    odds *= allowed
    return np.stack([odds[:, :MOVES].argmax(1), odds[:, MOVES:].argmax(1)], axis=1)


class Twin:
    """The engine's copy of the game at one of the simulator's tables."""

    def __init__(self, tallies, rules, series):
        suits = [iter(Suit) for _ in Rank]
        hands = [
            [
                Card(Rank.ACE.shifted(rules.step * number), next(suits[number]))
                for number, count in enumerate(tally["hand"])
                for _ in range(count)
            ]
            for tally in tallies[: rules.players]
        ]
        self.game = Game(rules, hands=hands, first=int(tallies[0]["turn"]))
        self.memories = [None] * len(hands)
        self.series, self.chosen_opening = series, tallies[0]["chosen_opening"]
        self.onlooker = Onlooker(self.game.view(0), series.conduct_of(range(len(hands))))
        dealt = Game(rules, seed=0, first=self.game.first)
        assert list(map(len, hands)) == list(map(len, dealt.hands))

    def sees(self, seat):
        assert seat in self.game.waiting
        self.memories[seat] = MasterMemory.at(self.game.view(seat), self.memories[seat])
        tally = self.memories[seat].tally
        tally.chosen_opening = self.chosen_opening
        observation, allowed = [0.0] * INPUTS, [False] * CHOICES
        observe(tally, observation)
        describe_habits(tally, self.onlooker.update(self.game.public_view()), observation)
        mark_choices(tally, allowed)
        return observation, allowed

    def follow(self, table):
        game = self.game
        if not game.claim:
            view = game.view(game.turn)
            cards = from_hand(table["play"].tolist(), view, Rank.ACE)
            assert len(cards) == table["play"].sum()
            game.apply(game.turn, Play(cards, view.ranks[0]))
        elif table["caller"] != NOBODY:
            game.apply(int(table["caller"]), Call())
        else:
            for seat in game.waiting:
                game.apply(seat, Accept())

    def agrees_with(self, table, tallies):
        game = self.game
        assert not game.over
        counted = MasterMemory(game.view(0)).counted
        assert table["pile"].tolist() == counted(game.pile)
        for hand, tally in zip(game.hands, tallies, strict=False):
            assert tally["hand"].tolist() == counted(hand)
            assert tuple(tally["counts"][: game.rules.players]) == game.public_view().counts


@pytest.mark.parametrize("sequence", ["up", "down"])
@pytest.mark.parametrize("seats", [3, 4, 5, 6])
def test_games_and_observations_match_the_engine_move_for_move(seats, sequence):
    rules, rng = Rules(players=seats, sequence=sequence), np.random.default_rng(seats)
    opponents = {Opponents.ITSELF: 0.3, Opponents.MIXED: 0.7}
    simulator = simulator_of(6, seats, opponents, seed=seats + len(sequence))
    twins = [Twin(tallies, rules, Series()) for tallies in simulator.tallies]
    wins = []
    for _ in range(300):
        chairs, observations, allowed = simulator.ask(LEARNER)
        seen = [twins[chair // MOST_SEATS].sees(int(chair % MOST_SEATS)) for chair in chairs]
        assert np.allclose(observations.ravel(), np.ravel([one for one, _ in seen]), atol=1e-4)
        assert allowed.tolist() == [one for _, one in seen]
        simulator.choose(chairs, random_choices(allowed, rng))
        rematches = simulator.tables["rematches"].copy()
        simulator.advance()
        for index, (table, tallies) in enumerate(
            zip(simulator.tables, simulator.tallies, strict=True)
        ):
            game, series = twins[index].game, twins[index].series
            twins[index].follow(table)
            if table["ended"] and not game.claim:
                assert game.places == (table["winner"],)
                wins.append(game.places == (0,))
                series.add(range(seats), game.public_view())
                is_rematch = rematches[index] > 0
                twins[index] = Twin(tallies, rules, series if is_rematch else Series())
            twins[index].agrees_with(table, tallies)
    assert simulator.games.sum() == len(wins) > 2
    assert simulator.wins.sum() == sum(wins)


def answer(simulator, move_for_seat):
    chairs = simulator.ask(LEARNER).chairs
    simulator.choose(chairs, [(move_for_seat(chair % MOST_SEATS), 0) for chair in chairs])
    simulator.advance()


def bluff_with_one_card(simulator):
    chairs = simulator.ask(LEARNER).chairs
    simulator.choose(chairs, [move_of(0, 1), 1])
    simulator.advance()
    return chairs % MOST_SEATS


def test_each_of_several_callers_is_as_likely_to_count():
    simulator = simulator_of(3000, 5, {Opponents.ITSELF: 1})
    players = bluff_with_one_card(simulator)
    answer(simulator, lambda seat: ACCEPT if seat == 2 else CALL)
    callers = Counter(simulator.tables["caller"][players == 0].tolist())
    assert callers.keys() == {1, 3, 4}
    assert min(callers.values()) > 0.8 * max(callers.values())


def test_a_game_that_goes_on_too_long_is_given_up():
    simulator = simulator_of(1, 3, {Opponents.ITSELF: 1})
    for _ in range(simulating.MOST_TURNS):
        assert not simulator.games.any()
        bluff_with_one_card(simulator)
        answer(simulator, lambda seat: CALL)
    assert simulator.games.sum() == 1
    assert simulator.tables["winner"] == NOBODY


def test_only_the_critic_is_shown_the_other_hands():
    simulator = simulator_of(1, 3, {Opponents.ITSELF: 1})
    chairs, observed, _ = simulator.ask(LEARNER)
    revealed = simulator.hidden_inputs(chairs)
    hands, rivals = simulator.tallies["hand"][0], [seat for seat in range(3) if seat != chairs[0]]
    hands[rivals] = hands[rivals[::-1]]
    assert np.array_equal(simulator.ask(LEARNER).observations, observed)
    assert not np.array_equal(simulator.hidden_inputs(chairs), revealed)
