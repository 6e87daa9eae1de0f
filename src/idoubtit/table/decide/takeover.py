"""Moving a member to a new browser without a private link: who must agree, and when it happens.

The person joins as a newcomer and asks to be their old member, the owner. The owner's browser can
give the seat at once. Failing that the room decides. One person can open any number of browsers,
so a seat that holds cards moves only if two others who were dealt in agree. With less than that it
moves at the next deal, when its cards are no longer a secret.
"""

import re
from collections.abc import Iterator

from msgspec import Struct

from idoubtit.table import commands
from idoubtit.table.commands import Refusal
from idoubtit.table.state import log, timing
from idoubtit.table.state.clock import Countdown
from idoubtit.table.state.roster import Member
from idoubtit.table.state.table import Table
from idoubtit.text import message
from idoubtit.text.lookalikes import looks
from idoubtit.text.names import spelling

_PLAYERS_TO_MOVE_CARDS = 2


class PendingApprovals(Struct):
    """What a request still needs, if the owner's browser does not answer."""

    host: bool
    """The host's approval."""
    players: list[int]
    """Those besides the host whose approval would help. Empty if no more is needed from them."""
    wait: Countdown | None
    """The owner's time to refuse. None if nobody but the owner can agree."""
    at_next_deal: bool = False
    """Even with all that, the seat moves only at the next deal."""

    @property
    def met_at(self) -> int | None:
        """The room time at which nothing more is needed, if nothing changes."""
        return None if self.host or self.players or not self.wait else self.wait.end


def pending(table: Table, asker: Member) -> PendingApprovals:
    """What the quickest way to the seat still needs."""
    return _pending_with_cards(table, asker) or _pending_without_cards(table, asker)


def timed_outcomes(table: Table, asker: Member) -> Iterator[tuple[int, log.Fact]]:
    """What will come of a request if nobody does anything, each with its room time."""
    with_cards, without = _pending_with_cards(table, asker), _pending_without_cards(table, asker)
    if with_cards and with_cards.met_at is not None:
        yield with_cards.met_at, log.TakeoverApproved(asker.id)
    if without.met_at is None:
        return
    if not without.at_next_deal:
        yield without.met_at, log.TakeoverApproved(asker.id)
    elif not asker.waits_for_deal:
        yield without.met_at, log.TakeoverDeferred(asker.id)
    elif table.paused and asker.asks_for == table.roster.host and not table.host_candidates():
        yield without.met_at, log.Paused(False)  # nobody is left who could resume


def at_deal(table: Table) -> list[log.Fact]:
    return [log.TakeoverApproved(asker.id) for asker in table.roster.moving_at_deal().values()]


def _pending_with_cards(table: Table, asker: Member) -> PendingApprovals | None:
    """None if the owner has no cards or is playing them, or too few players are there to agree."""
    owner, host = _owner(table, asker), table.roster.host
    if not table.holds_cards(owner) or owner.plays_in_person or table.holds_cards(asker):
        return None
    players = _eligible_approvers(table, asker)
    missing = _PLAYERS_TO_MOVE_CARDS - sum(player.id in asker.approved_by for player in players)
    undecided = [p.id for p in players if p.here and p.id not in asker.approved_by]
    if len(undecided) < missing:
        return None
    guests = [player for player in undecided if player != host]
    host_is_enough = missing <= (1 if host in undecided else 0)
    return PendingApprovals(
        host=owner.id != host and host not in asker.approved_by,
        players=[] if host_is_enough else guests,
        wait=Countdown(max(asker.asked_at, owner.gone_since), timing.answer_wait(table)),
    )


def _pending_without_cards(table: Table, asker: Member) -> PendingApprovals:
    """The host approves for a guest's seat, and any one player for the host's."""
    owner, host = _owner(table, asker), table.roster.host
    hosts = owner.id == host
    # A host's seat does not wait for a deal between games, since it is the host who deals.
    at_next_deal = table.holds_cards(owner) or (asker.waits_for_deal and not hosts)
    if asker.waits_for_deal:
        return PendingApprovals(False, [], Countdown(asker.asked_at, 0), at_next_deal)
    players = [p.id for p in _eligible_approvers(table, asker) if p.here] if hosts else []
    nobody_to_approve = hosts and not players
    may_refuse = owner.here or owner.gone_since > asker.asked_at or nobody_to_approve
    wait = Countdown(asker.asked_at, timing.answer_wait(table) if may_refuse else 0)
    return PendingApprovals(
        host=not hosts and host not in asker.approved_by,
        players=players if asker.approved_by.isdisjoint(players) else [],
        wait=None
        if table.holds_cards(asker) or (asker.may_have_been_removed and nobody_to_approve)
        else wait,
        at_next_deal=at_next_deal,
    )


def _eligible_approvers(table: Table, asker: Member) -> list[Member]:
    """The players who have a say in a request, besides the host's say as the host."""
    owner = _owner(table, asker)
    if table.holds_cards(owner):
        players = list(filter(table.holds_cards, table.roster.members.values()))
    else:
        players = table.host_candidates() if owner.id == table.roster.host else []
    return [player for player in players if player.id not in (owner.id, asker.id)]


def _owner(table: Table, asker: Member) -> Member:
    assert asker.asks_for is not None
    return table.roster.members[asker.asks_for]


def could_be(table: Table, member: Member) -> list[Member]:
    """Those who came earlier, and whom `member` could be in a new browser.

    Someone who has already played as themselves is taken to be nobody else but a namesake.
    """
    if table.kind != "room" or table.holds_cards(member):
        return []
    is_new = not (member.dealt_in or member.moves)
    earlier = (owner for owner in table.roster.members.values() if owner.id < member.id)
    return [owner for owner in earlier if is_new or are_namesakes(member, owner)]


def are_namesakes(one: Member, other: Member) -> bool:
    """The room numbers a name that is taken, so "Ben 2" typed the name of "Ben"."""
    first, second = (looks(re.sub(r" \d+$", "", spelling(each.name))) for each in (one, other))
    return not first.isdisjoint(second)


def ask(table: Table, asker: Member, owner: Member) -> list[log.Fact]:
    _check_has_no_cards(table, asker)
    return [] if asker.asks_for == owner.id else [log.TakeoverAsked(asker.id, owner.id)]


def answer_as_owner(table: Table, owner: Member, command: commands.GiveSeat) -> list[log.Fact]:
    asker = _asker(table, command.member)
    if asker.asks_for != owner.id:
        raise Refusal(message("refusal-not-asked"))
    if not command.approve:
        return [log.TakeoverAsked(asker.id, None)]
    _check_has_no_cards(table, asker)
    return [log.TakeoverApproved(asker.id)]


def answer(table: Table, member: Member, command: commands.AnswerSeatRequest) -> list[log.Fact]:
    """The host or a player approves or refuses. The owner or the asker can only refuse."""
    host, asking = table.roster.host, table.roster.members.get(command.member)
    players = _eligible_approvers(table, asking) if asking and asking.asks_for is not None else []
    concerned = asking is not None and member.id in (asking.id, asking.asks_for)
    may_answer = member.id == host or member in players
    if not may_answer and not (concerned and not command.approve):
        raise Refusal(message("refusal-host-only"))
    asker = _asker(table, command.member)
    if not command.approve:
        return [log.TakeoverAsked(asker.id, None)]
    if member.id == asker.asks_for:
        raise Refusal(message("refusal-own-seat"))
    if member.id in asker.approved_by:
        raise Refusal(message("refusal-allowed-already"))
    _check_has_no_cards(table, asker)
    return [log.TakeoverSupported(asker.id, member.id)]


def _asker(table: Table, member: int) -> Member:
    asker = table.roster.members.get(member)
    if not asker or asker.asks_for is None:
        raise Refusal(message("refusal-nobody-asking"))
    return asker


def _check_has_no_cards(table: Table, asker: Member) -> None:
    if table.holds_cards(asker):
        raise Refusal(message("refusal-asker-has-cards"))
