"""The real engine behind PettingZoo's agent-by-agent interface.

As in the arena, the seats answer a claim in a random order until one of them calls, and a game
is cut short after `MAX_TURNS` turns. Rewards come at the end, and sum to zero.
"""

from random import Random
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from idoubtit.bots.memory import Memory
from idoubtit.engine.actions import IllegalMove
from idoubtit.engine.game import Game
from idoubtit.engine.narration import claim_in_english
from idoubtit.engine.rules import Rules
from idoubtit.engine.view import View
from idoubtit.lab.bot_game import MAX_TURNS
from idoubtit.lab.environment.actions import Draft, action_count
from idoubtit.lab.environment.observations import as_vector, layout, parts


class CheatEnv(AECEnv):  # type: ignore[misc]  # PettingZoo has no types
    """Agent `player_N` has seat N. `game` has every card, so no policy should read it."""

    metadata: ClassVar[dict[str, Any]] = {
        "name": "cheat_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(self, rules: Rules, render_mode: str | None = None) -> None:
        super().__init__()
        if not isinstance(rules, Rules):
            raise TypeError(f"rules must be a Rules or a preset's name, not {rules!r:.40}")
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f"render_mode must be 'ansi' or 'human', not {render_mode!r:.40}")
        self.rules, self.render_mode = rules, render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(rules.players)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._rng = Random()
        self.reset()
        sample = parts(self._draft, self._memories[self._draft.view.seat])
        self.layout = layout(sample)
        """The slice of the observation that holds each of its named parts."""
        actions = action_count(rules)
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, len(rules.cards), as_vector(sample).shape, np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.agents
        }

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal. The options `hands` and `first` set a deal up, as they do for a `Game`."""
        if seed is not None:
            self._rng.seed(int(seed))
        deal = {name: options[name] for name in ("hands", "first") if options and name in options}
        self.game = Game(self.rules, self._rng.getrandbits(64), **deal)
        while self.game.over:  # discarding sets can end a game at the deal, leaving nothing to do
            if "hands" in deal:
                raise ValueError("these hands end the game before its first turn")
            self.game = Game(self.rules, self._rng.getrandbits(64), **deal)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict(self.rewards)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict(self.terminations)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._memories = [Memory(self.view(agent)) for agent in self.agents]
        self._ended = False
        self._ask_next()

    def view(self, agent: str) -> View:
        """All that the agent has seen, for features of your own or to hand to a bot."""
        return self.game.view(self._seats[agent])

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        acting = agent == self.agent_selection and not self._ended
        draft = self._draft if acting else Draft(self.view(agent))
        memory = self._memories[draft.view.seat]
        memory.update(draft.view)
        return {
            "observation": as_vector(parts(draft, memory)),
            "action_mask": draft.mask() if acting else np.zeros(action_count(self.rules), np.int8),
        }

    def step(self, action: int | None) -> None:
        """An action that the mask forbids raises `IllegalMove`, and changes nothing."""
        if self._ended:
            self._was_dead_step(action)
            return
        allowed = np.flatnonzero(self._draft.mask()).tolist()
        if action is None or action not in allowed:
            raise IllegalMove(f"{self.agent_selection} may take {allowed}, not {action!r:.40}")
        if move := self._draft.take(int(action)):
            self.game.apply(self._draft.view.seat, move)
            self._ask_next()
            if self.render_mode == "human":
                self.render()

    def render(self) -> str | None:
        """The table with every card face up."""
        game, claim = self.game, self.game.claim
        rows = {**dict(zip(self.possible_agents, game.hands, strict=True)), "pile": game.pile}
        lines = [" ".join([f"{name}:", *map(str, cards)]) for name, cards in rows.items()]
        if game.lives:
            lines.append(f"lives: {' '.join(map(str, game.lives))}")
        if claim:
            claimant = self.possible_agents[claim.seat]
            lines.append(f"{claimant} claims {claim_in_english(claim.count, claim.rank)}")
        if self.render_mode != "human":
            return "\n".join(lines)
        print(*lines, "", sep="\n")
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _ask_next(self) -> None:
        game = self.game
        if game.over:
            self.terminations = dict.fromkeys(self.agents, True)
            self.rewards = dict(zip(self.agents, final_rewards(game), strict=True))
            self._accumulate_rewards()
            self._ended = True
        elif game.turns >= MAX_TURNS and not game.claim:
            self.truncations = dict.fromkeys(self.agents, True)
            self._ended = True
        else:
            self.agent_selection = self.possible_agents[self._rng.choice(game.waiting)]
            self._draft = Draft(self.view(self.agent_selection))


def final_rewards(game: Game) -> list[float]:
    """From 1 for first place to -1 for last, in even steps. Seats with no place share the rest."""
    seats = game.rules.players
    prizes = np.linspace(1, -1, seats)
    unclaimed = prizes[len(game.places) :]
    rewards = [float(unclaimed.mean()) if unclaimed.size else 0.0] * seats
    for seat, prize in zip(game.places, prizes.tolist(), strict=False):
        rewards[seat] = prize
    return rewards
