"""What one seat keeps in mind, and how each thing it witnesses changes that.

Suits never matter, so a set of cards is thirteen counts. Ranks are numbered in the order they
fall due, from 0 for aces, which makes the sequences `up` and `down` one game.

Rivals' cards are followed at three strengths: `sure` is proof, `seen` fades as a rival may have
bluffed the cards away, and `said` rests on claims alone.

Numba compiles these functions for training, where a `Memory` is a NumPy record with the same
fields and the lists are arrays. Hence plain loops, and functions in place of methods.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeAlias, TypeVar

from idoubtit.bots.master import MOST_SEATS

RANKS = 13
COPIES = 4

Cards: TypeAlias = list[int]
"""How many there are of each rank."""
_T = TypeVar("_T")


def no_cards() -> Cards:
    return [0] * RANKS


def _by_seat(make: Callable[[], _T]) -> Callable[[], list[_T]]:
    return lambda: [make() for _ in range(MOST_SEATS)]


def _no_traces() -> list[float]:
    return [0.0] * RANKS


@dataclass(slots=True)
class Memory:
    me: int = 0
    seats: int = 0
    turn: int = 0
    """The seat on turn, or whose claim is open."""
    turns: int = 0
    """Turns completed. The rank due is this, modulo 13."""
    claim: int = 0
    """The number of cards in the open claim; 0 when there is none."""
    pile: int = 0
    hand: Cards = field(default_factory=no_cards)
    own_pile: Cards = field(default_factory=no_cards)
    """The cards I put in the pile."""
    counts: list[int] = field(default_factory=_by_seat(int))
    put: list[int] = field(default_factory=_by_seat(int))
    """How many cards each rival has in the pile from claims that stood."""

    sure: list[Cards] = field(default_factory=_by_seat(no_cards))
    """At least so many are in that rival's hand, or among the cards it put in the pile."""
    seen: list[list[float]] = field(default_factory=_by_seat(_no_traces))
    """Cards I saw go to that rival. My own row has those that everyone saw come to me."""
    said: list[list[float]] = field(default_factory=_by_seat(_no_traces))
    """Cards that claims say it took. My own row has those that one rival knows I took."""
    laid: list[list[float]] = field(default_factory=_by_seat(_no_traces))
    """The part of `seen` that has probably gone from that rival to the pile."""
    claimed: list[Cards] = field(default_factory=_by_seat(no_cards))
    """What that rival says it has in the pile."""
    spent: list[list[float]] = field(default_factory=_by_seat(_no_traces))
    """1 once it has had a turn at the rank, and so has likely none left; halved by a pick-up."""

    # Each seat's record. Last plays are left out: everyone calls those.
    plays: list[float] = field(default_factory=_by_seat(float))
    cards_played: list[float] = field(default_factory=_by_seat(float))
    checked: list[float] = field(default_factory=_by_seat(float))
    """Its plays whose truth I learned, from a call or from a pile that I took."""
    lies: list[float] = field(default_factory=_by_seat(float))
    calls: list[float] = field(default_factory=_by_seat(float))
    wrong_calls: list[float] = field(default_factory=_by_seat(float))
    my_bluffs: int = 0


def due(memory: Memory) -> int:
    return memory.turns % RANKS


def coming_rank(memory: Memory, seat: int, later: int) -> int:
    """The rank that `seat` is asked for on its next play (0), the one after (1), and so on."""
    wait = seat - memory.turn
    if wait < 0 or (wait == 0 and memory.claim > 0):
        wait += memory.seats
    return (memory.turns + wait + later * memory.seats) % RANKS


def not_mine(memory: Memory, rank: int) -> int:
    """How many cards of `rank` are neither in my hand nor put in the pile by me."""
    return COPIES - memory.hand[rank] - memory.own_pile[rank]


def most_held(memory: Memory, seat: int, rank: int) -> int:
    """The most cards of `rank` that a rival can hold, its open play included."""
    most = not_mine(memory, rank)
    for other in range(memory.seats):
        if other != seat:
            most -= memory.sure[other][rank]
    return most


def note_deal(memory: Memory, me: int, hand: Cards, counts: list[int], first: int) -> None:
    """Start from a blank memory."""
    memory.me, memory.seats, memory.turn = me, len(counts), first
    for rank in range(RANKS):
        memory.hand[rank] = hand[rank]
    for seat in range(len(counts)):
        memory.counts[seat] = counts[seat]


def note_claim(memory: Memory, count: int) -> None:
    """The seat on turn put down `count` cards."""
    player = memory.turn
    memory.claim = count
    memory.pile += count
    memory.counts[player] -= count
    if memory.counts[player]:
        memory.plays[player] += 1
        memory.cards_played[player] += count


def note_own_cards(memory: Memory, cards: Cards) -> None:
    """The claim just noted was mine, and these were its cards."""
    me = memory.me
    if cards[due(memory)] < memory.claim:
        memory.my_bluffs += 1
    for rank in range(RANKS):
        if cards[rank]:
            memory.hand[rank] -= cards[rank]
            memory.own_pile[rank] += cards[rank]
            memory.seen[me][rank] = min(memory.seen[me][rank], memory.hand[rank])
            memory.said[me][rank] = min(memory.said[me][rank], memory.hand[rank])


def note_stood(memory: Memory) -> None:
    """Nobody called."""
    if memory.turn != memory.me:
        _follow_unseen_play(memory)
    _end_turn(memory)


def note_call(memory: Memory, caller: int, shown: Cards, pile: Cards) -> None:
    """`caller` had `shown` turned over. `pile` is read only if it is I who take it."""
    player = memory.turn
    bluff = shown[due(memory)] < memory.claim
    taker = player if bluff else caller
    if memory.counts[player]:
        memory.checked[player] += 1
        memory.calls[caller] += 1
        if bluff:
            memory.lies[player] += 1
        else:
            memory.wrong_calls[caller] += 1
    if player != memory.me:
        _follow_shown_play(memory, shown)
    if taker == memory.me:
        _take_pile(memory, shown, pile)
    else:
        _give_pile(memory, taker, shown)
    memory.counts[taker] += memory.pile
    _forget_pile(memory)
    _end_turn(memory)


def _end_turn(memory: Memory) -> None:
    memory.turn = (memory.turn + 1) % memory.seats
    memory.turns += 1
    memory.claim = 0


def _spend_due_rank(memory: Memory) -> None:
    memory.spent[memory.turn][due(memory)] = 1
    memory.said[memory.turn][due(memory)] = 0


def _follow_unseen_play(memory: Memory) -> None:
    """Guess which seen cards a rival laid: true ones first, then those it needs latest."""
    player, rank, count = memory.turn, due(memory), memory.claim
    _spend_due_rank(memory)
    memory.put[player] += count
    memory.claimed[player][rank] += count
    true = min(count, memory.seen[player][rank])
    memory.seen[player][rank] -= true
    memory.laid[player][rank] += true
    # What may or may not be true counts as half false.
    false = count - (true + min(count, most_held(memory, player, rank))) / 2
    share = false / (memory.counts[player] + count)
    for later in range(RANKS - 1):
        other = coming_rank(memory, player, later)
        gone = memory.seen[player][other] * min(1.0, share * (later + 1) / (RANKS / 2))
        memory.seen[player][other] -= gone
        memory.laid[player][other] += gone


def _follow_shown_play(memory: Memory, shown: Cards) -> None:
    player = memory.turn
    _spend_due_rank(memory)
    for rank in range(RANKS):
        if shown[rank]:
            memory.sure[player][rank] = max(0, memory.sure[player][rank] - shown[rank])
            memory.seen[player][rank] = max(0, memory.seen[player][rank] - shown[rank])
            memory.said[player][rank] = max(0, memory.said[player][rank] - shown[rank])


def _give_pile(memory: Memory, taker: int, shown: Cards) -> None:
    """A rival takes the pile: the shown cards, mine, and whatever the others put there."""
    for rank in range(RANKS):
        known = memory.own_pile[rank] + shown[rank] * (memory.turn != memory.me)
        memory.sure[taker][rank] += known
        memory.seen[taker][rank] += known
        memory.spent[taker][rank] /= 2
    for seat in range(memory.seats):
        if memory.put[seat]:
            for rank in range(RANKS):
                laid = memory.laid[seat][rank]
                memory.seen[taker][rank] += laid
                memory.said[taker][rank] += max(0, memory.claimed[seat][rank] - laid)
                if seat != taker:
                    memory.sure[seat][rank] = max(0, memory.sure[seat][rank] - memory.put[seat])


def _take_pile(memory: Memory, shown: Cards, pile: Cards) -> None:
    """I take the pile, and so can check the claims in it against its cards."""
    me = memory.me
    for rank in range(RANKS):
        hidden = pile[rank] - memory.own_pile[rank] - shown[rank] * (memory.turn != me)
        memory.hand[rank] += pile[rank]
        memory.seen[me][rank] += shown[rank]
        memory.said[me][rank] += hidden
        for seat in range(memory.seats):
            if memory.put[seat]:
                theirs = min(hidden, memory.put[seat])
                memory.sure[seat][rank] = max(0, memory.sure[seat][rank] - theirs)
                kept = memory.seen[seat][rank] + memory.laid[seat][rank] - theirs
                memory.seen[seat][rank] = max(0, kept)
                if memory.claimed[seat][rank]:
                    memory.checked[seat] += 1
                    memory.lies[seat] += int(hidden < memory.claimed[seat][rank])


def _forget_pile(memory: Memory) -> None:
    memory.pile = 0
    for rank in range(RANKS):
        memory.own_pile[rank] = 0
    for seat in range(memory.seats):
        if memory.put[seat]:
            memory.put[seat] = 0
            for rank in range(RANKS):
                memory.laid[seat][rank] = 0
                memory.claimed[seat][rank] = 0
