"""What the set-up page is told, so that it holds no rules, defaults or limits of its own."""

from dataclasses import replace
from typing import Any

import msgspec
from msgspec import Struct

from idoubtit.bots import REGULARS, master_covers
from idoubtit.engine.description import describe
from idoubtit.engine.rule_fields import RULE_FIELDS, RuleField
from idoubtit.engine.rules import MAX_PLAYERS, MIN_PLAYERS, Clash, Rules, check_rule_names
from idoubtit.engine.sequence import rank_gap
from idoubtit.runtime import codes
from idoubtit.runtime.preset_list import PresetListed, listed_presets
from idoubtit.table.commands import Refusal
from idoubtit.table.config import TableConfig
from idoubtit.table.decide.dealing import check_levels
from idoubtit.table.known_deals import LINE_UPS
from idoubtit.table.names import MAX_CODE_POINTS
from idoubtit.table.setup import (
    DEFAULT_LEVEL,
    MAX_FORFEIT,
    MAX_NAME,
    OPTION_FIELDS,
    OptionField,
    Options,
    PublicGame,
    SeatPlan,
    Setup,
)
from idoubtit.table.tour import TOUR
from idoubtit.text import Message, Text, message, text_of
from idoubtit.text.names import COLOURS, SEAT_YOU

_SHARED_DEVICE_WINDOW_S = 8
_OPENING_TAG = '<script type="application/json" id="catalog">'


class LevelListed(Struct):
    key: str
    title: Text
    summary: Text


class RegularListed(LevelListed):
    """A seat's `level` may be its `key`. Apart from its habit, it plays as `level`."""

    level: str


class Seats(Struct):
    """How many seats a table has, and what it calls those that are left without a name."""

    fewest: int
    usual: int
    most: int
    names: tuple[Text, ...]
    lone_name: Text
    """For a person who plays alone on their device."""


class FirstSetups(Struct):
    """For each way to play, the set-up of a player who has changed nothing yet."""

    computer: Setup
    device: Setup
    online: Setup


class Catalog(Struct):
    """`GET /api/catalog`: what the set-up page can offer. Every page also carries it."""

    presets: list[PresetListed]
    levels: list[LevelListed]
    regulars: list[RegularListed]
    max_name: int
    max_forfeit: int
    max_name_code_points: int
    default_level: str
    seats: Seats
    first_setups: FirstSetups
    code_letters: str
    code_length: int
    rule_fields: tuple[RuleField, ...]
    option_fields: tuple[OptionField, ...]
    daily_line_ups: tuple[tuple[str, ...], ...]
    tour: list[str]
    """The keys of its tables, in order. Each is also the key of the opponent whom it introduces."""
    spanish_pack: dict[str, str | int]
    """Rules that have all of these values are played with the Spanish pack, by default."""
    public_games: tuple[PublicGame, ...]
    """The presets that Play now offers: none if it is turned off."""


class CheckRequest(Struct):
    """`POST /api/check`: fields of `Rules` that may not go together, and the levels seated."""

    rules: dict[str, Any]
    levels: list[str] = []


class RuleFacts(Struct):
    """What follows from some rules, for How to play to choose its tips by."""

    copies: int
    """How many cards there are of each rank."""
    per_claim: int
    """How many there are of each rank or suit that can be claimed."""
    wild: int
    """How many jokers there are in all."""
    ranks_are_fixed: bool
    """Whether the ranks of the coming turns are known in advance."""
    ranks_are_limited: bool
    """Whether the last claim limits which ranks may follow it."""
    passing_would_fit: bool
    """Whether passing can go with the other rules."""


class CheckResult(Struct):
    """Either a `problem`, or the rules in words with any `notes` of advice."""

    problem: Text | None
    paragraphs: list[Message]
    notes: list[Message]
    facts: RuleFacts | None


def catalog(config: TableConfig) -> Catalog:
    """It is the same for every program, except for the levels and games that `config` offers."""
    levels = [LevelListed(key, level.title, level.summary) for key, level in config.levels.items()]
    person, computer = SeatPlan(), SeatPlan(level=DEFAULT_LEVEL)
    shared_device = Options(window_s=_SHARED_DEVICE_WINDOW_S)
    return Catalog(
        presets=listed_presets(),
        levels=levels,
        regulars=[RegularListed(r.key, r.title, r.summary, r.level) for r in REGULARS.values()],
        max_name=MAX_NAME,
        max_forfeit=MAX_FORFEIT,
        max_name_code_points=MAX_CODE_POINTS,
        default_level=DEFAULT_LEVEL,
        seats=Seats(MIN_PLAYERS, Rules().players, MAX_PLAYERS, COLOURS, SEAT_YOU),
        first_setups=FirstSetups(
            computer=Setup(seats=(person, computer, computer)),
            device=Setup(seats=(person, person, computer), options=shared_device),
            online=Setup(),
        ),
        code_letters=codes.ALPHABET,
        code_length=codes.LENGTH,
        rule_fields=RULE_FIELDS,
        option_fields=OPTION_FIELDS,
        spanish_pack={"sequence": "same", "pack_size": 40},
        daily_line_ups=LINE_UPS,
        tour=[*TOUR],
        public_games=config.public_games,
    )


def page_with_catalog(html: str, config: TableConfig) -> str:
    """The client's `index.html` with the catalog written into it, ready to be served."""
    data = msgspec.json.encode(catalog(config)).decode()
    return html.replace(_OPENING_TAG, _OPENING_TAG + data.replace("<", r"\u003c"))


def check(config: TableConfig, asked: CheckRequest) -> CheckResult:
    """Whether a table could be dealt with these rules and levels, and what to tell players."""
    try:
        check_rule_names(asked.rules)
        rules = Rules(**asked.rules)
        check_levels(asked.levels, config)
    except (ValueError, Refusal) as error:
        return CheckResult(text_of(error), [], [], None)
    return CheckResult(None, describe(rules), _notes(rules, asked.levels), _facts(rules))


def _facts(rules: Rules) -> RuleFacts:
    return RuleFacts(
        copies=rules.copies,
        per_claim=rules.cards_per_claim,
        wild=rules.wild,
        ranks_are_fixed=rules.step is not None,
        ranks_are_limited=len(rules.ranks_after(rules.ranks[0])) < len(rules.ranks),
        passing_would_fit=_fits(rules, passing=True),
    )


def _fits(rules: Rules, **changes: Any) -> bool:
    try:
        replace(rules, **changes)
    except Clash:
        return False
    return True


def _notes(rules: Rules, levels: list[str]) -> list[Message]:
    notes = []
    seats, ranks = rules.players, len(rules.ranks)
    if (gap := rank_gap(rules.sequence, ranks, seats)) > 1:
        notes.append(message("advice-few-ranks", seats=seats, asked=ranks // gap, ranks=ranks))
    if "master" in levels and not master_covers(rules):
        notes.append(
            message("advice-master-as-expert-lives")
            if rules.lives
            else message("advice-master-as-expert")
        )
    return notes
