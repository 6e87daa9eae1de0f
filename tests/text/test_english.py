import msgspec
import pytest

from idoubtit.text import YOU, Message, message, sentences


@pytest.mark.parametrize(
    ("said", "words"),
    [
        (message("claim", rank="7", count=2), "two 7s"),
        (message("claim", rank="A", count=1), "one ace"),
        (message("claim", rank="6", count=14), "14 sixes"),
        (message("card", card="TH"), "10 of hearts"),
        (message("card", card="XX"), "joker"),
        (sentences("{ you }", None, YOU), "{ you } you"),
        (Message("no-such-message"), "no-such-message"),
    ],
)
def test_a_message_prints_in_english_and_survives_json(said, words):
    assert str(said) == words
    assert msgspec.json.decode(msgspec.json.encode(said), type=Message) == said
