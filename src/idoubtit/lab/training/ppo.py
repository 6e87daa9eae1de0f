"""Proximal policy optimisation, with a reward of 1 for winning and nothing else.

The learner plays a stretch of turns at every table, then learns once from each decision it made.
Every seat decides exactly once a turn, by playing or by answering, so a decision's successor is
that of the same chair a turn later.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.optim import Adam, Muon, Optimizer

from idoubtit.bots.master import MOST_SEATS
from idoubtit.bots.master.observation import OBSERVATION_SIZE
from idoubtit.lab.training.networks import (
    ROW_STEP,
    WORKING_TYPE,
    Network,
    Odds,
    new_critic,
    new_policy,
)
from idoubtit.lab.training.simulator import LEARNER, Numbers, Simulator

STRETCH = 32
"""Turns between lessons."""
DISCOUNT = 0.998
"""A win is worth a little less for each turn it takes, so that games end."""
TRACE = 0.85
"""GAE's lambda."""
CLIP = 0.2
BATCH = 4096
LEAD_ENTROPY = 0.3
"""The share of the entropy bonus that the choice of false cards gets."""
WEIGHT_DECAY = 0.05


class Decisions(NamedTuple):
    inputs: Tensor
    """The observation, followed by what only the critic may see."""
    allowed: Tensor
    choices: Tensor
    log_chances: Tensor
    values: Tensor


class Learner:
    """A policy, its critic and their optimisers."""

    def __init__(self) -> None:
        self.policy, self.critic = new_policy(), new_critic()
        networks = self.policy, self.critic
        inner = [layer.weight for network in networks for layer in network.layers[:-1]]
        last = [network.layers[-1].weight for network in networks]
        biases = [layer.bias for network in networks for layer in network.layers]
        self._optimisers: tuple[Optimizer, ...] = (
            Muon(inner, weight_decay=WEIGHT_DECAY, momentum=0.9, adjust_lr_fn="match_rms_adamw"),
            Adam([*last, *biases], fused=True),
        )

    def state(self) -> list[dict[str, Any]]:
        return [part.state_dict() for part in self._parts()]

    def restore(self, state: list[dict[str, Any]]) -> None:
        for part, saved in zip(self._parts(), state, strict=True):
            part.load_state_dict(saved)

    def _parts(self) -> list[Network | Optimizer]:
        return [self.policy, self.critic, *self._optimisers]

    def practise(
        self, simulator: Simulator, frozen: Sequence[Network], rate: float, entropy: float
    ) -> int:
        """Play one stretch and learn from it. Returns the number of decisions learned from."""
        decisions, returns = self._play_stretch(simulator, frozen)
        for optimiser in self._optimisers:
            optimiser.param_groups[0]["lr"] = rate
        advantages = returns - decisions.values[: len(returns)]
        advantages = (advantages - advantages.mean()) / (advantages.std() + 1e-6)
        for rows in _batches(len(returns)):
            batch = Decisions(*(column.index_select(0, rows) for column in decisions))
            self._learn(batch, returns[rows], advantages[rows], entropy)
        return len(returns)

    @torch.no_grad()
    def _play_stretch(
        self, simulator: Simulator, frozen: Sequence[Network]
    ) -> tuple[Decisions, Tensor]:
        """The decisions, and a return for all but those of the last turn, which has no sequel."""
        made: list[Decisions] = []
        chairs, outcomes = [], []
        for _ in range(STRETCH):
            for _play_then_answer in range(2):
                asked, decisions = self._decide(simulator)
                chairs.append(asked)
                made.append(decisions)
                for player, policy in enumerate(frozen, LEARNER + 1):
                    decide(policy, player, simulator)
                simulator.advance()
            outcomes += 2 * [(simulator.tables["ended"].copy(), simulator.tables["winner"].copy())]
        following = np.zeros(simulator.memories.size, np.float32)
        returns = []
        for step in reversed(range(len(made))):
            asked, values, (ended, winner) = chairs[step], made[step].values.numpy(), outcomes[step]
            table, seat = np.divmod(asked, MOST_SEATS)
            if step >= len(made) - 2:
                following[asked] = values
                continue
            worth = np.where(ended[table], winner[table] == seat, DISCOUNT * following[asked])
            following[asked] = values + TRACE * (worth - values)
            returns.append(torch.from_numpy(worth))
        return Decisions(*map(torch.cat, zip(*made, strict=True))), torch.cat(returns[::-1])

    def _decide(self, simulator: Simulator) -> tuple[Numbers, Decisions]:
        chairs, observations, allowed = simulator.ask(LEARNER)
        parts = observations, simulator.reveal(chairs)
        inputs = torch.cat([torch.from_numpy(part).to(WORKING_TYPE) for part in parts], 1)
        odds = Odds(self.policy, inputs[:, :OBSERVATION_SIZE], torch.from_numpy(allowed))
        choices = odds.sample()
        simulator.choose(chairs, choices.numpy())
        values = self.critic(inputs)[:, 0].sigmoid()
        return chairs, Decisions(
            inputs, torch.from_numpy(allowed), choices, odds.log_chance(choices), values
        )

    def _learn(self, batch: Decisions, returns: Tensor, advantages: Tensor, entropy: float) -> None:
        odds = Odds(self.policy, batch.inputs[:, :OBSERVATION_SIZE], batch.allowed)
        ratio = (odds.log_chance(batch.choices) - batch.log_chances).exp()
        gain = torch.min(ratio * advantages, ratio.clamp(1 - CLIP, 1 + CLIP) * advantages).mean()
        of_moves, of_leads = odds.entropies()
        error = torch.nn.functional.binary_cross_entropy_with_logits(
            self.critic(batch.inputs)[:, 0], returns
        )
        torch.autograd.backward(error - gain - entropy * (of_moves + LEAD_ENTROPY * of_leads))
        for optimiser in self._optimisers:
            optimiser.step()
            optimiser.zero_grad()


def _batches(count: int) -> Tensor:
    """The numbers up to `count`, shuffled into equal batches. A few may be left out."""
    batches = max(1, round(count / BATCH))
    size = count // batches // ROW_STEP * ROW_STEP or count
    return torch.randperm(count)[: batches * size].view(batches, size)


@torch.no_grad()
def decide(policy: Network, player: int, simulator: Simulator) -> None:
    """Have `policy` make the decisions that `player` has now."""
    chairs, observations, allowed = simulator.ask(player)
    odds = Odds(policy, torch.from_numpy(observations).to(WORKING_TYPE), torch.from_numpy(allowed))
    simulator.choose(chairs, odds.sample().numpy())
