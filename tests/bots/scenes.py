"""Positions for the bots: chosen hands, a few scripted turns, and a level's move there."""

from itertools import cycle
from random import Random

from idoubtit import Accept, Call, Game, Play, Rules
from idoubtit.bots import create
from idoubtit.engine.cards import parse_claimable
from tests.playing import cards

RULE_BASED = ("easy", "medium", "hard", "expert")


def scene(*hands, first=0, **rules):
    """A game with these hands. Those that end in "..." share the rest of the pack."""
    rules = Rules(players=len(hands), **rules)
    dealt = [cards(hand.removesuffix("...")) for hand in hands]
    rest = list(rules.cards)
    for card in (card for hand in dealt for card in hand):
        rest.remove(card)
    open_hands = [held for held, hand in zip(dealt, hands, strict=True) if hand.endswith("...")]
    for card, held in zip(rest, cycle(open_hands)):
        held.append(card)
    return Game(rules, hands=dealt, first=first)


def claim(game, codes, rank=None, count=None):
    """The seat on turn plays these cards, and the claim is left open."""
    claimed = parse_claimable(rank) if rank else game.view(game.turn).ranks[0]
    game.apply(game.turn, Play(cards(codes), claimed, count))


def turn(game, codes, rank=None, count=None, caller=None):
    claim(game, codes, rank, count)
    if caller is not None:
        game.apply(caller, Call())
    while game.claim:
        game.apply(game.waiting[0], Accept())


def moves(level, game, seat, times=20):
    """What fresh players of a level do in this seat, each with its own luck."""
    return [create(level, Random(seed)).act(game.view(seat)) for seed in range(times)]


def how_often(kind, level, game, seat, times=400):
    return sum(isinstance(move, kind) for move in moves(level, game, seat, times)) / times


def plays(level, game):
    """Every different play that a level makes on this turn, as the ranks put down."""
    made = moves(level, game, game.turn)
    return {"".join(card.rank.code for card in play.cards) for play in made}


def reason(level, game, seat):
    bot = create(level, Random(0))
    bot.act(game.view(seat))
    return bot.reason
