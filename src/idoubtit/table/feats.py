"""The feats of the tour: things to do on the way to a win, counted from what the player saw."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from idoubtit.engine.cards import Claimable, Rank
from idoubtit.engine.events import Believed, Called, Cleared, Played, Reveal, Stood
from idoubtit.engine.view import View
from idoubtit.text import Message, message

_COURT = (Rank.JACK, Rank.QUEEN, Rank.KING)


class Feat(NamedTuple):
    """It is done once its count has reached `needs`. Browsers store `kind`, so it never changes."""

    kind: str
    needs: int = 1

    @property
    def text(self) -> Message:
        return message(f"feat-{self.kind}", count=self.needs)

    def count(self, view: View) -> int:
        return _COUNTS[self.kind](view)

    def is_done(self, view: View) -> bool:
        return self.count(view) >= self.needs


class _OwnPlay(NamedTuple):
    rank: Claimable
    claimed: int
    put_down: int
    is_true: bool
    was_shown: bool


def _own_plays(view: View) -> Iterator[_OwnPlay]:
    """The seat's plays that have been answered or let go."""
    play = None
    for event in view.events:
        if isinstance(event, Played):
            play = event if event.seat == view.seat else None
        elif play and play.cards and isinstance(event, Stood | Reveal):
            cards, shown = play.cards, not isinstance(event, Stood)
            true = len(cards) == play.count and all(card.counts_as(play.rank) for card in cards)
            yield _OwnPlay(play.rank, play.count, len(cards), true, shown)


def _unseen_bluffs(view: View) -> list[_OwnPlay]:
    return [play for play in _own_plays(view) if not (play.is_true or play.was_shown)]


def _own_calls(view: View) -> list[Called]:
    return [e for e in view.events if isinstance(e, Called) and e.caller == view.seat]


def _leads_caught(view: View) -> int:
    """Bluffs caught that were the only play on the pile."""
    caught = plays_on_pile = 0
    for event in view.events:
        if isinstance(event, Called) and event.caller == view.seat:
            caught += event.bluff and plays_on_pile == 1
        if isinstance(event, Played):
            plays_on_pile += 1
        elif isinstance(event, Reveal | Cleared):
            plays_on_pile = 0
    return caught


def _right_calls_if_none_wrong(view: View) -> int:
    calls = _own_calls(view)
    return len(calls) if all(call.bluff for call in calls) else 0


def _true_finish(view: View) -> int:
    """How many cards the seat went out with, if they were true."""
    if view.seat not in view.places:
        return 0
    *_, last = _own_plays(view)
    return last.put_down if last.is_true else 0


def _right_beliefs(view: View) -> int:
    beliefs = (event for event in view.events if isinstance(event, Believed))
    return sum(belief.believer == view.seat and not belief.bluff for belief in beliefs)


def _never_caught(view: View) -> bool:
    return view.seat in view.places and all(p.is_true or not p.was_shown for p in _own_plays(view))


_COUNTS: dict[str, Callable[[View], int]] = {
    "catch": lambda view: sum(call.bluff for call in _own_calls(view)),
    "catch-lead": _leads_caught,
    "sure-calls": _right_calls_if_none_wrong,
    "believe": _right_beliefs,
    "bluff": lambda view: len(_unseen_bluffs(view)),
    "big-bluff": lambda view: max((play.put_down for play in _unseen_bluffs(view)), default=0),
    "court-bluff": lambda view: sum(play.rank in _COURT for play in _unseen_bluffs(view)),
    "sneak": lambda view: sum(play.put_down > play.claimed for play in _unseen_bluffs(view)),
    "bait": lambda view: sum(play.is_true and play.was_shown for play in _own_plays(view)),
    "never-caught": _never_caught,
    "true-finish": _true_finish,
    "keep-lives": lambda view: view.lives[view.seat] if view.places else 0,
}
