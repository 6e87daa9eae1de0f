"""What a seat cannot see, as numbers for the critic.

The critic only judges positions during training, so it may know every card and every
scripted habit. That takes much of the luck out of its judgement. The policy reads none of this.
"""

from idoubtit.bots.master import MOST_SEATS
from idoubtit.bots.master.tally import RANKS, Cards, Tally, coming_rank, due, is_bluff, most_held
from idoubtit.lab.training.scripted import EVERYTHING, NOTHING, ScriptSettings

_NEAR_TURNS = 4
_PER_RIVAL = RANKS + _NEAR_TURNS + 2
_RIVALS_AT = RANKS + 1
HABITS_AT = _RIVALS_AT + (MOST_SEATS - 1) * _PER_RIVAL
_PER_SCRIPT = 9
DESCRIBED_SCRIPTS = 2
HIDDEN_SIZE = HABITS_AT + DESCRIBED_SCRIPTS * _PER_SCRIPT


def describe_pile(tally: Tally, pile: Cards, play: Cards, out: list[float]) -> None:
    for later in range(RANKS):
        out[later] = pile[coming_rank(tally, tally.me, later)] / 2
    out[RANKS] = is_bluff(tally, play)


def describe_rival(theirs: Tally, is_scripted: bool, after: int, out: list[float]) -> None:
    """A rival's hand, in the order that it will be asked for, and whether it can disprove."""
    at = _RIVALS_AT + after * _PER_RIVAL
    for later in range(RANKS):
        held = theirs.hand[coming_rank(theirs, theirs.me, later)]
        out[at + later] = held / 2
        if later < _NEAR_TURNS:
            out[at + RANKS + later] = held > 0
    if theirs.me != theirs.turn:
        out[at + _PER_RIVAL - 2] = most_held(theirs, theirs.turn, due(theirs)) < theirs.claim
    out[at + _PER_RIVAL - 1] = is_scripted


def describe_script(habits: ScriptSettings, after: int, out: list[float]) -> None:
    at = HABITS_AT + after * _PER_SCRIPT
    out[at] = habits.calls_proof * (habits.remembers != NOTHING)
    out[at + 1] = (habits.remembers == EVERYTHING) * (1 - habits.forgets)
    out[at + 2] = min(4 * habits.calls_anything + habits.calls_held + habits.grudge, 2.0)
    out[at + 3] = habits.calls_doubt
    out[at + 4] = habits.calls_big
    out[at + 5] = habits.calls_leader
    out[at + 6] = habits.calls_last
    out[at + 7] = habits.pads * habits.false_cards / 2
    out[at + 8] = habits.plans_from / 8
