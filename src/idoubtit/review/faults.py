"""The mistakes that the coach can name, and the good moves.

Each check is given one seat's memory and a move, so it cannot know how things turned out. It
answers with a `Remark` or None. A remark's weight is roughly the cards that hung on the move.
"""

from collections.abc import Callable
from typing import NamedTuple

from idoubtit.bots.doubt import doubt
from idoubtit.bots.hand import spare_cards, true_cards
from idoubtit.bots.memory import Memory
from idoubtit.engine.actions import Action, Call, Pass, Play
from idoubtit.engine.view import Claim
from idoubtit.engine.words import claim_words, number, plural
from idoubtit.review.reasons import (
    THEN,
    TRIFLING_PILE,
    false_cards,
    finish_in_sight,
    is_impossible,
    proof,
    support,
    wait_for,
)
from idoubtit.review.words import counted, turns_away

_THE_GAME = 100
_THE_FINISH = 20
_A_SURE_THING = 8
_A_TURN = 3
_NEEDED_SOON = 2
_CAN_WAIT = 5
"""Counted, like `_NEEDED_SOON`, in the seat's own turns."""


class Remark(NamedTuple):
    title: str
    why: str
    weight: float


Check = Callable[[Memory, Action], Remark | None]


def _last_play_let_go(memory: Memory, action: Action) -> Remark | None:
    view = memory.view
    if not view.claim or not view.claim.last or isinstance(action, Call):
        return None
    if view.rules.finish == "first":
        why = "If it stood the game was over, so a call had nothing to lose."
        return Remark("Always call a last play", why, _THE_GAME)
    why = "Only a call could have kept them in the game, and a last play is often a bluff."
    return Remark("Doubt a last play", why, _THE_FINISH)


def _proof_missed(memory: Memory, action: Action) -> Remark | None:
    view = memory.view
    if not view.claim or isinstance(action, Call) or not is_impossible(memory):
        return None
    why = proof(memory, view.claim, THEN)
    why += f" A call would have handed them {counted(view.pile, 'card')}."
    if _hand_disproves(memory, view.claim):
        return Remark("The proof was in your hand", why, _A_SURE_THING + view.pile)
    return Remark("Remember where the cards went", why, (_A_SURE_THING + view.pile) / 2)


def _hand_disproves(memory: Memory, claim: Claim) -> bool:
    return claim.count + memory.held(claim.rank) > memory.view.rules.copies


def _rash_call(memory: Memory, action: Action) -> Remark | None:
    view, claim = memory.view, memory.view.claim
    if not claim or claim.last or not isinstance(action, Call) or is_impossible(memory):
        return None
    if view.pile <= TRIFLING_PILE:
        return None
    pile = counted(view.pile, "card")
    why = f"{support(memory, claim, THEN)}, so the call staked {pile} on a hunch."
    return Remark("A call on too little", why, view.pile * (1 - doubt(memory, claim).bluff))


def _false_finish(memory: Memory, action: Action) -> Remark | None:
    view = memory.view
    if not isinstance(action, Play) or not action.bluff or len(action.cards) < len(view.hand):
        return None
    why = "A last play is nearly always called, so it needs to be true."
    return Remark("A finish that could not stand", why, _THE_FINISH + view.pile)


def _finish_missed(memory: Memory, action: Action) -> Remark | None:
    view = memory.view
    rank = view.hand[0].rank
    if rank not in view.ranks or len(true_cards(view, rank)) < len(view.hand):
        return None
    if isinstance(action, Play) and not action.bluff and len(action.cards) == len(view.hand):
        return None
    why = f"Your whole hand was {claim_words(len(view.hand), rank)}, a true last play."
    return Remark("You could have gone out", why, _THE_GAME)


def _finish_spent(memory: Memory, action: Action) -> Remark | None:
    if not isinstance(action, Play) or not (false := false_cards(action)):
        return None
    finish = finish_in_sight(memory)
    if not finish or sum(card.rank == finish.rank for card in false) < memory.held(finish.rank):
        return None
    one = memory.held(finish.rank) == 1
    cards = f"That {finish.rank.word} was the card" if one else f"Those {plural(finish.rank)} were"
    due = f"{plural(finish.rank)} were due from you {turns_away(finish.turns)}"
    return Remark("Save a true finish", f"{cards} for your true finish: {due}.", _THE_FINISH)


def _bluff_in_plain_sight(memory: Memory, action: Action) -> Remark | None:
    if not isinstance(action, Play) or not action.bluff:
        return None
    view, rank = memory.view, action.rank
    rivals = (seat for seat in range(view.rules.players) if seat != view.seat)
    seen = max(memory.at_least(seat, rank) for seat in rivals)
    if action.claimed + seen <= view.rules.copies:
        return None
    if action.claimed > view.rules.copies:
        why = f"There were only {claim_words(view.rules.copies, rank)} in the game, as all knew."
    else:
        why = (
            f"You knew that a rival held {claim_words(seen, rank)}, "
            f"so they could see that {number(action.claimed)} more was a lie."
        )
    return Remark("A bluff that was sure to be seen", why, _A_SURE_THING + view.pile)


def _needless_bluff(memory: Memory, action: Action) -> Remark | None:
    if not isinstance(action, Play) or not action.bluff:
        return None
    view = memory.view
    rank = max((action.rank, *view.ranks), key=memory.held)
    stake = view.pile + len(action.cards)
    if not memory.held(rank) or _finish_saved(memory, action):
        return None
    why = (
        f"You held {claim_words(memory.held(rank), rank)}, so the truth was safe. "
        f"The bluff put {counted(stake, 'card')} at stake."
    )
    padded = len(false_cards(action)) < len(action.cards)
    return Remark("The truth was free", why, stake / 2 + (0 if padded else _A_TURN))


def _big_bluff(memory: Memory, action: Action) -> Remark | None:
    if not isinstance(action, Play) or memory.held(action.rank):
        return None
    view = memory.view
    if not view.rules.copies // 2 < action.claimed <= view.rules.copies:
        return None
    if _finish_saved(memory, action):
        return None
    enough = claim_words(view.rules.copies - action.claimed + 1, action.rank)
    why = f"You had no {plural(action.rank)}, and any rival with {enough} knew it was a lie."
    return Remark("Keep a forced bluff small", why, _A_TURN + (view.pile + action.claimed) / 2)


def _wrong_card_spared(memory: Memory, action: Action) -> Remark | None:
    view = memory.view
    if not isinstance(action, Play) or not view.rules.step or not (false := false_cards(action)):
        return None
    kept = spare_cards(view, action.rank)
    for card in false:
        kept.remove(card)
    waits = {card.rank: wait_for(view, card.rank) or 0 for card in (*false, *kept)}
    needed = min((card.rank for card in false), key=waits.__getitem__)
    if not kept or any(card.rank == needed for card in kept):
        return None
    spare = kept[0].rank
    if not 0 < waits[needed] <= _NEEDED_SOON or waits[spare] < _CAN_WAIT:
        return None
    why = (
        f"You gave up your last {needed.word} with {plural(needed)} due from you "
        f"{turns_away(waits[needed])}, while {plural(spare)} could wait "
        f"{number(waits[spare])} turns."
    )
    return Remark("Bluff with what you need last", why, 2 * _A_TURN - waits[needed])


def true_cards_kept(memory: Memory, action: Action) -> Remark | None:
    view = memory.view
    if view.claim:
        return None
    rank = action.rank if isinstance(action, Play) else max(view.ranks, key=memory.held)
    could = len(true_cards(view, rank))
    played = action.cards if isinstance(action, Play) else ()
    kept = could - sum(card.rank == rank for card in played)
    if kept < 1:
        return None
    title = "No need to pass" if isinstance(action, Pass) else "Shed every true card"
    why = f"You could have shed {claim_words(could, rank)} at no risk."
    return Remark(title, why, _A_TURN + kept)


def _proof_used(memory: Memory, action: Action) -> Remark | None:
    view = memory.view
    if not view.claim or not isinstance(action, Call) or not is_impossible(memory):
        return None
    why = proof(memory, view.claim, THEN)
    if _hand_disproves(memory, view.claim):
        return Remark("Well spotted", why, view.pile)
    return Remark("Well remembered", why, _A_SURE_THING + view.pile)


def _finish_saved(memory: Memory, action: Action) -> Remark | None:
    view = memory.view
    if not isinstance(action, Play) or not false_cards(action):
        return None
    finish = finish_in_sight(memory)
    if not finish or finish.turns > 1 or any(card.rank == finish.rank for card in action.cards):
        return None
    if len(view.hand) - len(action.cards) != finish.size:
        return None
    why = f"That left you just {claim_words(finish.size, finish.rank)}, due on your next turn."
    return Remark("A finish well planned", why, _THE_FINISH)


FAULTS: tuple[Check, ...] = (
    _last_play_let_go,
    _proof_missed,
    _rash_call,
    _finish_missed,
    _false_finish,
    _finish_spent,
    _bluff_in_plain_sight,
    _needless_bluff,
    _big_bluff,
    _wrong_card_spared,
    true_cards_kept,
)
"""Of several faults in one move, the first is named."""

MERITS: tuple[Check, ...] = (_proof_used, _finish_saved)
