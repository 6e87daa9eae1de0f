"""One row for each field of `Rules`, which holds its type and default.

Validation, `--set`, and the client's form, links, storage and summary all follow these rows.
"""

from msgspec import Struct

from idoubtit.engine import lives
from idoubtit.engine.cards import PACK
from idoubtit.engine.fields import OFF, OFF_ON, ON, Choice, Field, Numbers, Value, Variant
from idoubtit.engine.sequence import PACK_RANKS
from idoubtit.text import Message, message

PLAYERS = Numbers(2, 10)
PACKS = Numbers(1, 4)
JOKERS = Numbers(0, 2)
LIVES = Numbers(0, 5)
_SOME_LIVES = tuple(range(1, LIVES.high + 1))
_MOST_CARDS = (len(PACK) + JOKERS.high) * PACKS.high
_ACE_OF_SPADES = Choice(
    "ace-of-spades",
    message("field-ace-of-spades"),
    message("field-ace-of-spades-hint"),
    message("brief-ace-of-spades"),
)
_SEQUENCES = tuple(
    Choice(key, message(f"field-{key}"), message(f"field-{key}-hint"), message(f"brief-{key}"))
    for key in ("up", "down", "up-or-down", "same-up-or-down", "any", "same")
)
_SAME_SUIT = Choice(
    "same", message("field-same-suit"), message("field-same-hint"), message("brief-same-suit")
)

Needs = dict[str, tuple[Value, ...]]
"""Fields of `Rules`, each with the values of which it must have one."""
_IN_ROUNDS: Needs = {"sequence": ("same",)}
_ALL_DEALT: Needs = {"hand_size": (None,)}


class Suggestion(Struct, frozen=True):
    """A `value` that the set-up page offers to so many `players` who have kept the default."""

    players: Numbers
    value: Value
    reason: Message
    """The client adds the argument `players`."""
    button: Message
    needs: Needs


class RuleField(Field, frozen=True, omit_defaults=True, kw_only=True):
    """A house rule."""

    position: int
    """The form lists rules from the lowest position up."""
    phrase: Message | None = None
    """The rule in a summary such as "2 packs, going down". The client adds a number as `count`."""
    counted_per: str | None = None
    """Another field. The summary gives this one times that one: all the jokers, not each pack's."""
    scales_with: str | None = None
    """Another field. While this one is its default times that one, the form keeps it so."""
    suggestion: Suggestion | None = None
    rare: bool = False
    """The form folds it away until it is asked for, or in force."""
    needs: Needs | None = None
    """Without these it makes no sense: the form resets it and leaves it out."""
    fixes: dict[str, Value] | None = None
    """While it is in force the other rules have these values, or else their defaults."""


RULE_FIELDS = (
    RuleField("players", message("field-players"), "none", numbers=PLAYERS, position=0),
    RuleField(
        "packs",
        message("field-packs"),
        "segments",
        numbers=PACKS,
        position=20,
        phrase=Message("brief-packs"),
        suggestion=Suggestion(
            Numbers(5, PLAYERS.high),
            2,
            Message("field-packs-advice"),
            message("field-packs-button"),
            _ALL_DEALT,
        ),
    ),
    RuleField(
        "pack_size",
        message("field-pack-size"),
        "segments",
        choices=tuple(Choice(size, str(size)) for size in PACK_RANKS),
        position=30,
        phrase=Message("brief-pack-size"),
        counted_per="packs",
    ),
    RuleField(
        "max_cards",
        message("field-max-cards"),
        "select",
        hint=message("field-max-cards-hint"),
        numbers=Numbers(
            1, _MOST_CARDS, offered=tuple(range(1, 4 * PACKS.high + 1)), open_ended=True
        ),
        choices=(Choice(None, message("field-no-limit"), phrase=message("brief-no-limit")),),
        position=40,
        phrase=Message("brief-max-cards"),
        scales_with="packs",
    ),
    RuleField(
        "sequence",
        message("field-sequence"),
        "select",
        choices=_SEQUENCES,
        variant=Variant(
            "claims", ("suit",), (*_SEQUENCES[:-1], _SAME_SUIT), message("field-sequence-suits")
        ),
        position=10,
    ),
    RuleField(
        "passing",
        message("field-passing"),
        "switch",
        hint=message("field-passing-hint"),
        choices=OFF_ON,
        position=50,
        phrase=message("brief-passing"),
    ),
    RuleField(
        "sneaky",
        message("field-sneaky"),
        "switch",
        hint=message("field-sneaky-hint"),
        choices=OFF_ON,
        position=60,
        phrase=message("brief-sneaky"),
    ),
    RuleField(
        "believe",
        message("field-believe"),
        "switch",
        hint=message("field-believe-hint"),
        choices=OFF_ON,
        position=70,
        phrase=message("brief-believe"),
    ),
    RuleField(
        "finish",
        message("field-finish"),
        "switch",
        hint=message("field-finish-hint"),
        choices=(Choice("first", OFF), Choice("places", ON)),
        position=80,
        phrase=message("brief-finish"),
    ),
    RuleField(
        "jokers",
        message("field-jokers"),
        "segments",
        numbers=JOKERS,
        position=35,
        phrase=Message("brief-jokers"),
        counted_per="packs",
    ),
    RuleField(
        "set_aside",
        message("field-set-aside"),
        "select",
        hint=message("field-set-aside-hint"),
        numbers=Numbers(0, _MOST_CARDS // 2, offered=(0, 1, 2, 3, 4, 6, 8, 10, 12, 16, 20, 26)),
        position=110,
        phrase=Message("brief-set-aside"),
        suggestion=Suggestion(
            Numbers(2, 2),
            12,
            message("field-set-aside-advice"),
            message("field-set-aside-button"),
            _ALL_DEALT,
        ),
        needs=_ALL_DEALT,
        rare=True,
    ),
    RuleField(
        "opening",
        message("field-opening"),
        "select",
        choices=(
            Choice("ace", message("field-anyone-aces"), message("field-anyone-hint")),
            Choice(
                "any",
                message("field-anyone-any-rank"),
                message("field-anyone-any-rank-hint"),
                message("brief-any-rank-starts"),
            ),
            _ACE_OF_SPADES,
        ),
        variant=Variant(
            "sequence",
            ("any", "same"),
            (Choice("ace", message("field-anyone"), message("field-anyone-hint")), _ACE_OF_SPADES),
        ),
        position=120,
        rare=True,
    ),
    RuleField(
        "callers",
        message("field-callers"),
        "switch",
        hint=message("field-callers-hint"),
        choices=(Choice("anyone", OFF), Choice("next", ON)),
        variant=Variant("believe", (True,), (Choice("anyone", OFF),)),
        position=130,
        phrase=message("brief-callers"),
        rare=True,
    ),
    RuleField(
        "discard_sets",
        message("field-discard-sets"),
        "switch",
        hint=message("field-discard-sets-hint"),
        choices=OFF_ON,
        position=140,
        phrase=message("brief-discard-sets"),
        rare=True,
    ),
    RuleField(
        "claims",
        message("field-claims"),
        "segments",
        choices=(
            Choice("rank", message("field-claims-rank")),
            Choice("suit", message("field-claims-suit"), phrase=message("brief-claims-suit")),
        ),
        position=12,
        needs=_IN_ROUNDS,
    ),
    RuleField(
        "leader",
        message("field-leader"),
        "select",
        choices=(
            Choice("right", message("field-leader-right"), message("field-leader-right-hint")),
            Choice(
                "taker",
                message("field-leader-taker"),
                message("field-leader-taker-hint"),
                message("brief-leader-taker"),
            ),
            Choice(
                "after-taker",
                message("field-leader-after-taker"),
                message("field-leader-after-taker-hint"),
                message("brief-leader-after-taker"),
            ),
        ),
        position=16,
        needs={**_IN_ROUNDS, "believe": (False,)},
    ),
    RuleField(
        "open_lead",
        message("field-open-lead"),
        "switch",
        hint=message("field-open-lead-hint"),
        choices=OFF_ON,
        position=14,
        phrase=message("brief-open-lead"),
        needs=_IN_ROUNDS,
    ),
    RuleField(
        "passers_out",
        message("field-passers-out"),
        "switch",
        hint=message("field-passers-out-hint"),
        choices=OFF_ON,
        position=55,
        phrase=message("brief-passers-out"),
        needs={**_IN_ROUNDS, "passing": (True,)},
    ),
    RuleField(
        "hand_size",
        message("field-hand-size"),
        "select",
        hint=message("field-hand-size-hint"),
        numbers=Numbers(3, _MOST_CARDS // PLAYERS.low, offered=(3, 4, 5, 6, 7, 8, 10, 13)),
        choices=(Choice(None, message("field-hand-size-all")),),
        position=105,
        phrase=Message("brief-hand-size"),
        rare=True,
    ),
    RuleField(
        "lives",
        message("field-lives"),
        "segments",
        numbers=Numbers(LIVES.low, LIVES.high, offered=_SOME_LIVES),
        position=5,
        phrase=Message("brief-lives"),
        needs={"lives": _SOME_LIVES},
        fixes=lives.RULES,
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
