"""What one connection is sent. Cards come only from a `View`: the device's own, or a watcher's."""

from functools import cache, lru_cache
from itertools import takewhile

from msgspec.structs import replace

from idoubtit.engine.cards import Card
from idoubtit.engine.events import Dealt, Played
from idoubtit.engine.rules import Rules
from idoubtit.engine.view import View
from idoubtit.table.decide import host_controls, takeover
from idoubtit.table.display import consequences
from idoubtit.table.display.public import PublicDisplay
from idoubtit.table.display.updates import HandShown, RoomShown, Update
from idoubtit.table.state.match import Match
from idoubtit.table.state.roster import Member
from idoubtit.table.state.table import Table

BACKLOG = 300
"""The most lines of history that one update carries."""

_code = cache(Card.__str__)


class Screen:
    """Remembers what its connection has been sent, so that it is sent only what is new."""

    def __init__(self, connection: str) -> None:
        self.connection = connection
        self._room_key: object = None
        self._game_key: object = None
        self._game_number = 0
        self._lines = 0
        self._cards: tuple[Card, ...] = ()
        self._codes: list[str] = []
        self._claims: list[list[int]] = []

    def update(self, table: Table, member: Member, now: int) -> Update | None:
        """The next update for `member`, or None if nothing that they can see has changed."""
        return self.update_from(PublicDisplay(table, now), member)

    def update_from(self, public: PublicDisplay, member: Member) -> Update | None:
        """Like `update`, with the public part shared by all of a table's screens."""
        table, match = public.table, public.table.match
        room_key = (table.revision, member.id)
        room = None if room_key == self._room_key else _own_room(public, member)
        self._room_key = room_key
        if not match:
            return Update(room, None, 0, []) if room else None

        mine, waiting = match.seats_of(member.id), match.waiting
        to_act = [] if member.has_stand_in else [seat for seat in mine if seat in waiting]
        cover = match.cover_for(member.id)
        seat = _seat_shown(match, member, self.connection)
        game_key = (public.game_key, to_act, cover, seat)
        if not room and game_key == self._game_key:
            return None
        self._game_key = game_key

        view = match.shown_to(seat)
        game = replace(
            public.game(match),
            counts=view.counts,
            pile=view.pile,
            to_act=to_act,
            cover=cover,
            hand=None if seat is None else self._hand(match, view, shared=len(mine) > 1),
            may_hint=seat is not None and seat in to_act and _has_hints(table, match, seat),
            tour=table.tour.shown(view, match.phase == "over") if table.tour and mine else None,
        )
        known = self._lines if self._game_number == table.games else 0
        start = max(known, len(match.lines) - BACKLOG)
        self._game_number, self._lines = table.games, len(match.lines)
        return Update(room, game, start, match.lines[start:])

    def _hand(self, match: Match, view: View, *, shared: bool) -> HandShown:
        if view.hand is not self._cards:
            self._cards, self._codes = view.hand, list(map(_code, view.hand))
            self._claims = _claims(view.rules, len(view.hand))
        coming = consequences.coming_cycle(view)
        return HandShown(
            seat=view.seat,
            cards=self._codes,
            played=list(map(_code, _played_in_deal(view))) if match.deal else [],
            fresh=list(map(_code, match.fresh.get(view.seat, ()))),
            next_rank=coming[0] if coming else _rank_of_round(match, view),
            coming=coming,
            claims=[[1]] if view.face_up and view.turn == view.seat else self._claims,
            bluffs_stood=0 if shared else match.bluffs_stood[view.seat],
        )


def seat_to_advise(table: Table, member: Member, connection: str) -> int | None:
    """The seat that may ask for a hint now. It is always the one whose hand is showing."""
    match = table.match
    seat = _seat_shown(match, member, connection) if match else None
    if not match or seat is None or seat not in match.waiting or member.has_stand_in:
        return None
    return seat if _has_hints(table, match, seat) else None


def _played_in_deal(view: View) -> list[Card]:
    events = takewhile(lambda event: not isinstance(event, Dealt), reversed(view.events))
    own = (event for event in events if isinstance(event, Played) and event.seat == view.seat)
    return [card for play in own for card in play.cards or ()]


def _rank_of_round(match: Match, view: View) -> str | None:
    """The rank that all are claiming, if it is sure to be this seat's next too."""
    if match.deal:
        return match.deal.rank
    follows = view.rules.sequence == "same" and match.answers_then_plays == view.seat
    return view.claim.rank.code if view.claim and follows else None


def _seat_shown(match: Match, member: Member, connection: str) -> int | None:
    mine = match.hands_of(member.id)
    if len(mine) == 1:
        return mine[0]
    return match.cover_for(member.id) if match.lifted_on == connection else None


def _has_hints(table: Table, match: Match, seat: int) -> bool:
    """One person against the computer has hints. Among people, only those whom the host chose."""
    alone = table.kind == "local" and len(match.seats_of(table.roster.host)) == 1
    return alone or table.is_helped(match.seats[seat])


def _own_room(public: PublicDisplay, member: Member) -> RoomShown:
    table, match = public.table, public.table.match
    could_be = takeover.could_be(table, member) if member.id in table.roster.members else []
    room = replace(
        public.room(),
        you=member.id,
        may_pause=host_controls.may_pause(table, member),
        could_be=[owner.id for owner in could_be],
        namesakes=[owner.id for owner in could_be if takeover.are_namesakes(member, owner)],
    )
    if match and room.seating:
        mine = match.seats_of(member.id)
        hints = any(_has_hints(table, match, seat) for seat in mine)
        room.seating = replace(room.seating, mine=mine, hints=hints)
    return room


@lru_cache(maxsize=1024)
def _claims(rules: Rules, held: int) -> list[list[int]]:
    claims = (list(rules.claim_counts(put_down, held)) for put_down in range(1, held + 1))
    return [counts for counts in claims if counts]
