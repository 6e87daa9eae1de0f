"""What the rules mean for the game as it stands, so that no client has to work it out."""

from typing import Literal

from idoubtit.engine.rules import Rules
from idoubtit.engine.view import View

MustPlay = Literal["leader", "opening", "all-passed"]
LettingGo = Literal["out", "lose"]


def true_counts(rules: Rules) -> dict[str, int]:
    """For each rank or suit that can be claimed, how many of the game's cards are true as it."""
    return {claimed.code: rules.cards_per_claim + rules.wild for claimed in rules.claimable}


def coming_cycle(view: View) -> list[str]:
    """The ranks of this seat's coming turns until they repeat, or none where they are not fixed."""
    return [rank.code for rank in dict.fromkeys(view.coming_ranks(len(view.rules.ranks)))]


def must_play(view: View, turns: int) -> MustPlay | None:
    """Why the seat on turn may not pass, in a game that has passing and has had `turns` turns."""
    if view.may_pass or not (view.rules.passing and view.ranks):
        return None
    if view.rules.sequence == "same":
        return "leader"
    return "all-passed" if turns else "opening"


def letting_go(view: View) -> LettingGo | None:
    """What comes of playing on after a last play that one seat alone answers, with believing."""
    if not (view.claim and view.claim.last and view.rules.believe):
        return None
    return "lose" if view.rules.ends_at_place(len(view.places) + 1) else "out"


def loser(view: View) -> int | None:
    """The seat left holding cards at the end of a game for places."""
    if view.rules.finish != "places" or not view.rules.ends_at_place(len(view.places)):
        return None
    return next((seat for seat, count in enumerate(view.counts) if count), None)
