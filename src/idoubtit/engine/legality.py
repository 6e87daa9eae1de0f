"""Whether a move is legal, and why not. `Game.check` and `Game.apply` both use this one check."""

from bisect import bisect_left
from collections.abc import Sequence
from numbers import Integral

from idoubtit.engine.actions import IllegalMove, Play
from idoubtit.engine.cards import RANKS, SUITS, Card, Claimable, Rank, Suit
from idoubtit.engine.rules import MAX_EXTRAS, Rules
from idoubtit.engine.view import View
from idoubtit.text import Message, Text, message


def why_not_waiting(public: View, seat: int) -> Message:
    """Why the game is not waiting for `seat`."""
    claim, seats = public.claim, range(public.rules.players)
    if not claim and not public.ranks:
        return message("illegal-game-over")
    if seat not in seats:
        return message("illegal-no-seat", seat=f"{seat!r:.40}")
    if public.is_out(seat):
        return message("illegal-seat-out")
    if not claim:
        return message("illegal-out-of-turn")
    if seat == claim.seat:
        return message("illegal-own-claim")
    if seat not in public.answerers:
        return message("illegal-not-next")
    return message("illegal-answered")


def check_play(play: Play, hand: Sequence[Card], ranks: Sequence[Claimable], rules: Rules) -> None:
    """Raise `IllegalMove` unless a player with this sorted `hand`, asked for `ranks`, may play."""
    cards = play.cards
    if not isinstance(cards, (tuple, list)):
        raise IllegalMove("A play's cards must be a list or a tuple of cards")
    if not cards:
        raise IllegalMove(message("illegal-no-cards"))
    for card in cards:
        if type(card) is not Card or type(card.rank) is not Rank or type(card.suit) is not Suit:
            raise IllegalMove(f"{card!r:.40} is not a Card")
        last_copy = bisect_left(hand, card) + cards.count(card) - 1
        if last_copy >= len(hand) or hand[last_copy] != card:
            fault = "illegal-too-few-held" if card in hand else "illegal-not-held"
            raise IllegalMove(message(fault, card=str(card)))
    if play.rank not in ranks:
        raise IllegalMove(_wrong_rank(play.rank, ranks))
    claimed = play.claimed
    if claimed not in rules.claim_counts(len(cards), len(hand)):
        raise IllegalMove(_miscount(claimed, len(cards), len(hand), rules))


def check_face_up(play: Play) -> None:
    """Raise `IllegalMove` unless this play, legal otherwise, may be led face up."""
    if len(play.cards) != 1:
        raise IllegalMove(message("illegal-lead-size"))
    if play.bluff:
        raise IllegalMove(message("illegal-lead-false"))


def _wrong_rank(claimed: Claimable, ranks: Sequence[Claimable]) -> Message:
    due: list[Text] = [message("ranks", rank=rank.code) for rank in ranks]
    for known in (*RANKS, *SUITS):
        if claimed == known:
            return message("illegal-rank", due=due, rank=known.code)
    return message("illegal-not-a-rank", due=due)


def _miscount(claimed: int, put_down: int, held: int, rules: Rules) -> Message:
    if not isinstance(claimed, Integral) or int(claimed) < 1:
        return message("illegal-count")
    if claimed > put_down:
        return message("illegal-over-claimed")
    if rules.max_cards and claimed > rules.max_cards:
        return message("illegal-over-limit", most=rules.max_cards)
    if not rules.sneaky:
        return message("illegal-no-sneaking")
    if put_down == held:
        return message("illegal-sneaking-out")
    return message("illegal-too-many-extras", extras=MAX_EXTRAS)
