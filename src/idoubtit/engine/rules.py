"""The rules a game is played under: their defaults, what they mean, and the named presets."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, Literal

from idoubtit.engine.cards import JOKER, PACK, Card, Rank
from idoubtit.engine.fields import check_value
from idoubtit.engine.rule_fields import PLAYERS, RULE_FIELDS, rule_field
from idoubtit.engine.sequence import PACK_RANKS, STEPS, Ranks, followers, ranks_left
from idoubtit.text import Message, message

RankSequence = Literal["up", "down", "up-or-down", "same-up-or-down", "any", "same"]
Finish = Literal["first", "places"]
Opening = Literal["ace", "any", "ace-of-spades"]
Callers = Literal["anyone", "next"]

MIN_PLAYERS = PLAYERS.low
MAX_PLAYERS = PLAYERS.high
MAX_EXTRAS = 2
"""How many more cards than claimed a sneaky play may put down."""


class Clash(ValueError):
    """Rules that cannot go together. Its text names the fields; `explanation` is for players."""

    def __init__(self, named: str, explanation: Message) -> None:
        super().__init__(named, explanation)
        self.explanation = explanation

    def __str__(self) -> str:
        return str(self.args[0])


_VERYU = {"sequence": "same", "believe": True, "pack_size": 36, "finish": "places"}

PRESETS: dict[str, Mapping[str, Any]] = {
    "classic": {},
    "pagat": {"max_cards": None},
    "down": {"sequence": "down"},
    "up-or-down": {"sequence": "up-or-down"},
    "same-up-or-down": {"sequence": "same-up-or-down"},
    "passing": {"passing": True},
    "sneaky": {"sneaky": True},
    "fujian": {"sequence": "any", "packs": 2, "max_cards": None},
    "bluff": {"sequence": "same", "passing": True, "max_cards": None},
    "one-card-bluff": {"sequence": "same", "passing": True, "max_cards": 1},
    "veryu": _VERYU,
    "russian": {**_VERYU, "set_aside": 1, "discard_sets": True},
    "jokers": {"jokers": 2},
}
"""The named ways to play, each as its changes to the classic rules."""


@dataclass(frozen=True)
class Rules:
    """One way to play; the defaults are the classic game. `ValueError` names a bad field."""

    players: int = 3
    packs: int = 1
    pack_size: int = 52
    max_cards: int | None = 4
    sequence: RankSequence = "up"
    passing: bool = False
    sneaky: bool = False
    believe: bool = False
    finish: Finish = "first"
    jokers: int = 0
    set_aside: int = 0
    opening: Opening = "ace"
    callers: Callers = "anyone"
    discard_sets: bool = False

    def __post_init__(self) -> None:
        for field in RULE_FIELDS:
            value = getattr(self, field.name)
            check_value(field, value)
            # When decoding, msgspec leaves a default on the class, and then would not encode it.
            object.__setattr__(self, field.name, value)
        if self.believe and self.sequence != "same":
            raise Clash(
                "believe needs the sequence 'same'",
                message("clash-believe-sequence"),
            )
        if self.believe and self.passing:
            raise Clash(
                "believe cannot go with passing",
                message("clash-believe-passing"),
            )
        if self.discard_sets and self.jokers:
            raise Clash(
                "discard_sets cannot go with jokers",
                message("clash-sets-jokers"),
            )
        if self.set_aside > (half := (self.pack_size + self.jokers) * self.packs // 2):
            raise Clash(
                f"set_aside must be at most {half} with these packs, not {self.set_aside}",
                message("clash-set-aside", half=half),
            )

    @classmethod
    def preset(cls, name: str, /, **changes: Any) -> "Rules":
        """The named preset, with any fields changed."""
        key = "-".join(name.lower().replace("_", " ").split())
        if key not in PRESETS:
            raise ValueError(f"there is no preset {name!r:.40}: choose from {', '.join(PRESETS)}")
        check_rule_names(changes)
        return cls(**{**PRESETS[key], **changes})

    @property
    def ranks(self) -> Ranks:
        """The ranks in the pack, lowest first. A joker has none of them."""
        return PACK_RANKS[self.pack_size]

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        """Every card in the game, with any that will be set aside."""
        pack = (*(card for card in PACK if card.rank in self.ranks), *[JOKER] * self.jokers)
        return pack * self.packs

    @property
    def copies(self) -> int:
        """How many cards there are of each rank."""
        return 4 * self.packs

    @property
    def wild(self) -> int:
        """How many jokers there are in all."""
        return self.jokers * self.packs

    @property
    def largest_true_claim(self) -> int:
        """The most cards that one hand can hold which are true as one rank."""
        return (4 + self.jokers) * self.packs - self.discard_sets

    @property
    def step(self) -> int | None:
        """How far the rank moves each turn, or None where the coming ranks are not fixed."""
        return STEPS[self.sequence][0] if self.sequence in ("up", "down") else None

    def ranks_after(self, last: Rank | None, discarded: Ranks = ()) -> Ranks:
        """The ranks that may follow a claim of `last`; None is the start of a game or a round."""
        if last is None and self.opening == "any":
            return ranks_left(self.pack_size, discarded)
        return followers(self.sequence, self.pack_size, last, discarded)

    def answerers(self, player: int, in_game: tuple[int, ...]) -> tuple[int, ...]:
        """Which of the seats `in_game`, lowest first, may answer a claim by `player`."""
        return _answerers(player, in_game, self.believe or self.callers == "next")

    def ends_at_place(self, place: int) -> bool:
        """Whether the game is over once a seat has gone out in `place`, counted from 1."""
        return place == (1 if self.finish == "first" else self.players - 1)

    def claim_counts(self, put_down: int, held: int) -> range:
        """The numbers a player may claim for `put_down` of their `held` cards; empty if none."""
        least = max(1, put_down - MAX_EXTRAS) if self.sneaky and put_down < held else put_down
        return range(least, min(put_down, self.max_cards or put_down) + 1)


@cache
def _answerers(player: int, in_game: tuple[int, ...], only_next: bool) -> tuple[int, ...]:
    others = tuple(seat for seat in in_game if seat != player)
    return (tuple(seat for seat in others if seat > player) or others)[:1] if only_next else others


def check_rule_names(names: Iterable[str]) -> None:
    """Raise `ValueError` unless each is a field of `Rules`."""
    for name in names:
        rule_field(name)
