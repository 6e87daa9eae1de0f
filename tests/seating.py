"""A house with a quick pace and a known deal."""

from idoubtit import Game
from idoubtit.table.house import House
from tests.playing import cards


def rigged_house(*, seed=1, hands=None, first=0, **fields):
    def deal(rules, salt):
        if hands and len(hands) == rules.players:
            return Game(rules, hands=[cards(hand) for hand in hands], first=first)
        return Game(rules) if seed is None else Game(rules, seed=salt)

    if seed is not None:
        fields["salt"] = lambda games_dealt: seed + 1000 * games_dealt
    return House(deal=deal, **fields)
