"""A bot file runs as it would by itself, whatever other bots share its process."""

import os
import pickle
import statistics
import sys
from pathlib import Path
from random import Random

import pytest

from idoubtit import Game, Rules
from idoubtit.engine.record_file import load_records
from idoubtit.lab.arena import Arena
from idoubtit.lab.loading import load_bot

BOT = """
import importlib, pickle, random, sys
import settings, statistics
from email.parts import PART
sys.path.append("lib")
import helpers
from idoubtit.bots.medium import Medium

class Model:
    pass

class Bot(Medium):
    def act(self, view):
        import late
        action = super().act(view)
        with open("name.txt") as name, open("model.pickle", "rb") as model:
            assert type(pickle.load(model)) is Model
            found = settings.NAME, statistics.NAME, PART, helpers.NAME, late.NAME, name.read()
        assert importlib.import_module("settings") is settings and late.bot.Bot is Bot
        assert random.Random
        self.reason = " ".join(found)
        return action
"""


@pytest.fixture(autouse=True)
def versions(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for version in "v1", "v2":
        name = f"NAME = {version!r}"
        files = dict.fromkeys(["settings.py", "statistics.py", "lib/helpers.py"], name) | {
            "bot.py": BOT,
            "late.py": f"import bot\n{name}",
            "email/__init__.py": "",
            "email/parts.py": f"PART = {version!r}",
            "random.py": "",
            "name.txt": version,
        }
        for file, text in files.items():
            Path(version, file).parent.mkdir(parents=True, exist_ok=True)
            Path(version, file).write_text(text)
        Path(version, "model.pickle").write_bytes(b"c__main__\nModel\n)R" + pickle.STOP)


@pytest.mark.parametrize("move_time", [None, 30])
def test_each_bot_has_its_own_neighbours_and_data(move_time):
    bots = "v1/bot.py:Bot", "v2/bot.py:Bot"
    arena = Arena(bots, Rules(players=2), keep_records=True, move_time=move_time)
    said = set()
    for outcome in arena.outcomes(2, jobs=1):
        assert outcome.failure is None
        [record] = load_records(outcome.record)
        said |= {(record.names[turn.seat], turn.thought.reason) for turn in record.turns}
    assert said == {(bot, " ".join([bot[:2]] * 6)) for bot in bots}


def test_the_program_that_loads_a_bot_is_left_as_it_was():
    def state():
        return os.getcwd(), [*sys.path], [*sys.argv], sys.modules["__main__"]

    before, game = state(), Game(seed=1)
    load_bot("v1/bot.py:Bot")(Random(0)).act(game.view(game.waiting[0]))
    Path("v2/late.py").write_text("import settings\nraise KeyError")
    with pytest.raises(ValueError, match="KeyError"):
        load_bot("v2/late.py:Bot")
    assert state() == before
    assert sys.modules["statistics"] is statistics
    assert not {"settings", "helpers", "late", "email.parts"} & sys.modules.keys()
