"""The members of a table: who holds which place, who is here, and who is the host.

A member is a token. A game on one device has one member, which holds every person's seat.
"""

from dataclasses import dataclass, field

from idoubtit.table import log

NO_PLACE = "This browser has no place at that table. It may have been closed for lack of use."


@dataclass(slots=True)
class Member:
    id: int
    name: str
    token_hash: str
    away_since: int
    """Table time; it means something only while there are no `links`."""
    back_since: int = 0
    """When they last took their seat back from a computer player."""
    links: set[str] = field(default_factory=set)
    sitting: bool = True
    covered: bool = False
    key_hash: str | None = None
    asks_for: int | None = None

    @property
    def here(self) -> bool:
        return bool(self.links)

    @property
    def attentive(self) -> bool:
        return self.here and not self.covered


class Roster:
    def __init__(self) -> None:
        self.members: dict[int, Member] = {}
        self.host = 0
        self._joined = 0
        self._farewells: dict[str, str] = {}

    def holder(self, token_hash: str) -> Member | None:
        return next((m for m in self.members.values() if m.token_hash == token_hash), None)

    def farewell(self, token_hash: str) -> str:
        """Why a token holds no place."""
        return self._farewells.get(token_hash, NO_PLACE)

    def links(self) -> dict[str, int]:
        """Every open link, with the member it belongs to."""
        return {link: member.id for member in self.members.values() for link in member.links}

    def heir(self) -> Member | None:
        """The next guest after the host who is paying attention; a player before a watcher."""
        guests = (m for m in self.members.values() if m.attentive and m.id != self.host)
        return min(guests, key=lambda m: (not m.sitting, m.id < self.host), default=None)

    def apply(self, fact: log.MemberFact, time: int) -> None:
        members = self.members
        match fact:
            case log.Joined(name, token_hash):
                if not members:
                    self.host = self._joined
                members[self._joined] = Member(self._joined, name, token_hash, away_since=time)
                self._joined += 1
            case log.Left(member, removed):
                why = "The host removed you from the room." if removed else "You left the table."
                self._farewells[members[member].token_hash] = why
                self._remove(member)
            case log.Arrived(member, link):
                members[member].links.add(link)
                self._uncover(members[member], time)
            case log.Departed(link):
                for owner in members.values():
                    if link in owner.links:
                        owner.links.remove(link)
                        owner.away_since = time
            case log.Sat(member, sitting):
                members[member].sitting = sitting
            case log.Covered(member, True):
                members[member].covered = True
            case log.Covered(member):
                self._uncover(members[member], time)
            case log.HostPassed(member):
                self.host = member
            case log.KeyMade(member, key_hash):
                members[member].key_hash = key_hash
            case log.KeyUsed(member, token_hash):
                self._hand_over(members[member], token_hash)
            case log.Asked(member, place):
                members[member].asks_for = place
            case log.PlaceGiven(member):
                asker = members[member]
                assert asker.asks_for is not None
                self._hand_over(members[asker.asks_for], asker.token_hash)
                if self.host == asker.id:
                    self.host = asker.asks_for
                self._remove(asker.id)

    def uncover_those_here(self, time: int) -> None:
        for member in self.members.values():
            if member.here:
                self._uncover(member, time)

    def _uncover(self, member: Member, time: int) -> None:
        if member.covered:
            member.covered, member.back_since = False, time

    def _hand_over(self, member: Member, token_hash: str) -> None:
        self._farewells[member.token_hash] = "Your seat has moved to another browser."
        member.token_hash, member.key_hash = token_hash, None

    def _remove(self, leaver: int) -> None:
        del self.members[leaver]
        for member in self.members.values():
            if member.asks_for == leaver:
                member.asks_for = None
        if leaver == self.host and self.members:
            self.host = (self.heir() or next(iter(self.members.values()))).id
