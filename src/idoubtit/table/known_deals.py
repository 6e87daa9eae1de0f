"""Deals that are not shuffled afresh: the deal of a date, and one whose hands are given."""

import datetime
from hashlib import sha256

from msgspec import Struct

from idoubtit.engine.given_deal import GivenDeal
from idoubtit.engine.rules import Rules
from idoubtit.table.setup import Options, SeatPlan, Setup
from idoubtit.text import message

NEEDS_LONE_PLAYER = message("refusal-known-deal")

LINE_UPS = (
    ("easy", "medium"),
    ("medium", "medium"),
    ("medium", "hard"),
    ("easy", "medium", "hard"),
    ("hard", "expert"),
    ("medium", "hard", "expert"),
    ("expert", "master"),
)
"""The computer players of each day's deal, from Monday to Sunday."""


class DailyDeal(Struct, tag="daily", forbid_unknown_fields=True):
    """The cards, rules and line-up that everyone gets on one `day`."""

    day: datetime.date


KnownDeal = DailyDeal | GivenDeal


def daily_setup(day: datetime.date, name: str, options: Options) -> Setup:
    """The classic game, with the person in the first seat."""
    seats = (SeatPlan(name), *(SeatPlan(level=level) for level in LINE_UPS[day.weekday()]))
    return Setup(Rules(players=len(seats)), seats, options)


def daily_cards(day: datetime.date) -> GivenDeal:
    """Shuffled by SHA-256, since `random.shuffle` may differ between versions of Python."""

    def draw(label: object) -> int:
        return int.from_bytes(sha256(f"{day.isoformat()} {label}".encode()).digest())

    players = 1 + len(LINE_UPS[day.weekday()])
    first, pack = draw("first") % players, sorted(map(str, Rules().cards), key=draw)
    return GivenDeal([pack[(seat - first) % players :: players] for seat in range(players)], first)
