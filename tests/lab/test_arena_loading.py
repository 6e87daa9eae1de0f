from random import Random

import pytest

from idoubtit.bots.expert import Expert
from idoubtit.lab.loading import load_bot
from idoubtit.lab.strategies import CallLast

SOURCE = """from __future__ import annotations
from dataclasses import dataclass

@dataclass
class Mine:
    rng: object

    def act(self, view):
        return "Zoë"
"""


def test_levels_and_strategies_are_named_in_any_style():
    assert load_bot(" Expert ") is Expert
    assert load_bot("CALL_LAST") is CallLast


@pytest.mark.parametrize(
    ("first_line", "encoding"), [("", "utf-8"), ("", "utf-8-sig"), ("# coding: cp1252", "cp1252")]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_file_loads_in_any_form_that_python_reads(tmp_path, first_line, encoding, newline):
    file = tmp_path / "my: bot.py"
    file.write_text(f"{first_line}\n{SOURCE}", encoding=encoding, newline=newline)
    assert load_bot(f"{file}:Mine")(Random(0)).act(None) == "Zoë"


@pytest.mark.parametrize("encoding", ["cp1251", "utf-16", "utf-16-le"])
def test_any_other_encoding_is_refused_as_the_cause(tmp_path, encoding):
    (tmp_path / "bot.py").write_text(SOURCE.replace("Zoë", "Иван"), encoding=encoding)
    with pytest.raises(ValueError, match=r"bot\.py .* encoding .* save it as UTF-8"):
        load_bot(f"{tmp_path}/bot.py:Mine")


def test_a_bot_may_import_the_files_beside_it(tmp_path):
    (tmp_path / "bot_parts.py").write_text(SOURCE, encoding="utf-8")
    (tmp_path / "random.py").write_text("from bot_parts import Mine")
    assert load_bot(f"{tmp_path}/random.py:Mine")(Random(0)).act(None) == "Zoë"


@pytest.mark.parametrize(
    ("source", "spec", "cause"),
    [
        (SOURCE, "bot.py", "needs the name of a class too"),
        (SOURCE, "bot.py:", "has no class '': it has Mine"),
        (SOURCE, "bot.py:mine", "has no class 'mine': it has Mine"),
        (SOURCE, "other.py:Mine", "cannot read .*other.py: No such file"),
        (SOURCE, ".:Mine", "cannot read .*: Is a directory"),
        ("class Mine(:", "bot.py:Mine", "bot.py is not valid Python.*line 1"),
        ("\0\1\2", "bot.py:Mine", "bot.py .*null bytes"),
        ("\nimport no_such_thing", "bot.py:Mine", r"ModuleNotFoundError.*\(bot.py, line 2\)"),
        ("raise SystemExit", "bot.py:Mine", "failed to load: SystemExit"),
        ("class Mine:\n def act(self, view): ...", "bot.py:Mine", "made with one random.Random"),
        ("class Mine:\n def __init__(self, rng): ...", "bot.py:Mine", r"no method act\(view\)"),
    ],
)
def test_whatever_is_wrong_is_named(tmp_path, monkeypatch, source, spec, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bot.py").write_text(source, encoding="utf-8")
    with pytest.raises(ValueError, match=cause):
        load_bot(spec)
