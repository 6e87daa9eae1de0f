"""What a computer player knew at each decision, and why it acted.

The knowledge is rebuilt from that seat's view, through a memory as deep as its level's own, so it
cannot hold a card that the seat never saw. The reason is the player's own, from the record.
"""

from collections.abc import Iterator, Sequence

from idoubtit.bots import LEVELS, REGULARS, STAND_IN
from idoubtit.bots.hand_memory import HandMemory
from idoubtit.bots.locations import OUT, PILE
from idoubtit.bots.memory import Memory
from idoubtit.engine.actions import Play
from idoubtit.engine.cards import Claimable, Rank
from idoubtit.engine.record import Thought, choices_in
from idoubtit.engine.view import View
from idoubtit.review.moves import told
from idoubtit.review.names import Names
from idoubtit.review.position import true_count
from idoubtit.review.structs import ComputerDecision, Odds
from idoubtit.review.turns import Decision, Turn
from idoubtit.text import Message, Text, message, sentences
from idoubtit.text.cleaning import cleaned

# A record may come from anywhere, so what it says is cut to a size that can be read.
_LONGEST_TEXT = 300
_MOST_ODDS = 16
_NEGLIGIBLE = 0.005
"""A choice with lower odds than these would be shown as 0%, so it is left out."""


def computer_decisions(
    turns: Sequence[Turn], names: Names, levels: Sequence[str | None]
) -> list[list[ComputerDecision]]:
    """The computer players' decisions in each turn. `levels` is empty if the record has none."""
    memories: dict[int, HandMemory] = {}

    def memory_at(view: View) -> HandMemory:
        remembers = _memory_of(levels[view.seat] or STAND_IN) if levels else Memory
        memory = memories[view.seat] = remembers.at(view, memories.get(view.seat))
        return memory

    def explain(turn: Turn, decision: Decision) -> ComputerDecision:
        view, thought = decision.view, decision.thought
        kind, arguments = told(decision.action, view)
        did = message(f"decision-{kind}", player=turn.names[view.seat], **arguments)
        if view.lives:
            knew = message("knew-deal", **true_count(view)._asdict())
        else:
            knew = sentences(*_knowledge(memory_at(view), _rank_at_issue(decision), names))
        why = cleaned(thought.reason, _LONGEST_TEXT) if thought and thought.reason else None
        return ComputerDecision(view.seat, did, knew, why, _odds(thought))

    return [[explain(turn, each) for each in turn.decisions if each.by_computer] for turn in turns]


def _memory_of(level: str) -> type[HandMemory]:
    """Master, and anyone's own bot, is credited with all that its seat could know."""
    key = level.strip().lower()
    known = LEVELS.get(REGULARS[key].level if key in REGULARS else key)
    return getattr(known.make, "remembers", Memory) if known else Memory


def _rank_at_issue(decision: Decision) -> Claimable | None:
    view, action = decision.view, decision.action
    if view.claim:
        return view.claim.rank
    if isinstance(action, Play):
        return action.rank
    return view.ranks[0] if len(view.ranks) == 1 else None


def _knowledge(memory: HandMemory, rank: Claimable | None, names: Names) -> Iterator[Message]:
    view = memory.view
    if rank is not None:
        yield _whereabouts(memory, rank, names)
        if jokers := memory.held(Rank.JOKER):
            yield message("knew-jokers", count=jokers)
        if (
            view.claim
            and (most := memory.at_most(view.claim.seat, rank)) < view.rules.cards_per_claim
        ):
            id = "knew-at-most-jokers-apart" if view.rules.jokers else "knew-at-most"
            yield message(id, player=names[view.claim.seat], count=most)
    yield message("knew-pile", count=view.pile)


def _whereabouts(memory: HandMemory, rank: Claimable, names: Names) -> Message:
    copies = memory.view.rules.cards_per_claim
    held, located = memory.held(rank), _located(memory, rank)
    rest = copies - held - sum(located.values())
    if not located:
        id = "knew-nothing" if not held else "knew-some-held" if rest else "knew-all-held"
        return message(id, rank=rank.code, copies=copies, held=held, rest=rest)
    followed: list[Text] = [_followed(where, count, names) for where, count in located.items()]
    id = "knew-some-followed" if rest else "knew-all-followed"
    return message(id, rank=rank.code, copies=copies, held=held, rest=rest, followed=followed)


def _located(memory: HandMemory, rank: Claimable) -> dict[int, int]:
    """How many cards of `rank` are for certain in each location but the seat's own hand."""
    if not isinstance(memory, Memory):
        return {PILE: buried} if (buried := memory.buried(rank)) else {}
    rivals = (seat for seat in range(memory.view.rules.players) if seat != memory.view.seat)
    return {
        location: count
        for location in (*rivals, PILE, OUT)
        if memory.at_most(location, rank) and (count := memory.at_least(location, rank))
    }


def _followed(location: int, count: int, names: Names) -> Message:
    if location in (PILE, OUT):
        return message("knew-into-pile" if location == PILE else "knew-out-of-game", count=count)
    return message("knew-to-seat", count=count, player=names[location])


def _odds(thought: Thought | None) -> list[Odds]:
    given = choices_in(thought.odds) if thought else []
    real = [(choice, chance) for choice, chance in given if _NEGLIGIBLE < chance <= 1]
    likeliest = sorted(real, key=lambda each: -each[1])[:_MOST_ODDS]
    return [Odds(cleaned(choice, _LONGEST_TEXT), chance) for choice, chance in likeliest]
