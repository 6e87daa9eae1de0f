"""One row for each field of `Rules`, which holds its type and default.

Validation, `--set`, and the client's form, links, storage and summary all follow these rows.
"""

from msgspec import Struct

from idoubtit.engine.cards import PACK
from idoubtit.engine.fields import OFF_ON, Choice, Field, Numbers, Value, Variant
from idoubtit.engine.sequence import PACK_RANKS

PLAYERS = Numbers(2, 10)
PACKS = Numbers(1, 4)
JOKERS = Numbers(0, 2)
_MOST_CARDS = (len(PACK) + JOKERS.high) * PACKS.high
_ACE_OF_SPADES = Choice(
    "ace-of-spades",
    "Ace of spades",
    "A player who is dealt it, or else anyone at random.",
    "ace of spades starts",
)


class Suggestion(Struct, frozen=True):
    """A `value` that the set-up page offers to so many `players` who have kept the default."""

    players: Numbers
    value: Value
    reason: str
    """`{}` stands for the number of players."""
    button: str


class RuleField(Field, frozen=True, omit_defaults=True, kw_only=True):
    """A house rule."""

    position: int
    """The form lists rules from the lowest position up."""
    phrase: str = "{}"
    """The rule in a summary such as "2 packs, going down". `{}` stands for the value's title."""
    singular: str = ""
    """Used in place of `phrase` for the number 1."""
    counted_per: str | None = None
    """Another field. The summary gives this one times that one: all the jokers, not each pack's."""
    scales_with: str | None = None
    """Another field. While this one is its default times that one, the form keeps it so."""
    suggestion: Suggestion | None = None
    rare: bool = False
    """The form folds it away until it is asked for, or in force."""


RULE_FIELDS = (
    RuleField("players", "Number of seats", "none", numbers=PLAYERS, position=0),
    RuleField(
        "packs",
        "Packs",
        "segments",
        numbers=PACKS,
        position=20,
        phrase="{} packs",
        suggestion=Suggestion(
            Numbers(5, PLAYERS.high), 2, "One pack is thin among {} players.", "Use two packs"
        ),
    ),
    RuleField(
        "pack_size",
        "Cards in a pack",
        "segments",
        choices=tuple(Choice(size, str(size)) for size in PACK_RANKS),
        position=30,
        phrase="{} cards",
        counted_per="packs",
    ),
    RuleField(
        "max_cards",
        "Most cards in a play",
        "select",
        hint="Usually four for each pack.",
        numbers=Numbers(
            1, _MOST_CARDS, offered=tuple(range(1, 4 * PACKS.high + 1)), open_ended=True
        ),
        choices=(Choice(None, "No limit", phrase="no limit"),),
        position=40,
        phrase="{}-card limit",
        scales_with="packs",
    ),
    RuleField(
        "sequence",
        "Rank order",
        "select",
        choices=(
            Choice("up", "Going up", "One rank higher each turn, and on round."),
            Choice("down", "Going down", "One rank lower each turn, and on round."),
            Choice("up-or-down", "Up or down", "One rank either side of the last claim."),
            Choice("same-up-or-down", "Same, up or down", "The last rank, or one either side."),
            Choice("any", "Any rank", "Whatever you like, every turn."),
            Choice("same", "One rank a round", "The leader names it, and everyone follows."),
        ),
        position=10,
    ),
    RuleField(
        "passing",
        "Passing",
        "switch",
        hint="Skip a turn rather than lie.",
        choices=OFF_ON,
        position=50,
        phrase="passing",
    ),
    RuleField(
        "sneaky",
        "Sneaky plays",
        "switch",
        hint="Put down up to two more cards than you claim.",
        choices=OFF_ON,
        position=60,
        phrase="sneaky",
    ),
    RuleField(
        "believe",
        "Believing",
        "switch",
        hint="Only the next player answers, and may say “I believe”.",
        choices=OFF_ON,
        position=70,
        phrase="believing",
    ),
    RuleField(
        "finish",
        "Play for places",
        "switch",
        hint="Carry on until one player is left holding cards.",
        choices=(Choice("first", "Off"), Choice("places", "On")),
        position=80,
        phrase="for places",
    ),
    RuleField(
        "jokers",
        "Jokers in a pack",
        "segments",
        numbers=JOKERS,
        position=35,
        phrase="{} jokers",
        singular="one joker",
        counted_per="packs",
    ),
    RuleField(
        "set_aside",
        "Cards set aside",
        "select",
        hint="Dealt to nobody, so that no one can be sure who holds what.",
        numbers=Numbers(0, _MOST_CARDS // 2, offered=(0, 1, 2, 3, 4, 6, 8, 10, 12, 16, 20, 26)),
        position=110,
        phrase="{} cards set aside",
        singular="one card set aside",
        suggestion=Suggestion(
            Numbers(2, 2),
            12,
            "With two, each can work out the other's hand.",
            "Set 12 aside",
        ),
        rare=True,
    ),
    RuleField(
        "opening",
        "Who starts",
        "select",
        choices=(
            Choice("ace", "Anyone, with aces", "The first player is drawn at random."),
            Choice("any", "Anyone, any rank", "The first player names it.", "any rank to start"),
            _ACE_OF_SPADES,
        ),
        variant=Variant(
            "sequence",
            ("any", "same"),
            (Choice("ace", "Anyone", "The first player is drawn at random."), _ACE_OF_SPADES),
        ),
        position=120,
        rare=True,
    ),
    RuleField(
        "callers",
        "Only the next player calls",
        "switch",
        hint="The others have to let every play go.",
        choices=(Choice("anyone", "Off"), Choice("next", "On")),
        variant=Variant("believe", (True,), (Choice("anyone", "Off"),)),
        position=130,
        phrase="next player calls",
        rare=True,
    ),
    RuleField(
        "discard_sets",
        "Discard full sets",
        "switch",
        hint="Hold every card of a rank, and they leave the game.",
        choices=OFF_ON,
        position=140,
        phrase="sets discarded",
        rare=True,
    ),
)
"""In the order of `Rules`, which is also that of links and summaries."""


def rule_field(name: str) -> RuleField:
    """The row of that name. `ValueError` lists the names if there is none."""
    for field in RULE_FIELDS:
        if field.name == name:
            return field
    known = ", ".join(field.name for field in RULE_FIELDS)
    raise ValueError(f"there is no rule {name!r:.40}: choose from {known}")
