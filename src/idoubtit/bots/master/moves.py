"""Master's choices: a move, and for a bluff a lead.

A move is to accept, to call, or to play so many true and so many false cards. The lead says
which false cards: it counts my turns ahead to the rank that goes first. If more are wanted, they
come from the ranks needed just before that one. Numba compiles this file too.
"""

from idoubtit.bots.master.memory import RANKS, Cards, Memory, coming_rank, due

MOST_CARDS = 4
ACCEPT, CALL, FIRST_PLAY = 0, 1, 2
_PLAYS = [(size - false, false) for size in range(1, MOST_CARDS + 1) for false in range(size + 1)]
TRUE_CARDS, FALSE_CARDS = zip(*[(0, 0)] * FIRST_PLAY, *_PLAYS, strict=True)
"""How many of each a move puts down."""
MOVES = len(TRUE_CARDS)
CHOICES = MOVES + RANKS
"""The network scores every move, then every lead."""


def move_of(true: int, false: int) -> int:
    size = true + false
    return FIRST_PLAY + (size - 1) * (size + 2) // 2 + false


def mark_choices(memory: Memory, allowed: list[bool]) -> None:
    """In `allowed`, which is all false, mark the legal moves and leads, less two plain blunders.

    Those are letting a last play go, and not going out when the whole hand is true.
    """
    if memory.claim:
        allowed[ACCEPT] = memory.counts[memory.turn] > 0
        allowed[CALL] = True
        return
    true = memory.hand[due(memory)]
    false = memory.counts[memory.me] - true
    fewest_true = 0 if false else true
    for move in range(FIRST_PLAY, MOVES):
        allowed[move] = fewest_true <= TRUE_CARDS[move] <= true and FALSE_CARDS[move] <= false
    for lead in range(1, RANKS):
        allowed[MOVES + lead] = memory.hand[coming_rank(memory, memory.me, lead)] > 0


def pick_cards(memory: Memory, move: int, lead: int, cards: Cards) -> None:
    """Fill `cards` with those that an allowed move and lead put down."""
    for rank in range(RANKS):
        cards[rank] = 0
    cards[due(memory)] = TRUE_CARDS[move]
    wanted = FALSE_CARDS[move]
    while wanted:
        rank = coming_rank(memory, memory.me, lead)
        cards[rank] = min(wanted, memory.hand[rank])
        wanted -= cards[rank]
        lead = lead - 1 if lead > 1 else RANKS - 1
