"""The game as a list of steps, each with every card face up and a sentence on what happened."""

from collections.abc import Iterable, Iterator, Sequence
from typing import assert_never

from idoubtit.engine.actions import Play
from idoubtit.engine.cards import JOKER, Card
from idoubtit.engine.events import Believed, Called, Discarded, Reveal
from idoubtit.engine.face_up import set_line, turned_over
from idoubtit.engine.game import Game
from idoubtit.engine.view import Claim
from idoubtit.engine.words import spelled_out
from idoubtit.review.names import Names
from idoubtit.review.structs import ComputerDecision, Mark, Step
from idoubtit.review.turns import Layout, Turn
from idoubtit.review.words import card_words, claim_of, counted, listed, ordinal
from idoubtit.text import Text


def steps_of(
    start: Game,
    turns: Sequence[Turn],
    names: Names,
    decisions: Sequence[list[ComputerDecision]],
    call_word: Text,
) -> list[Step]:
    """`start` is the game as dealt. `decisions` has the computer players' for each turn."""
    steps = [_deal_step(start, names)]
    for turn, decided in zip(turns, decisions, strict=True):
        steps += _steps(turn, names, decided, call_word)
    return steps


def _deal_step(start: Game, names: Names) -> Step:
    sets = [event for event in start.public_view().events if isinstance(event, Discarded)]
    starter = f", with {names.mid_sentence(start.turn)} to start" * (not start.over)
    text = f"The cards were dealt{starter}.{_discards(sets, names)}"
    step = _step(Layout.of(start), 0, None, None, "", text + _placed((), start.places, names))
    step.sets = [set_line(each) for each in sets]
    return step


def _steps(
    turn: Turn, names: Names, decisions: list[ComputerDecision], call_word: Text
) -> Iterator[Step]:
    play, answerer = turn.play, turn.answerer
    if play is None:
        step = _step(turn.after, turn.number, turn.seat, "pass", "Pass", _pass_text(turn, names))
    else:
        mark: Mark = "caught" if turn.caught else "bluff" if turn.bluff else "true"
        layout = turn.after if answerer is None else turn.played
        text = _play_text(turn, play, names)
        step = _step(layout, turn.number, turn.seat, mark, claim_of(play), text, play)
    step.minds = [decision for decision in decisions if decision.seat != answerer]
    yield step
    if play and (reveal := turn.reveal):
        mark, text = _answer(turn, reveal, names)
        said = call_word if isinstance(reveal, Called) else "I believe"
        text += _afterwards(turn, names)
        step = _step(turn.after, turn.number, reveal.answerer, mark, said, text, play)
        step.minds = [decision for decision in decisions if decision.seat == answerer]
        if reveal.taker is not None:
            step.taker, step.taken = reveal.taker, _codes(turn.played.pile)
        step.sets = [set_line(each) for each in turn.sets]
        yield step


def _step(
    layout: Layout,
    turn: int,
    seat: int | None,
    mark: Mark | None,
    said: Text,
    text: str,
    play: Play | None = None,
) -> Step:
    return Step(
        turn=turn,
        seat=seat,
        mark=mark,
        said=said,
        text=text,
        rank=play.rank.code if play else None,
        cards=turned_over(tuple(play.cards), Claim(0, play.rank, play.claimed)) if play else [],
        hands=[_codes(hand) for hand in layout.hands],
        pile=_codes(layout.pile),
        taker=None,
        taken=[],
        places=layout.places,
        minds=[],
        discarded_ranks=[rank.code for rank in layout.discarded_ranks],
    )


def _codes(cards: Iterable[Card]) -> list[str]:
    return [str(card) for card in cards]


def _pass_text(turn: Turn, names: Names) -> str:
    text = f"{names[turn.seat]} passed."
    if turn.before.pile and not turn.after.pile:
        text += f" So had everyone, and {counted(len(turn.before.pile), 'card')} left the game."
    return text


def _play_text(turn: Turn, play: Play, names: Names) -> str:
    name = names[turn.seat]
    claim = f"{name} claimed {claim_of(play)}{' as a last play' * turn.last}"
    if not play.bluff:
        wild = f" with {card_words(play.cards)}" * (JOKER in play.cards)
        text = f"{claim}{wild}, and it was true."
    else:
        unchecked = " Nobody called." * (turn.answerer is None and not turn.too_late)
        text = f"{claim}, but put down {card_words(play.cards)}.{unchecked}"
    return text if turn.answerer is not None else text + _afterwards(turn, names)


def _answer(turn: Turn, reveal: Reveal, names: Names) -> tuple[Mark, str]:
    """The mark of a call or a belief, and a sentence on it."""
    who, pile = names[reveal.answerer], counted(turn.stake, "card")
    match reveal:
        case Called(bluff=True):
            took = f"{names.mid_sentence(reveal.taker)} took {pile}"
            return "right-call", f"{who} called and caught the bluff, so {took}."
        case Called():
            return "wrong-call", f"{who} called a true play, and took {pile}."
        case Believed(bluff=True):
            return "wrong-belief", f"{who} believed the bluff, and took {pile}."
        case Believed():
            return "right-belief", f"{who} rightly believed it, so {pile} left the game."
        case _:
            assert_never(reveal)


def _afterwards(turn: Turn, names: Names) -> str:
    text = _discards(turn.sets, names)
    if turn.too_late:
        callers = listed([names.mid_sentence(seat) for seat in turn.too_late])
        text += f" A call came too late from {callers}."
    return text + _placed(turn.before.places, turn.after.places, names)


def _discards(sets: Sequence[Discarded], names: Names) -> str:
    ranks: dict[int, list[str]] = {}
    for each in sets:
        ranks.setdefault(each.seat, []).append(spelled_out(each.rank))
    return "".join(f" {names[seat]} discarded the {listed(ranks[seat])}." for seat in ranks)


def _placed(before: Sequence[int], after: Sequence[int], names: Names) -> str:
    return "".join(
        f" {names[seat]} {'won' if place == 1 else f'went out {ordinal(place)}'}."
        for place, seat in enumerate(after[len(before) :], len(before) + 1)
    )
