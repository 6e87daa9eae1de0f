import pickle

import pytest

from idoubtit import JOKER, Card, Rank, Suit
from idoubtit.engine.cards import PACK


def test_every_code_reads_back():
    assert len(set(PACK)) == 52
    assert [Card.parse(str(card)) for card in PACK] == list(PACK)


@pytest.mark.parametrize("typed", ["TD", "td", "10d", " 10 D ", "10♦", "T♢", "10♦\ufe0f"])
def test_a_card_reads_however_it_is_typed(typed):
    assert Card.parse(typed) == Card(Rank.TEN, Suit.DIAMONDS)
    assert str(Card.parse(typed)) == "TD"


@pytest.mark.parametrize("typed", ["", "7", "H", "1S", "11H", "7X", "77H"])
def test_what_is_no_card_is_named(typed):
    with pytest.raises(ValueError, match=f"'{typed}' is not a card"):
        Card.parse(typed)


@pytest.mark.parametrize(
    ("kind", "joker", "count"), [(Rank, JOKER.rank, 13), (Suit, JOKER.suit, 4)]
)
def test_the_joker_is_a_member_that_is_not_listed(kind, joker, count):
    assert joker is kind.JOKER is kind(joker.value) is pickle.loads(pickle.dumps(joker))
    assert joker not in list(kind)
    assert len(kind) == len(list(kind)) == count
    assert list(reversed(kind)) == list(kind)[::-1]


def test_kings_and_aces_are_neighbours():
    assert Rank.KING.shifted(1) is Rank.ACE
    assert Rank.ACE.shifted(-1) is Rank.KING
