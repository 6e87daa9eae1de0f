"""The ladder from an ordinary player's chair, on few enough seeded games to be quick."""

from itertools import pairwise

import pytest

from idoubtit import Call, Rules
from idoubtit.bots import LEVELS
from idoubtit.lab.bot_game import BotGame
from idoubtit.lab.panel import TUNING
from tests.bots.scenes import RULE_BASED

GAMES_EACH = 30


def against_two(member, level, seed):
    return BotGame(Rules(), [TUNING[member], *[LEVELS[level].make] * 2], f"{member}:{seed}")


def panel_share(level):
    games = [against_two(member, level, seed) for member in TUNING for seed in range(GAMES_EACH)]
    return sum(game.play().places[0] == 0 for game in games) / len(games)


@pytest.mark.slow
def test_the_panel_wins_less_at_each_step_up():
    shares = [panel_share(level) for level in RULE_BASED]
    assert shares == pytest.approx([0.47, 0.34, 0.23, 0.14], abs=0.06)
    assert all(easier - harder >= 0.04 for easier, harder in pairwise(shares))


@pytest.mark.parametrize("level", RULE_BASED)
def test_a_careful_player_nearly_always_sees_a_call_before_a_last_play(level):
    def is_lively(seed):
        moves = against_two("careful", level, seed).moves()
        return any(view.seat and move == Call() and not view.claim.last for view, move, _ in moves)

    assert sum(map(is_lively, range(200))) >= 170
