"""A record played back once, into the turns that every part of the review reads.

A `Turn` holds all the cards, before and after the play was answered. Its `decisions` hold only
what each seat could see as it chose.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from idoubtit.engine import record as stored
from idoubtit.engine.actions import Accept, Action, Believe, Call, Play
from idoubtit.engine.cards import Card, Rank
from idoubtit.engine.deal import Hands
from idoubtit.engine.events import Believed, Called, Cleared, Dealt, Discarded, Reveal
from idoubtit.engine.game import Game
from idoubtit.engine.view import View
from idoubtit.review.names import Names


class Layout(NamedTuple):
    """Where the cards lie at one moment."""

    hands: Hands
    pile: tuple[Card, ...]
    places: tuple[int, ...]
    discarded_ranks: tuple[Rank, ...]
    lives: tuple[int, ...]

    @classmethod
    def of(cls, game: Game) -> "Layout":
        discarded = game.public_view().discarded_ranks
        return cls(game.hands, game.pile, game.places, discarded, game.lives)

    def with_played(self, seat: int, cards: Sequence[Card]) -> "Layout":
        hands = list(self.hands)
        hands[seat] = tuple((Counter(hands[seat]) - Counter(cards)).elements())
        return self._replace(hands=tuple(hands), pile=(*self.pile, *cards))


class Opening(NamedTuple):
    """A deal before its first play. `step` is where the review shows it."""

    number: int
    step: int
    first: int
    rank: Rank | None
    """Only a game with lives has one."""
    layout: Layout
    set_aside: tuple[Card, ...]

    @classmethod
    def of(cls, game: Game, step: int) -> "Opening":
        rank = game.deals[game.deals_begun - 1].rank if game.deals else None
        return cls(game.deals_begun, step, game.turn, rank, Layout.of(game), game.set_aside)


class Decision(NamedTuple):
    """One seat's move or answer, with the view it had when it chose."""

    view: View
    action: Action
    thought: stored.Thought | None
    by_computer: bool
    timed_out: bool

    @classmethod
    def of(
        cls,
        record: stored.Record,
        view: View,
        action: Action,
        thought: stored.Thought | None,
        timed_out: bool = False,
    ) -> "Decision":
        """A thought in a person's seat is that of its stand-in."""
        level = record.computers[view.seat] if record.computers else None
        return cls(view, action, thought, level is not None or thought is not None, timed_out)


@dataclass(frozen=True, slots=True)
class Turn:
    """`play` is None for a pass. `step` is where the review shows it; a reveal has the next."""

    number: int
    step: int
    seat: int
    play: Play | None
    reveal: Reveal | None
    """The call or belief that had the cards shown, if there was one."""
    sets: list[Discarded]
    """Those that its taker discarded."""
    before: Layout
    played: Layout
    after: Layout
    decisions: list[Decision]
    names: Names
    """In which a person is called a stand-in if one moved for them in this turn."""
    too_late: list[int]
    """Seats whose calls did not count."""
    cleared: int
    """How many cards left the game because everyone had passed."""
    next_deal: Opening | None
    """With lives, the deal that followed a call. `after` is the table before it."""
    tell: stored.Expression | None

    @property
    def view(self) -> View:
        """What its player could see."""
        return self.decisions[0].view

    @property
    def called_unasked(self) -> bool:
        """With lives, whether the only seat that still held cards had to call."""
        return self.caller is not None and len(self.decisions) == 1

    @property
    def bluff(self) -> bool:
        return self.play is not None and self.play.bluff

    @property
    def caught(self) -> bool:
        return self.bluff and self.caller is not None

    @property
    def last(self) -> bool:
        """Whether the play emptied its player's hand."""
        return not self.played.hands[self.seat]

    @property
    def stake(self) -> int:
        """The size of the pile with this play on it."""
        return len(self.played.pile)

    @property
    def answerer(self) -> int | None:
        """Who had the cards shown."""
        return self.reveal.answerer if self.reveal else None

    @property
    def caller(self) -> int | None:
        return self.answerer if isinstance(self.reveal, Called) else None

    @property
    def believer(self) -> int | None:
        return self.answerer if isinstance(self.reveal, Believed) else None

    @property
    def taker(self) -> int | None:
        """Who took the pile."""
        return self.reveal.taker if self.reveal and not self.after.lives else None

    @property
    def loser(self) -> int | None:
        """Who lost a life."""
        return self.reveal.taker if self.reveal and self.after.lives else None


def turns_of(record: stored.Record, names: Names) -> list[Turn]:
    """The turns of a finished game. `BadRecord` names one that breaks the rules."""
    game = record.start()
    turns: list[Turn] = []
    moves = iter(record.replay().moves)
    step = 1
    for number, recorded in enumerate(record.turns, 1):
        seat, action = next(moves)
        before = Layout.of(game)
        decision = Decision.of(record, game.view(seat), action, recorded.thought)
        game.apply(seat, action)
        play = action if isinstance(action, Play) else None
        played = before.with_played(seat, play.cards if play else ())
        asked = game.waiting if game.claim else ()
        decisions = [decision, *_answers(record, recorded, map(game.view, asked))]
        while game.claim:
            game.apply(*next(moves))
        events = game.view(seat).events[len(decision.view.events) :]
        reveal = next((event for event in events if isinstance(event, Reveal)), None)
        cleared = [event.count for event in events if isinstance(event, Cleared)]
        next_deal = Opening.of(game, step + 2) if isinstance(events[-1], Dealt) else None
        turn = Turn(
            number=number,
            step=step,
            seat=seat,
            play=play,
            reveal=reveal,
            sets=[event for event in events if isinstance(event, Discarded)],
            before=before,
            played=played,
            after=played._replace(lives=game.lives) if next_deal else Layout.of(game),
            decisions=decisions,
            names=names.as_played({each.view.seat: each.by_computer for each in decisions}),
            too_late=[each for each in asked if _called_too_late(recorded, each)],
            cleared=0 if isinstance(reveal, Believed) else sum(cleared),
            next_deal=next_deal,
            tell=recorded.tell,
        )
        turns.append(turn)
        step += 1 + (reveal is not None) + (next_deal is not None)
    return turns


def _answers(
    record: stored.Record, recorded: stored.Turn, views: Iterable[View]
) -> Iterator[Decision]:
    """A seat that was beaten to the call, or had not yet answered when it came, decided nothing."""
    noted = {answer.seat: answer for answer in recorded.answers}
    stood = recorded.caller is None and recorded.believer is None
    for view in views:
        answer = noted.get(view.seat)
        thought = answer.thought if answer else None
        if view.seat == recorded.caller:
            yield Decision.of(record, view, Call(), thought)
        elif view.seat == recorded.believer:
            yield Decision.of(record, view, Believe(), thought)
        elif answer and answer.answer in ("let-go", "timed-out"):
            yield Decision.of(record, view, Accept(), thought, answer.answer == "timed-out")
        elif stood and not answer:
            yield Decision.of(record, view, Accept(), None)


def _called_too_late(recorded: stored.Turn, seat: int) -> bool:
    late = any(answer.seat == seat and answer.answer == "too-late" for answer in recorded.answers)
    return late and seat not in (recorded.caller, recorded.believer)
