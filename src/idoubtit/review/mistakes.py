"""The mistakes that the coach can name, and the good moves.

Each check is given one seat's memory and a move, so it cannot know how things turned out. It
answers with a `Remark` or None.
"""

from collections.abc import Callable

from idoubtit.bots.doubt import doubt
from idoubtit.bots.hand import cards_to_shed, holding, spare_cards, true_cards
from idoubtit.bots.memory import Memory
from idoubtit.bots.proof import Grounds, proof_for_note
from idoubtit.engine.actions import Action, Call, Pass, Play
from idoubtit.engine.cards import JOKER, Rank
from idoubtit.engine.rules import Rules
from idoubtit.review import lives_mistakes
from idoubtit.review.position import (
    SMALL_STAKE,
    finish_in_sight,
    grounds_to_call,
    open_claim_proof,
    support,
    turns_until,
)
from idoubtit.review.remarks import Remark, Topic
from idoubtit.text import message, sentences

# The weights of remarks, in cards.
_GAME_WEIGHT = 100
_FINISH_WEIGHT = 20
_PROOF_WEIGHT = 8
_TURN_WEIGHT = 3

_NEEDED_SOON = 2
_CAN_WAIT = 5
"""Counted, like `_NEEDED_SOON`, in the seat's own turns."""
_NEEDS_NO_MEMORY = (Grounds.PACK, Grounds.SETS, Grounds.HAND)


Check = Callable[[Memory, Action], Remark | None]


def _last_play_let_go(memory: Memory, action: Action) -> Remark | None:
    view = memory.view
    if not view.claim or not view.claim.last or isinstance(action, Call):
        return None
    if view.rules.finish == "first":
        why = message("note-winning-play")
        return Remark(Topic.WINNING_PLAY_LET_GO, why, _GAME_WEIGHT)
    why = message("note-last-play")
    return Remark(Topic.LAST_PLAY_LET_GO, why, _FINISH_WEIGHT)


def _proof_missed(memory: Memory, action: Action) -> Remark | None:
    view = memory.view
    if isinstance(action, Call) or not (proof := open_claim_proof(memory)):
        return None
    why = sentences(proof_for_note(proof), message("note-call-would-hand", pile=view.pile))
    if proof.grounds in _NEEDS_NO_MEMORY:
        return Remark(Topic.PROOF_IN_HAND_MISSED, why, _PROOF_WEIGHT + view.pile)
    return Remark(Topic.PROOF_IN_MEMORY_MISSED, why, (_PROOF_WEIGHT + view.pile) / 2)


def _rash_call(memory: Memory, action: Action) -> Remark | None:
    view, claim = memory.view, memory.view.claim
    if not claim or claim.last or not isinstance(action, Call) or open_claim_proof(memory):
        return None
    if view.pile <= SMALL_STAKE:
        return None
    kind, arguments = support(memory, claim)
    why = message(f"note-rash-{kind}", pile=view.pile, **arguments)
    return Remark(Topic.RASH_CALL, why, view.pile * (1 - doubt(memory, claim).bluff))


def _false_finish(memory: Memory, action: Action) -> Remark | None:
    view = memory.view
    if not isinstance(action, Play) or not action.bluff or len(action.cards) < len(view.hand):
        return None
    why = message("note-false-finish")
    return Remark(Topic.FALSE_FINISH, why, _FINISH_WEIGHT + view.pile)


def _finish_missed(memory: Memory, action: Action) -> Remark | None:
    view = memory.view
    rank = next((each for each in view.ranks if view.hand[0].counts_as(each)), None)
    if rank is None or len(true_cards(view, rank)) < len(view.hand):
        return None
    if isinstance(action, Play) and not action.bluff and len(action.cards) == len(view.hand):
        return None
    why = message("note-finish-missed", **holding(view.hand, rank))
    return Remark(Topic.FINISH_MISSED, why, _GAME_WEIGHT)


def _finish_spent(memory: Memory, action: Action) -> Remark | None:
    if not isinstance(action, Play) or not (false := action.false_cards):
        return None
    finish = finish_in_sight(memory)
    if not finish or finish.jokers:
        return None
    held = memory.held(finish.rank)
    if sum(card.counts_as(finish.rank) for card in false) < held:
        return None
    why = message("note-finish-spent", rank=finish.rank.code, count=held, turns=finish.turns)
    return Remark(Topic.FINISH_SPENT, why, _FINISH_WEIGHT)


def _joker_spent(memory: Memory, action: Action) -> Remark | None:
    if not isinstance(action, Play) or len(action.cards) == len(memory.view.hand):
        return None
    if not 0 < action.cards.count(JOKER) == memory.held(Rank.JOKER):
        return None
    why = message("note-joker-spent")
    return Remark(Topic.JOKER_SPENT, why, _PROOF_WEIGHT)


def _disprovable_bluff(memory: Memory, action: Action) -> Remark | None:
    if not isinstance(action, Play) or not action.bluff:
        return None
    view, rules, rank = memory.view, memory.view.rules, action.rank
    copies = rules.cards_per_claim
    seen = max(memory.at_least(seat, rank) for seat in rules.answerers(view.seat, view.in_play))
    if action.claimed <= min(copies + rules.wild - seen, rules.largest_true_claim):
        return None
    if action.claimed > copies + rules.wild:
        why = message("note-more-than-exist", rank=rank.code, count=copies, jokers=rules.wild)
    elif action.claimed > rules.largest_true_claim:
        why = message("note-full-set", rank=rank.code, count=action.claimed)
    else:
        why = message("note-rival-held", rank=rank.code, count=seen, claimed=action.claimed)
    return Remark(Topic.DISPROVABLE_BLUFF, why, _PROOF_WEIGHT + view.pile)


def _needless_bluff(memory: Memory, action: Action) -> Remark | None:
    if not isinstance(action, Play) or not action.bluff:
        return None
    view = memory.view
    rank = max((action.rank, *view.ranks), key=memory.held)
    stake = view.pile + len(action.cards)
    if not memory.held(rank) or _finish_saved(memory, action):
        return None
    why = message("note-needless-bluff", rank=rank.code, count=memory.held(rank), stake=stake)
    return Remark(Topic.NEEDLESS_BLUFF, why, stake / 2 + (0 if action.true_cards else _TURN_WEIGHT))


def _big_bluff(memory: Memory, action: Action) -> Remark | None:
    if not isinstance(action, Play) or not action.bluff or memory.held(action.rank):
        return None
    view = memory.view
    copies = view.rules.cards_per_claim + view.rules.wild
    if not copies // 2 < action.claimed <= view.rules.largest_true_claim:
        return None
    if _finish_saved(memory, action):
        return None
    why = message("note-big-bluff", rank=action.rank.code, count=copies - action.claimed + 1)
    return Remark(Topic.BIG_BLUFF, why, _TURN_WEIGHT + (view.pile + action.claimed) / 2)


def _wrong_card_spared(memory: Memory, action: Action) -> Remark | None:
    view = memory.view
    if not isinstance(action, Play) or not view.rules.step or not (false := action.false_cards):
        return None
    kept = spare_cards(view, action.rank)
    for card in false:
        kept.remove(card)
    waits = {card.rank: turns_until(view, card.rank) or 0 for card in (*false, *kept)}
    needed = min((card.rank for card in false), key=waits.__getitem__)
    if not kept or any(card.rank == needed for card in kept):
        return None
    spare = kept[0].rank
    if not 0 < waits[needed] <= _NEEDED_SOON or waits[spare] < _CAN_WAIT:
        return None
    why = message(
        "note-wrong-card",
        rank=needed.code,
        turns=waits[needed],
        spare=spare.code,
        wait=waits[spare],
    )
    return Remark(Topic.WRONG_CARD_SPARED, why, 2 * _TURN_WEIGHT - waits[needed])


def _true_cards_kept(memory: Memory, action: Action) -> Remark | None:
    view = memory.view
    if view.claim:
        return None
    rank = action.rank if isinstance(action, Play) else max(view.ranks, key=memory.held)
    could = cards_to_shed(view, rank)
    kept = len(could) - (len(action.true_cards) if isinstance(action, Play) else 0)
    if kept < 1:
        return None
    topic = Topic.NEEDLESS_PASS if isinstance(action, Pass) else Topic.TRUE_CARDS_KEPT
    why = message("note-could-shed", **holding(could, rank))
    return Remark(topic, why, _TURN_WEIGHT + kept)


def _proof_used(memory: Memory, action: Action) -> Remark | None:
    view = memory.view
    if not isinstance(action, Call) or not (proof := open_claim_proof(memory)):
        return None
    why = proof_for_note(proof)
    if proof.grounds in _NEEDS_NO_MEMORY:
        return Remark(Topic.PROOF_IN_HAND_USED, why, view.pile)
    return Remark(Topic.PROOF_IN_MEMORY_USED, why, _PROOF_WEIGHT + view.pile)


def _finish_saved(memory: Memory, action: Action) -> Remark | None:
    view = memory.view
    if not isinstance(action, Play) or not action.false_cards:
        return None
    finish = finish_in_sight(memory)
    if not finish or finish.turns > 1 or not finish.is_kept_by(action, view):
        return None
    why = message("note-finish-saved", **finish.holding)
    return Remark(Topic.FINISH_SAVED, why, _FINISH_WEIGHT)


_MISTAKES: tuple[Check, ...] = (
    _last_play_let_go,
    _proof_missed,
    _rash_call,
    _finish_missed,
    _false_finish,
    _finish_spent,
    _joker_spent,
    _disprovable_bluff,
    _needless_bluff,
    _big_bluff,
    _wrong_card_spared,
    _true_cards_kept,
)
_MISTAKES_WITH_LIVES: tuple[Check, ...] = (
    _finish_missed,
    lives_mistakes.last_bluff_called_for_sure,
    lives_mistakes.true_cards_wasted,
    lives_mistakes.true_cards_spent,
    lives_mistakes.call_against_the_odds,
    lives_mistakes.likely_bluff_let_go,
)
_OFTEN_RIGHT = _needless_bluff, lives_mistakes.true_cards_spent
"""These are mistakes only where the coach would seldom make them, so a hint may have them."""


def mistakes_under(rules: Rules) -> tuple[Check, ...]:
    """Of several mistakes in one move, the first is named."""
    return _MISTAKES_WITH_LIVES if rules.lives else _MISTAKES


def good_moves_under(rules: Rules) -> tuple[Check, ...]:
    return (lives_mistakes.call_with_the_odds,) if rules.lives else (_proof_used, _finish_saved)


def is_teachable(memory: Memory, action: Action) -> bool:
    """Whether a learner could see why a move is made. Master makes many that would baffle one.

    A call without proof needs grounds. Any other move may add false cards to true ones, but is
    none of the other mistakes.
    """
    claim, rules = memory.view.claim, memory.view.rules
    if claim and rules.lives:  # the odds are its grounds
        return True
    on_a_hunch = claim and isinstance(action, Call) and not (claim.last or open_claim_proof(memory))
    if claim and on_a_hunch:
        return grounds_to_call(memory, claim) is not None
    checks = (check for check in mistakes_under(rules) if check not in _OFTEN_RIGHT)
    return not any(check(memory, action) for check in checks)
