"""The members of a table: who they are, who is connected, and who is the host.

A member is whoever holds a token. A game on one device has one member, with every person's seat.
A room's big screens hold tokens and connections too, but are kept apart from its members, so
nothing that chooses among members can choose a screen.
"""

from dataclasses import dataclass, field
from typing import assert_never

from idoubtit.engine.rules import MAX_PLAYERS
from idoubtit.table.state import log
from idoubtit.text import Message, Text, message

NOT_A_MEMBER = message("goodbye-no-place")
NOBODY = -1
"""An id that no member has."""
_MOVED = message("goodbye-moved")


@dataclass(slots=True)
class Member:
    id: int
    name: Text
    token_hash: str
    away_since: int
    """The table time at which a connection of theirs was last lost."""
    gone_since: int
    """The same in room time."""
    is_big_screen: bool = False
    back_since: int = 0
    """When they last took their seat back from a stand-in."""
    connections: set[str] = field(default_factory=set)
    sitting: bool = True
    """Whether they want a seat in the next game."""
    ready: bool = False
    has_stand_in: bool = False
    key_hash: str | None = None
    asks_for: int | None = None
    """The member that they say they are, until that is settled."""
    asked_at: int = 0
    """The room time from which that member has had the chance to refuse."""
    approved_by: set[int] = field(default_factory=set)
    """The members who have approved of that request."""
    waits_for_deal: bool = False
    """The request is granted, and the seat moves at the next deal unless it is refused first."""
    dealt_in: bool = False
    """Whether they have been dealt into a game since they joined."""
    may_have_been_removed: bool = False
    """They joined after a guest was removed, and so may be that guest."""
    moves: int = 0
    """How many times they have moved to another browser."""

    @property
    def here(self) -> bool:
        return bool(self.connections)

    @property
    def plays_in_person(self) -> bool:
        """Connected, and playing for themselves."""
        return bool(self.connections) and not self.has_stand_in

    def dismiss_stand_in(self, time: int) -> None:
        if self.has_stand_in:
            self.has_stand_in, self.back_since = False, time

    def ask_for(self, owner: int | None, room_time: int) -> None:
        self.asks_for, self.approved_by = owner, set()
        self.restart_request(room_time)

    def restart_request(self, room_time: int) -> None:
        self.asked_at, self.waits_for_deal = room_time, False


class Roster:
    def __init__(self) -> None:
        self.members: dict[int, Member] = {}
        self.big_screens: dict[int, Member] = {}
        self.host = NOBODY
        self.has_host = True
        self.locked = False
        self._anyone_removed = False
        self._joined = 0
        self._by_token: dict[str, Member] = {}
        self._goodbyes: dict[str, Message] = {}
        self._leavers: dict[str, int] = {}

    def holder(self, token_hash: str) -> Member | None:
        """The member or big screen that a token belongs to."""
        return self._by_token.get(token_hash)

    def person(self, token_hash: str) -> Member | None:
        """Like `holder`, but never a big screen."""
        holder = self.holder(token_hash)
        return None if holder is None or holder.is_big_screen else holder

    def goodbye_for(self, token_hash: str) -> Message:
        """What to tell a device whose token belongs to no member."""
        return self._goodbyes.get(token_hash, NOT_A_MEMBER)

    def was_revoked(self, token_hash: str) -> bool:
        return token_hash in self._goodbyes

    def leaver(self, token_hash: str) -> int | None:
        """The id of the member who held a token until they left, unless they are back."""
        member = self._leavers.get(token_hash)
        return None if member in self.members else member

    def connections(self) -> dict[str, int]:
        """The name of every open connection, with its member's id."""
        return {
            name: member.id for member in self._by_token.values() for name in member.connections
        }

    def next_players(self) -> list[Member]:
        """The people who would be dealt in now.

        Not someone who dropped out of the last game or has long been away, nor someone who is
        asking for another member's seat, and would then have two.
        """
        moving = self.moving_at_deal()
        return [
            member
            for member in self.members.values()
            if member.sitting and member.asks_for is None
            if member.here or not member.has_stand_in or member.id in moving
        ][:MAX_PLAYERS]

    def moving_at_deal(self) -> dict[int | None, Member]:
        """The askers who get a seat at the next deal, one for each owner's id."""
        return {asker.asks_for: asker for asker in self.members.values() if asker.waits_for_deal}

    def apply(self, fact: log.MemberFact, time: int, room_time: int) -> None:
        members = self.members
        match fact:
            case log.Joined():
                self._add(fact, time, room_time)
            case log.Left(member, removed):
                why = message("goodbye-removed" if removed else "goodbye-left")
                self._revoke_token(members[member], why)
                self._leavers[members[member].token_hash] = member
                self._anyone_removed |= removed
                self._remove(member)
            case log.Dropped(member, cause):
                self._revoke_token(members[member], message(f"goodbye-dropped-{cause}"))
                self._remove(member)
            case log.TurnedAway(token_hash):
                self._goodbyes[token_hash] = NOT_A_MEMBER
            case log.BigScreenJoined(token_hash):
                joined = Member(self._joined, "", token_hash, time, room_time, is_big_screen=True)
                self.big_screens[joined.id] = self._by_token[token_hash] = joined
                self._joined += 1
            case log.BigScreenLeft(screen, removed):
                why = message("goodbye-screen-removed" if removed else "goodbye-screen-left")
                self._revoke_token(self.big_screens.pop(screen), why)
            case log.Connected(member, connection):
                owner = members.get(member) or self.big_screens[member]
                if not owner.here:
                    for asker in self._askers_for(member):
                        asker.restart_request(room_time)
                owner.connections.add(connection)
                owner.dismiss_stand_in(time)
            case log.Disconnected(connection, silent_ms):
                for owner in self._by_token.values():
                    if connection in owner.connections:
                        owner.connections.remove(connection)
                        owner.away_since = max(owner.away_since, time - silent_ms)
                        owner.gone_since = max(owner.gone_since, room_time - silent_ms)
            case log.SittingChanged(member, sitting):
                members[member].sitting = sitting
                members[member].ready &= sitting
            case log.ReadyChanged(member, ready):
                members[member].ready = ready
            case log.StandInChanged(member, began):
                if began:
                    members[member].has_stand_in = True
                else:
                    members[member].dismiss_stand_in(time)
            case log.HostPassed(member):
                self.host = member
            case log.LockChanged(locked):
                self.locked = locked
            case log.KeyMade(member, key_hash):
                members[member].key_hash = key_hash
            case log.KeyUsed(member, token_hash):
                self._replace_token(members[member], token_hash, _MOVED, room_time)
            case log.TakeoverAsked(member, owner_id):
                members[member].ask_for(owner_id, room_time)
            case log.TakeoverSupported(asker, member):
                members[asker].approved_by.add(member)
            case log.TakeoverDeferred(member):
                members[member].waits_for_deal = True
            case log.TakeoverApproved(member):
                self._take_over(members[member], room_time)
            case _:
                assert_never(fact)

    def dismiss_stand_ins_of_those_here(self, time: int) -> None:
        for member in self.members.values():
            if member.here:
                member.dismiss_stand_in(time)

    def _askers_for(self, owner: int) -> list[Member]:
        return [member for member in self.members.values() if member.asks_for == owner]

    def _add(self, joined: log.Joined, time: int, room_time: int) -> None:
        number = self._joined if joined.again is None else joined.again
        member = Member(
            number,
            joined.name,
            joined.token_hash,
            time,
            room_time,
            may_have_been_removed=self._anyone_removed,
        )
        if self.has_host and not self.members:
            self.host = member.id
        self.members[member.id] = self._by_token[member.token_hash] = member
        self._joined += joined.again is None

    def _take_over(self, asker: Member, room_time: int) -> None:
        assert asker.asks_for is not None
        names = [member.name for member in self.members.values() if member.id in asker.approved_by]
        approved = message("goodbye-moved-with-approval", players=names, count=len(names))
        owner = self.members[asker.asks_for]
        self._replace_token(owner, asker.token_hash, approved if names else _MOVED, room_time)
        if self.host == asker.id:
            self.host = owner.id
        self._remove(asker.id)

    def _replace_token(self, member: Member, token_hash: str, why: Message, room_time: int) -> None:
        self._revoke_token(member, why)
        member.token_hash, member.key_hash = token_hash, None
        member.moves += 1
        self._by_token[token_hash] = member
        for asker in self._askers_for(member.id):
            asker.ask_for(member.id, room_time)  # it is now for the new browser to answer

    def _revoke_token(self, member: Member, why: Message) -> None:
        del self._by_token[member.token_hash]
        self._goodbyes[member.token_hash] = why

    def _remove(self, leaver: int) -> None:
        del self.members[leaver]
        for asker in self._askers_for(leaver):
            asker.asks_for, asker.waits_for_deal = None, False
        if not self.members:
            self.locked = False  # or nobody could ever unlock it
        elif leaver == self.host:
            # The first release logged no `HostPassed` when a host left, and chose like this.
            guests = [member for member in self.members.values() if member.plays_in_person]
            guests.sort(key=lambda member: (not member.sitting, member.id < leaver))
            self.host = guests[0].id if guests else next(iter(self.members))
