import csv
import sys
from contextlib import nullcontext
from dataclasses import astuple
from pathlib import Path

import numpy as np
import pytest
import torch
from matplotlib.figure import Figure
from typer.testing import CliRunner

from idoubtit import lab
from idoubtit.bots.master.evidence import INPUTS
from idoubtit.bots.master.moves import CHOICES, MOVES
from idoubtit.bots.master.network import WEIGHTS, inputs_of, load_layers, score
from idoubtit.cli import app
from idoubtit.lab.training import league, networks
from idoubtit.lab.training.compiling import record_type
from idoubtit.lab.training.ppo import Learner
from idoubtit.lab.training.run import Run
from idoubtit.lab.training.schedule import COPIED_EXPLOITER, MAIN, Recipe
from idoubtit.lab.training.scripted import ScriptSettings
from idoubtit.lab.training.simulator import EMPTY, LEARNER, SCRIPTED, Lineups, Simulator

RELEASED = Path(__file__).parents[1] / "released/master.npz"
BRIEF = "--decisions", 1000


def train(*arguments):
    return CliRunner().invoke(app, ["train", *map(str, arguments)])


def weights(folder):
    layers = load_layers(folder / "weights.npz")
    return np.concatenate([array.ravel() for layer in layers for array in layer])


def curve(folder):
    with (folder / "curve.csv").open() as stream:
        return list(csv.DictReader(stream))


@pytest.fixture(scope="module", autouse=True)
def small_stages():
    """The least that a stage can do is sized for millions of decisions, not for a thousand."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(league, "LINEUPS", 50)
        patch.setattr("idoubtit.lab.training.run.FEWEST_UPDATES", 1)
        yield


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    folder = tmp_path_factory.mktemp("train") / "new folder"
    result = train(folder, "--seed", 7, *BRIEF)
    assert result.exit_code == 0, result.output
    assert "Stage 8 of 8" in result.output
    return folder


def test_a_run_leaves_weights_and_a_learning_curve(trained):
    assert np.isfinite(weights(trained)).all()
    assert [row["learner"] for row in curve(trained)].count("exploiter") == 3
    assert (trained / "curve.png").read_bytes().startswith(b"\x89PNG")


def test_a_run_stopped_in_mid_stage_resumes_to_the_very_same_weights(
    trained, tmp_path, monkeypatch
):
    monkeypatch.setattr(Figure, "savefig", lambda *_: None)  # `trained` has drawn this very curve
    run = Run(Recipe(seed=7, decisions=1000), tmp_path)
    while len(run.curve) < 4:
        list(run.next_stage())
    next(run.next_stage())
    assert not np.array_equal(weights(tmp_path), weights(trained))

    assert train(tmp_path, "--resume").exit_code == 0
    assert np.array_equal(weights(tmp_path), weights(trained))
    assert curve(tmp_path) == curve(trained)


def test_an_exploiter_is_trained_against_the_shipped_weights(tmp_path):
    result = train(tmp_path, "--exploit", "Master", *BRIEF)
    assert result.exit_code == 0, result.output
    assert "Stage 5 of 5" in result.output
    assert Run.resume(tmp_path).recipe.exploit == str(WEIGHTS)


def test_the_learner_soon_beats_rivals_who_never_call_and_always_put_down_four():
    torch.manual_seed(0)
    habits = astuple(ScriptSettings(pads=1, pads_under=52, pads_at_risk=1, false_cards=4))
    lineups = Lineups(
        np.array([[LEARNER, SCRIPTED, SCRIPTED, EMPTY, EMPTY, EMPTY]]),
        np.array([[habits] * 6], record_type(ScriptSettings)),
    )
    learner, shares = Learner(), []
    for update in range(8):
        simulator = Simulator(100, lineups, np.random.default_rng(update))
        learner.play_and_learn(simulator, [], rate=0.01, entropy=0.01)
        shares.append(simulator.wins.sum() / simulator.games.sum())
    assert shares[0] < 0.7
    assert shares[-1] > 0.9


def test_the_schedule_covers_the_course_once_with_exploiters_on_the_way():
    stages = Recipe().stages()
    rounds = [stage for stage in stages if stage.curriculum is MAIN]
    assert sum(stage.decisions for stage in rounds) == Recipe().decisions
    assert [stage.start for stage in rounds] + [1] == [0] + [stage.end for stage in rounds]
    assert sum(stage.curriculum is COPIED_EXPLOITER for stage in stages[1:-1]) == 3
    assert MAIN.settings(1) == pytest.approx((MAIN.rate[1], MAIN.entropy[1]))


def test_numpy_and_pytorch_score_the_shipped_weights_alike(monkeypatch):
    monkeypatch.setattr(networks, "WORKING_TYPE", torch.float32)
    observations = np.random.default_rng(0).random((5, INPUTS), np.float32)
    in_training = networks.load_policy(WEIGHTS)(torch.from_numpy(observations)).detach()
    layers = load_layers(WEIGHTS)
    in_play = [score(layers, row[: inputs_of(layers)].tolist()) for row in observations]
    assert np.allclose(in_training.numpy(), in_play, atol=1e-3)


def test_muon_is_unchanged_in_half_precision_and_close_in_single(monkeypatch):
    def step(context):
        torch.manual_seed(0)
        weights = torch.zeros(12, 8, requires_grad=True)
        weights.grad = torch.randn(12, 8)
        with context:
            torch.optim.Muon([weights], lr=1).step()
        return weights.detach()

    usual = step(nullcontext())
    monkeypatch.setattr(networks, "WORKING_TYPE", torch.bfloat16)
    assert torch.equal(step(networks.InWorkingType()), usual)
    monkeypatch.setattr(networks, "WORKING_TYPE", torch.float32)
    assert 0 < (step(networks.InWorkingType()) - usual).abs().max() < 0.05


def test_training_never_samples_a_forbidden_choice():
    torch.manual_seed(0)
    allowed = torch.rand(5000, CHOICES) < 0.2
    allowed[:, [3, MOVES + 3]] = True
    observations = torch.rand(5000, INPUTS).to(networks.WORKING_TYPE)
    policy = networks.new_policy()
    policy.layers[-1].bias.data -= 500
    choices = networks.Odds(policy, observations, allowed).sample()
    assert allowed.gather(1, choices + torch.tensor([0, MOVES])).all()


@pytest.mark.parametrize(
    ("files", "arguments", "cause"),
    [
        ({"checkpoint.pt": b"?"}, [], "holds a run already: add --resume"),
        ({"checkpoint.pt": b"?"}, ["--resume"], "checkpoint.pt is damaged"),
        ({"checkpoint.pt": b""}, ["--resume"], "checkpoint.pt is damaged"),
        ({}, ["--resume"], "there is no checkpoint in"),
        ({}, ["--resume", "--seed", "1"], "--resume keeps the run's own settings"),
        ({}, ["--exploit", "gone.npz"], "gone.npz: No such file"),
        ({"notes.npz": b"notes"}, ["--exploit", "notes.npz"], "notes.npz is not a weights file"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_lost(files, arguments, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, content in files.items():
        Path(name).write_bytes(content)
    result = train(".", *arguments)
    assert result.exit_code == 2
    assert cause in result.output
    assert {file.name: file.read_bytes() for file in tmp_path.iterdir()} == files


def test_a_missing_extra_is_answered_with_the_command_that_installs_it(monkeypatch, tmp_path):
    for module in "numba", "pettingzoo":
        monkeypatch.setitem(sys.modules, module, None)
    result = train(tmp_path)
    assert result.exit_code == 2
    assert 'pip install ".[train]"' in result.output
    with pytest.raises(ModuleNotFoundError, match=r'pip install "\.\[env\]"'):
        lab.env()


def test_a_run_can_start_from_the_released_weights(tmp_path):
    run = Run(Recipe(decisions=1000, start=str(RELEASED)), tmp_path)
    list(run.next_stage())
    first, started = load_layers(RELEASED)[0][0], load_layers(tmp_path / "weights.npz")[0][0]
    assert started.shape == (INPUTS, first.shape[1])
    assert np.allclose(started[: len(first)], first, atol=0.02)


def test_a_learner_saved_with_the_first_versions_inputs_goes_on_as_it_was():
    def narrowed(saved):
        if isinstance(saved, dict):
            return {name: narrowed(part) for name, part in saved.items()}
        if isinstance(saved, torch.Tensor) and saved.dim() == 2 and saved.shape[1] >= INPUTS:
            return torch.cat([saved[:, :204], saved[:, INPUTS : INPUTS + 109]], 1)
        return saved

    lineups, _ = league.draw_lineups(COPIED_EXPLOITER, 1, rng := np.random.default_rng(0))
    simulator, before, after = Simulator(4, lineups, rng), Learner(), Learner()
    before.play_and_learn(simulator, [before.policy], 0.01, 0.01)
    after.restore([*map(narrowed, before.state())])
    was, now = before.critic.layers[0].weight, after.critic.layers[0].weight
    assert torch.equal(narrowed(was), narrowed(now))
    assert not now[:, 204:INPUTS].any()
    assert after.play_and_learn(simulator, [after.policy], 0.01, 0.01)
