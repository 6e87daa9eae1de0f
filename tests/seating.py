"""Tables with a quick pace and a known deal."""

from idoubtit import Card, Game
from idoubtit.table.config import TableConfig


def rigged_config(*, seed=1, hands=None, first=0, **fields):
    def deal(rules, salt):
        if hands and len(hands) == rules.players:
            given = [[*map(Card.parse, hand.split())] for hand in hands]
            return Game(rules, salt, hands=given, first=first)
        return Game(rules) if seed is None else Game(rules, seed=salt)

    if seed is not None:
        fields["salt"] = lambda games_dealt: seed + 1000 * games_dealt
    return TableConfig(deal=deal, **fields)
