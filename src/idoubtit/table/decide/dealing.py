"""Before a game: checking a set-up, working out who sits where, and dealing."""

import secrets
from collections.abc import Iterable
from dataclasses import replace

from msgspec import structs

from idoubtit.bots import REGULARS
from idoubtit.engine.game import Game
from idoubtit.engine.given_deal import GivenDeal
from idoubtit.engine.record import BadRecord, LaterDeal, Record, dealt_game
from idoubtit.engine.rules import MAX_PLAYERS, Clash, Rules
from idoubtit.table.commands import Refusal
from idoubtit.table.config import TableConfig
from idoubtit.table.decide import lesson
from idoubtit.table.known_deals import (
    NEEDS_LONE_PLAYER,
    DailyDeal,
    KnownDeal,
    daily_cards,
    daily_setup,
)
from idoubtit.table.names import seat_called_you, tidy_name, unless_you
from idoubtit.table.setup import Kind, SeatPlan, Setup
from idoubtit.table.state import log
from idoubtit.table.state.actions import fact_of
from idoubtit.table.state.line_up import member_key, plan_key
from idoubtit.table.state.table import Table
from idoubtit.table.tour import TOUR
from idoubtit.text import Message, Text, message, text_of
from idoubtit.text.names import COLOURS, SEAT_YOU, distinct, spelling


def check_levels(levels: Iterable[str], config: TableConfig) -> None:
    for level in levels:
        if level not in config.computers:
            asked = f"{level!r:.40}"
            raise Refusal(message("refusal-no-such-level", level=asked, levels=[*config.levels]))


def checked_setup(setup: Setup, kind: Kind, config: TableConfig) -> Setup:
    """The set-up as a table of this kind will keep it, or a `Refusal`."""
    options = setup.options.cleaned()
    if kind == "lesson":
        return lesson.setup(setup.rules, options)
    seats = tuple(structs.replace(seat, name=tidy_name(seat.name)) for seat in setup.seats)
    check_levels((seat.level for seat in seats if seat.level is not None), config)
    people = sum(seat.level is None for seat in seats)
    if kind == "room" and people:
        raise Refusal(message("refusal-person-in-room"))
    if kind == "room" and len(seats) == MAX_PLAYERS:
        raise Refusal(message("refusal-no-seat-left"))
    if kind == "local" and seats and not people:
        raise Refusal(message("refusal-no-person"))
    if kind == "local" and not seats:
        seats = (SeatPlan(),)
    return Setup(setup.rules, seats, options)


def setup_for(known: KnownDeal, setup: Setup, kind: Kind) -> Setup:
    """The checked `setup` as this deal needs it. Between people, a known deal would be cheating."""
    people = [seat for seat in setup.seats if seat.level is None]
    if kind != "local" or len(people) != 1:
        raise Refusal(NEEDS_LONE_PLAYER)
    if isinstance(known, DailyDeal):
        return daily_setup(known.day, people[0].name, setup.options)
    return setup


def tour_setup(key: str, setup: Setup, kind: Kind, known: KnownDeal | None) -> Setup:
    """The set-up of that table of the tour, with the options of `setup`, or a `Refusal`."""
    if key not in TOUR:
        raise Refusal(message("refusal-no-such-tour-table", table=f"{key!r:.40}", tables=[*TOUR]))
    if kind != "local" or known:
        raise Refusal(message("refusal-tour-fixed"))
    return TOUR[key].setup(setup.options)


def setup_change(table: Table, setup: Setup) -> log.SetupChanged:
    """What `table` will keep when it is sent this set-up, or a `Refusal`.

    When a computer player is removed the others move up, but keep the names that they are shown by.
    """
    setup = checked_setup(setup, table.kind, table.config)
    plans = table.line_up.recognised(setup.seats)
    kept_names = {}
    if len(plans) < len(table.setup.seats):
        unnamed = {plan_key(plan) for plan in plans if plan.level and not plan.name}
        kept_names = {seat.key: seat.name for seat in next_seats(table) if seat.key in unnamed}
    return log.SetupChanged(structs.replace(setup, seats=plans), kept_names)


def next_seats(table: Table) -> list[log.Seat]:
    """Who would sit if the cards were dealt now, in order of play.

    People come before computer players, unless the host of a room has arranged them.
    """
    line_up = table.line_up
    people = table.roster.next_players() if table.online else []
    seats = [log.Seat(unless_you(m.name), None, m.id, member_key(m.id)) for m in people]
    seats += [_planned_seat(table, plan) for plan in line_up.plans_and_spares]
    wanted = max(table.setup.rules.players, len(people) + len(line_up.plans))
    by_key = {seat.key: seat for seat in seats[: min(wanted, MAX_PLAYERS)]}
    return _named(table, [by_key[key] for key in line_up.arranged(by_key)])


def computer_names(table: Table) -> list[Text]:
    """The names that the table's computer players were given, or have played under."""
    seats = (_planned_seat(table, plan) for plan in table.line_up.plans_and_spares)
    return [seat.name for seat in seats if seat.level and seat.name]


def _planned_seat(table: Table, plan: SeatPlan) -> log.Seat:
    name, key = unless_you(plan.name), plan_key(plan)
    if plan.level is None:
        return log.Seat(name, None, table.roster.host, key)
    if plan.level in REGULARS:
        return log.Seat(name or REGULARS[plan.level].title, plan.level, None, key)
    earlier_name = table.line_up.kept_names.get(key) or table.scores.names.get(key, "")
    return log.Seat(name or _unless_a_regulars(earlier_name), plan.level, None, key)


def _unless_a_regulars(name: Text) -> Text:
    """`name`, or "" if it is a regular's, which does not stay with the seat."""
    base = name.args["name"] if isinstance(name, Message) and name.id == "seat-numbered" else name
    return "" if any(base == regular.title for regular in REGULARS.values()) else name


def _named(table: Table, seats: list[log.Seat]) -> list[log.Seat]:
    """A blank seat is named for its colour, or for the next one that no other player has had."""
    you = seat_called_you(table.setup)
    names: dict[int, Text] = {}
    for number in sorted(range(len(seats)), key=lambda n: not seats[n].name):  # chosen ones first
        seat = seats[number]
        name = seat.name or (
            SEAT_YOU if number == you else _colour(table, seat, number, names.values())
        )
        names[number] = distinct(name, names.values())
    return [structs.replace(seat, name=names[number]) for number, seat in enumerate(seats)]


def _colour(table: Table, seat: log.Seat, number: int, seated: Iterable[Text]) -> Text:
    taken = {*map(spelling, seated)}
    earlier = {spelling(name) for key, name in table.scores.names.items() if key != seat.key}
    colours = COLOURS[number:] + COLOURS[:number]
    return min(colours, key=lambda colour: (spelling(colour) in taken, spelling(colour) in earlier))


def deal(table: Table, known: KnownDeal | None = None) -> log.GameDealt:
    """The salt is never drawn from a `known` deal, which a bot could then work back to."""
    seats = next_seats(table)
    if all(seat.level for seat in seats):
        raise Refusal(message("refusal-nobody-sitting"))
    try:
        rules = replace(table.setup.rules, players=len(seats))
    except Clash as clash:  # more have sat down than there are hands of `hand_size`
        raise Refusal(clash.explanation) from None
    salt = table.config.salt(table.games)
    if known:
        game = _known_game(rules, known)
    else:
        game = lesson.game(rules) if table.kind == "lesson" else table.config.deal(rules, salt)
    hands = [[str(card) for card in hand] for hand in game.dealt]
    review = secrets.token_hex(12)  # it goes into a link, whose case or final "_" may be lost
    day = known.day.isoformat() if isinstance(known, DailyDeal) else None
    dealt = log.GameDealt(rules, tuple(seats), hands, game.first, salt, review, bool(known), day)
    if not game.deals:
        return dealt
    first, *later = map(LaterDeal.of, game.deals)
    return structs.replace(dealt, rank=first.rank, later_deals=later)


def first_deal(table: Table, known: KnownDeal | None) -> list[log.Fact]:
    """The deal, and any turns given with it. This changes `table`, which must be a scratch copy.

    The turns are logged as if played there, so that computer players remember them.
    """
    facts: list[log.Fact] = []

    def add(fact: log.Fact) -> None:
        facts.append(fact)
        table.apply(log.Entry(table.clock.at, [fact]))

    def end_interludes() -> None:
        while table.match and not table.match.waiting:
            add(log.InterludeEnded())

    add(deal(table, known))
    if table.match and isinstance(known, GivenDeal) and known.turns:
        for seat, action in _after(table.match.game, known).moves:
            end_interludes()
            add(fact_of(seat, action, None))
        end_interludes()
    return facts


def _after(start: Game, given: GivenDeal) -> Game:
    turns = [turn.recorded() for turn in given.turns]
    record = structs.replace(Record.of(start), later_deals=given.later_deals, places=None)
    try:
        game = structs.replace(record, turns=turns).replay()
    except BadRecord as error:
        raise Refusal(message("refusal-bad-deal", cause=text_of(error))) from None
    if game.over:
        raise Refusal(message("refusal-deal-over"))
    return game


def _known_game(rules: Rules, known: KnownDeal) -> Game:
    given = daily_cards(known.day) if isinstance(known, DailyDeal) else known
    try:
        return dealt_game(rules, given.hands, given.first, given.rank, given.later_deals)
    except ValueError as error:
        raise Refusal(message("refusal-bad-deal", cause=text_of(error))) from None
