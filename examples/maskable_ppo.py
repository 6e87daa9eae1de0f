"""Trains MaskablePPO to beat two Easies.

    pip install ".[env]" sb3-contrib && python examples/maskable_ppo.py

The wrapper matters: on the plain observation, with a reward only for cards shed, as much training
settles on bluffing four cards every turn.
"""

import gymnasium
import numpy as np
import torch
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.evaluation import evaluate_policy
from stable_baselines3.common.env_util import make_vec_env

from idoubtit.lab import solo_env


class InTurnOrder(gymnasium.Wrapper):
    """Lists ranks in the order that the learner will be asked for them, with fewer features."""

    observation_space = gymnasium.spaces.Box(0, np.inf, (34,))

    def reset(self, **arguments):
        seen, info = self.env.reset(**arguments)
        self.cards = info["cards"]
        return self.features(seen), info

    def step(self, action):
        seen, reward, over, cut_short, info = self.env.step(self.actions[action])
        shed, self.cards = self.cards - info["cards"], info["cards"]
        # A random policy almost never wins, so also pay for cards shed and for true cards picked.
        reward += 0.02 * shed + 0.03 * (action == 0)
        return self.features(seen), reward, over, cut_short, info

    def action_masks(self):
        return self.env.action_masks()[self.actions]

    def features(self, seen):
        ranks = np.array(self.env.view.coming_ranks(13) or range(1, 14)) - 1
        self.actions = np.r_[ranks, ranks + 13, 26:31]
        part = {name: seen[where] for name, where in self.env.layout.items()}
        picked, claim = part["picked"], part["claim"]
        left = part["hand"] - picked
        cards = np.r_[left[ranks], picked[ranks], claim.sum(), left @ (claim > 0)] / 2
        table = np.r_[part["counts"], part["pile"]] / 10
        return np.r_[cards, table, 2 * part["last"], picked.sum()].astype(np.float32)


def two_easies():
    return InTurnOrder(solo_env("classic", opponents=["easy", "easy"]))


torch.set_num_threads(1)
model = MaskablePPO(
    "MlpPolicy",
    make_vec_env(two_easies, n_envs=32, seed=0),
    n_steps=64,
    batch_size=256,
    n_epochs=4,
    learning_rate=lambda left: 2e-3 * left,
    ent_coef=0.01,
    seed=0,
)
model.learn(400_000)

wins = []


def note_result(step, _):
    if step["done"]:
        wins.append(step["info"]["is_success"])


evaluate_policy(model, make_vec_env(two_easies, n_envs=20, seed=1000), 1000, callback=note_result)
print(f"It won {np.mean(wins):.1%} of {len(wins)} games")
