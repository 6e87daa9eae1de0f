"""The rules a game is played under: their defaults, what they mean, and the named presets."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, fields
from functools import cache, cached_property
from typing import Any, Literal

from idoubtit.engine import lives
from idoubtit.engine.cards import JOKER, PACK, SUITS, Card, Claimable
from idoubtit.engine.fields import check_value
from idoubtit.engine.rule_fields import PLAYERS, RULE_FIELDS, rule_field
from idoubtit.engine.sequence import PACK_RANKS, STEPS, Ranks, followers
from idoubtit.text import Message, message

RankSequence = Literal["up", "down", "up-or-down", "same-up-or-down", "any", "same"]
Finish = Literal["first", "places"]
Opening = Literal["ace", "any", "ace-of-spades"]
Callers = Literal["anyone", "next"]
Claims = Literal["rank", "suit"]
Leader = Literal["right", "taker", "after-taker"]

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
_ONE_CARD_OF_A_SUIT = {"sequence": "same", "claims": "suit", "max_cards": 1}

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
    "lives": {"lives": 3},
    "menteur": {**_ONE_CARD_OF_A_SUIT, "open_lead": True, "leader": "taker"},
    "luegen": {**_ONE_CARD_OF_A_SUIT, "pack_size": 32, "sneaky": True},
    "desconfio": {**_ONE_CARD_OF_A_SUIT, "pack_size": 40, "callers": "next"},
    "mentiroso": {
        "sequence": "same",
        "max_cards": 3,
        "pack_size": 40,
        "callers": "next",
        "leader": "after-taker",
    },
    "indian-bluff": {"sequence": "same", "passing": True, "passers_out": True, "max_cards": None},
}
"""The named ways to play, each as its changes to the classic rules."""
_AS_IN_KEYS = str.maketrans({"_": " ", "ü": "ue", "í": "i"})


@dataclass(frozen=True)
class Rules:
    """One way to play; the defaults are the classic game. `ValueError` names a bad field.

    With `lives`, every field but `players` takes the value that that game needs.
    """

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
    claims: Claims = "rank"
    leader: Leader = "right"
    open_lead: bool = False
    passers_out: bool = False
    hand_size: int | None = None
    lives: int = 0

    def __post_init__(self) -> None:
        for field in RULE_FIELDS:
            value = getattr(self, field.name)
            check_value(field, value)
            # When decoding, msgspec leaves a default on the class, and then would not encode it.
            object.__setattr__(self, field.name, value)
        if self.lives:
            self._follow_lives()
        for named, explanation in self._clashes():
            raise Clash(named, explanation)

    def _follow_lives(self) -> None:
        for field in fields(self):
            needed = lives.RULES.get(field.name, field.default)
            if field.name not in ("players", "lives"):
                if getattr(self, field.name) not in (field.default, needed):
                    raise _clash_with_lives(field.name)
                object.__setattr__(self, field.name, needed)

    def _clashes(self) -> Iterator[tuple[str, Message]]:
        for_rounds = {
            "believe": self.believe,
            "claims": self.claims != "rank",
            "leader": self.leader != "right",
            "open_lead": self.open_lead,
            "passers_out": self.passers_out,
        }
        for name, chosen in for_rounds.items():
            if chosen and self.sequence != "same":
                yield f"{name} needs the sequence 'same'", message(f"clash-rounds-{_id(name)}")
        if self.believe and self.passing:
            yield "believe cannot go with passing", message("clash-believe-passing")
        if self.believe and self.leader != "right":
            yield "believe cannot go with another leader", message("clash-believe-leader")
        if self.passers_out and not self.passing:
            yield "passers_out needs passing", message("clash-passers-out")
        if self.discard_sets and self.jokers:
            yield "discard_sets cannot go with jokers", message("clash-sets-jokers")
        if self.hand_size and self.set_aside:
            yield "hand_size cannot go with set_aside", message("clash-hand-size-aside")
        if self.set_aside > (half := len(self.cards) // 2):
            named = f"set_aside must be at most {half} with these packs, not {self.set_aside}"
            yield named, message("clash-set-aside", half=half)
        if (self.hand_size or 0) > (most := len(self.cards) // self.players):
            named = f"hand_size must be at most {most} with these packs, not {self.hand_size}"
            yield named, message("clash-hand-size", most=most, seats=self.players)

    @classmethod
    def preset(cls, name: str, /, **changes: Any) -> "Rules":
        """The named preset, with any fields changed."""
        key = "-".join(name.lower().translate(_AS_IN_KEYS).split())
        if key not in PRESETS:
            raise ValueError(f"there is no preset {name!r:.40}: choose from {', '.join(PRESETS)}")
        check_rule_names(changes)
        rules = cls(**{**PRESETS[key], **changes})
        for field, asked in changes.items():
            if getattr(rules, field) != asked:
                raise _clash_with_lives(field)
        return rules

    @property
    def ranks(self) -> Ranks:
        """The ranks in the pack, lowest first. A joker has none of them."""
        return lives.RANKS if self.lives else PACK_RANKS[self.pack_size]

    @property
    def packs_in_use(self) -> int:
        """That is `packs`, except that a game with lives has as many as its seats need."""
        return lives.packs_for(self.players) if self.lives else self.packs

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        """Every card in the game, with any that will be set aside."""
        plain = lives.PACK if self.lives else [card for card in PACK if card.rank in self.ranks]
        return (*plain, *[JOKER] * self.jokers) * self.packs_in_use

    @property
    def undealt(self) -> int:
        """How many cards are dealt to nobody, by `set_aside` or by `hand_size`."""
        return len(self.cards) - self.hand_size * self.players if self.hand_size else self.set_aside

    @cached_property
    def copies(self) -> int:
        """How many cards there are of each rank."""
        return (len(self.cards) - self.wild) // len(self.ranks)

    @property
    def wild(self) -> int:
        """How many jokers there are in all."""
        return self.jokers * self.packs_in_use

    @property
    def claimable(self) -> tuple[Claimable, ...]:
        """All that can be claimed: the pack's ranks, or the suits."""
        return SUITS if self.claims == "suit" else self.ranks

    def claim_of(self, card: Card) -> Claimable:
        """The rank or suit that `card` is true as. For a joker it is `Rank.JOKER`."""
        return card.suit if self.claims == "suit" and card != JOKER else card.rank

    @cached_property
    def cards_per_claim(self) -> int:
        """How many cards, jokers apart, are true as each rank or suit that can be claimed."""
        return (len(self.cards) - self.wild) // len(self.claimable)

    @property
    def largest_true_claim(self) -> int:
        """The most cards that one hand can hold which are true as one claim."""
        never_all_held = self.discard_sets and self.claims == "rank"
        return self.cards_per_claim + self.wild - int(never_all_held)

    @property
    def step(self) -> int | None:
        """How far the rank moves each turn, or None where the coming ranks are not fixed."""
        return STEPS[self.sequence][0] if self.sequence in ("up", "down") else None

    def ranks_after(self, last: Claimable | None, discarded: Ranks = ()) -> tuple[Claimable, ...]:
        """What may be claimed after `last`; None is the start of a game or a round."""
        if last is None and (self.opening == "any" or self.sequence == "same"):
            return tuple(each for each in self.claimable if each not in discarded)
        if last is not None and self.sequence == "same":
            return (last,)
        return followers(self.sequence, self.pack_size, last, discarded)

    def leader_after(self, answerer: int, player: int, answerer_right: bool) -> int | None:
        """Who leads once a play of `player` has been shown, or None if that starts no round.

        If that seat is out, the lead falls to the next.
        """
        if self.sequence != "same":
            return None
        right, wrong = (answerer, player) if answerer_right else (player, answerer)
        after_wrong = (wrong + 1) % self.players
        if self.believe:
            return answerer if answerer_right else after_wrong
        return {"right": right, "taker": wrong, "after-taker": after_wrong}[self.leader]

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


def _id(name: str) -> str:
    return name.replace("_", "-")


def _clash_with_lives(name: str) -> Clash:
    explanation = message("clash-lives", rule=rule_field(name).label)
    return Clash(f"{name} cannot be changed in a game with lives", explanation)


def check_rule_names(names: Iterable[str]) -> None:
    """Raise `ValueError` unless each is a field of `Rules`."""
    for name in names:
        rule_field(name)
