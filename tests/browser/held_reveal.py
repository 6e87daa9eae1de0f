"""A reveal is over too soon for a slow machine to look at, so a test can stop one at each stage."""

from pathlib import Path

SCRIPT = Path(__file__).with_suffix(".js").read_text()
STAGES = {"call": 0.1, "verdict": 0.5, "outcome": 0.9}


def hold_next_reveal(page):
    page.evaluate("holdNextReveal()")


def show_reveal(page, stage):
    page.evaluate("showReveal", STAGES[stage])


def end_reveal(page):
    page.evaluate("endReveal()")
