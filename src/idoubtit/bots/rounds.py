"""What anyone at the table can tell about a round, in which all claim one rank or suit."""

from idoubtit.engine.events import Called, Dealt, Played
from idoubtit.engine.rules import Rules
from idoubtit.engine.view import Claim, View


def round_exceeds_pack(view: View, more: int) -> bool:
    """Whether a round has claimed so many cards that there cannot be `more`."""
    rules = view.rules
    return rules.sequence == "same" and view.pile + more > rules.cards_per_claim + rules.wild


def only_a_call_ends_rounds(rules: Rules) -> bool:
    return rules.sequence == "same" and not rules.passing and not rules.believe


def is_one_by_one(rules: Rules) -> bool:
    """Whether every turn of a round puts down exactly one card, until someone calls."""
    return only_a_call_ends_rounds(rules) and rules.max_cards == 1 and not rules.sneaky


def is_one_or_pass(rules: Rules) -> bool:
    """Whether every turn of a round puts down one card or none."""
    return rules.sequence == "same" and rules.max_cards == 1 and rules.passing


def true_cards_spent(rules: Rules) -> float:
    """The share of plays that are true, by players who could make them so.

    Where cards go one by one, players bluff early to keep their true cards.
    """
    return 2 / 3 if is_one_by_one(rules) else 1


def laps_left(view: View) -> int:
    """How many turns the seat can count on in this round, with the one it has now."""
    rules = view.rules
    if view.face_up:
        return 1
    if rules.claims == "suit" and only_a_call_ends_rounds(rules):
        return len(view.hand)
    return max((rules.cards_per_claim + rules.wild - view.pile) // len(view.in_play), 1)


def leads_a_group(view: View) -> bool:
    """Whether the seat is to lead with hidden cards, in a round where each turn may shed several.

    If all lead truly there, the next seat must bluff and is caught, so each group only moves on.
    """
    rules = view.rules
    several = rules.max_cards != 1 and not rules.sneaky and not view.face_up
    return only_a_call_ends_rounds(rules) and several and not view.pile


def last_lead_was_called(view: View) -> bool:
    """Of the seat's own leads, in a game where only a call ends a round."""
    events = view.events
    for at in reversed(range(1, len(events) - 1)):
        before, event, after = events[at - 1 : at + 2]
        is_lead = isinstance(before, Dealt | Called)
        if is_lead and isinstance(event, Played) and event.seat == view.seat:
            return isinstance(after, Called)
    return False


def rounds_run_long(rules: Rules) -> bool:
    """Whether calls are best put off: a lie sheds just one card, and a caught bluffer leads."""
    return is_one_by_one(rules) and rules.leader == "taker"


def is_threat(view: View, claim: Claim, nearly_out: int) -> bool:
    """Whether the claimant is ahead, and down to `nearly_out` cards."""
    return view.counts[claim.seat] <= min(nearly_out, len(view.hand))
