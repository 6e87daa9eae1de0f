"""What a computer player knew at each decision, and why it acted.

The knowledge is rebuilt from that seat's view, through a memory as deep as its level's own, so it
cannot hold a card that the seat never saw. The reason is the player's own, from the record.
"""

from collections.abc import Iterator, Sequence

from idoubtit.bots import LEVELS, STAND_IN
from idoubtit.bots.locations import OUT, PILE
from idoubtit.bots.memory import HandMemory, Memory
from idoubtit.engine.actions import Play
from idoubtit.engine.cards import Rank
from idoubtit.engine.record import Thought
from idoubtit.engine.words import number, plural
from idoubtit.review.names import Names
from idoubtit.review.structs import ComputerDecision, Odds
from idoubtit.review.turns import Decision, Turn
from idoubtit.review.words import counted, in_past_tense, listed
from idoubtit.text.cleaning import plain

# A record may come from anywhere, so what it says is cut to a size that can be read.
_LONGEST_TEXT = 300
_MOST_ODDS = 16
_NEGLIGIBLE = 0.005
"""A choice with lower odds than these would be shown as 0%, so it is left out."""


def by_computer(decision: Decision, levels: Sequence[str | None]) -> bool:
    """A thought in a person's seat is that of its stand-in."""
    return levels[decision.view.seat] is not None or decision.thought is not None


def computer_decisions(
    turns: Sequence[Turn], names: Names, levels: Sequence[str | None]
) -> list[list[ComputerDecision]]:
    """The computer players' decisions in each turn. `levels` is empty if the record has none."""
    seats = levels or [None] * len(names.by_seat)
    memories: dict[int, HandMemory] = {}

    def explain(decision: Decision) -> ComputerDecision:
        view, action, thought, _ = decision
        if view.seat not in memories:
            remembers = _memory_of(levels[view.seat] or STAND_IN) if levels else Memory
            memories[view.seat] = remembers(view)
        memory = memories[view.seat]
        memory.update(view)
        knew = _knowledge(memory, _rank_at_issue(decision), names)
        why = plain(thought.reason[:_LONGEST_TEXT]) if thought and thought.reason else None
        return ComputerDecision(view.seat, in_past_tense(action), knew, why, _odds(thought))

    return [
        [explain(each) for each in turn.decisions if by_computer(each, seats)] for turn in turns
    ]


def _memory_of(level: str) -> type[HandMemory]:
    """Master, and anyone's own bot, is credited with all that its seat could know."""
    known = LEVELS.get(level.strip().lower())
    return getattr(known.make, "remembers", Memory) if known else Memory


def _rank_at_issue(decision: Decision) -> Rank | None:
    view, action = decision.view, decision.action
    if view.claim:
        return view.claim.rank
    if isinstance(action, Play):
        return action.rank
    return view.ranks[0] if len(view.ranks) == 1 else None


def _knowledge(memory: HandMemory, rank: Rank | None, names: Names) -> str:
    view = memory.view
    pile = f"The pile has {counted(view.pile, 'card')}." if view.pile else "The pile is empty."
    if rank is None:
        return pile
    copies, held = view.rules.copies, memory.held(rank)
    located = dict(_located(memory, rank, names))
    parts = [f"holds {number(held) if held else 'none'}"]
    if located:
        parts.append(f"has followed {listed([f'{number(n)} {to}' for to, n in located.items()])}")
    if unlocated := copies - held - sum(located.values()):
        rest = "any" if unlocated == copies else f"the other {number(unlocated)}"
        parts.append(f"cannot place {rest}")
    if len(parts) > 2:
        parts[1] += ","
    text = f"Of the {number(copies)} {plural(rank)}, it {listed(parts)}."
    if jokers := memory.held(Rank.JOKER):
        text += f" It has {counted(jokers, 'joker')}."
    if view.claim:
        most, who = memory.at_most(view.claim.seat, rank), names.mid_sentence(view.claim.seat)
        if most < copies:
            limit = f"can have had {number(most)} at most" if most else "cannot have had any"
            text += f" So {who} {limit}{', jokers apart' * (view.rules.jokers > 0)}."
    return f"{text} {pile}"


def _located(memory: HandMemory, rank: Rank, names: Names) -> Iterator[tuple[str, int]]:
    """Where cards of `rank` are for certain, outside the seat's own hand."""
    if not isinstance(memory, Memory):
        if buried := memory.buried(rank):
            yield "into the pile", buried
        return
    locations = {seat: f"to {names.mid_sentence(seat)}" for seat in range(len(names.by_seat))}
    locations |= {PILE: "into the pile", OUT: "out of the game"}
    del locations[memory.view.seat]
    for location, words in locations.items():
        if memory.at_most(location, rank) and (count := memory.at_least(location, rank)):
            yield words, count


def _odds(thought: Thought | None) -> list[Odds]:
    given = thought.odds.items() if thought and thought.odds else ()
    real = [(choice, chance) for choice, chance in given if _NEGLIGIBLE < chance <= 1]
    likeliest = sorted(real, key=lambda each: -each[1])[:_MOST_ODDS]
    return [Odds(plain(choice[:_LONGEST_TEXT]), chance) for choice, chance in likeliest]
