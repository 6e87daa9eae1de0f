"""Which of a folder's files and classes enter a tournament."""

import sys
from pathlib import Path

import pytest

from idoubtit import Rules
from idoubtit.lab.tournament.entrants import Entrant, find_entrants

HEAD = "import abc, typing\nfrom idoubtit.bots.easy import Easy\n"
BOT = f"{HEAD}class Mine(Easy): pass\n"
FAMILY = f"""{HEAD}
class Shape(typing.Protocol):
    def act(self, view): ...
class Abstract(abc.ABC):
    @abc.abstractmethod
    def act(self, view): ...
class Template(Easy):
    def act(self, view):
        return self.choose(view)
class Mine(Template):
    choose = Easy.act
class Policy:
    def act(self, numbers): ...
class Crashes(Easy):
    def act(self, view):
        raise KeyError
Best = Mine
"""
PROGRAM = f"""#!{sys.executable}
import json
class Brain:
    def act(self, view):
        return {{"action": "play", "cards": view["hand"][:1], "rank": view["ranks"][0]}}
if __name__ == "__main__":
    while True:
        if view := json.loads(input()).get("view"):
            print(json.dumps(Brain().act(view)), flush=True)
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("class/package").mkdir(parents=True)


def write(name, text):
    (file := Path("class", name)).write_text(text, newline="")
    file.chmod(0o755 if text.startswith("#!") else 0o644)


def find(*names):
    return find_entrants(names, Rules(), move_time=30, jobs=2)


def test_only_the_classes_that_are_meant_to_play_enter():
    write("family.py", FAMILY)
    write("base.py", f"{HEAD}class Base(Easy):\n def act(self, view): raise NotImplementedError")
    entrants, skipped = find("class")
    assert entrants == [Entrant("class/family.py:Mine"), Entrant("class/family.py:Crashes")]
    assert [reason.partition(": ")[0] for reason in skipped[1:]] == [
        "class/base.py:Base is only a base class",
        "class/family.py:Template is only a base class",
        "class/family.py:Policy is not a bot",
    ]


def test_a_bot_enters_once_however_it_is_reached():
    write("ann.py", BOT)
    write("ben.py", "from package.core import Mine")
    write("package/core.py", BOT)
    write("fan.py", "from ann import Mine")
    Path("class/link.py").symlink_to("ann.py")
    entrants, _ = find("class", "./class/ann.py:Mine", "easy", "easy")
    names = ["class/ben.py:Mine", "./class/ann.py:Mine", "easy", "easy"]
    assert [entrant.name for entrant in entrants] == names


def test_an_executable_python_file_enters_as_what_it_plays_as():
    write("ann.py", f"#!{sys.executable}\n{BOT}")
    write("eve.py", PROGRAM)
    write("guardless.py", PROGRAM.replace('__name__ == "__main__"', "True"))
    write("tool.py", f"#!{sys.executable}\n")
    entrants, skipped = find("class")
    assert entrants == [
        Entrant("class/ann.py:Mine"),
        Entrant("class/eve.py", is_script=True),
        Entrant("class/guardless.py", is_script=True),
    ]
    assert skipped[-1] == "class/tool.py as a program, because it exited with status 0"


def test_windows_line_endings_are_named_as_the_cause():
    write("eve.py", PROGRAM.replace("\n", "\r\n"))
    write("run", "#!/bin/sh\r\n")
    entrants, skipped = find("class")
    assert "class/eve.py ends in a carriage return" in skipped[-1]
    assert "class/run ends in a carriage return" in entrants[-1].problem
