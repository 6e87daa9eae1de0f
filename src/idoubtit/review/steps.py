"""The game as a list of steps, each with every card face up and a sentence on what happened."""

from collections.abc import Iterable, Iterator, Sequence
from typing import assert_never

from idoubtit.engine.actions import Play
from idoubtit.engine.cards import JOKER, Card
from idoubtit.engine.events import Believed, Called, Discarded, Reveal
from idoubtit.engine.face_up import set_line, turned_over
from idoubtit.engine.game import Game
from idoubtit.engine.narration import NOBODY_CALLED, claim_label, passed
from idoubtit.engine.view import Claim
from idoubtit.review.moves import card_list, claimed, told
from idoubtit.review.names import Names
from idoubtit.review.structs import Chapter, ComputerDecision, Mark, Step
from idoubtit.review.turns import Layout, Opening, Turn
from idoubtit.text import Message, Text, message, sentences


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
        steps += _steps(turn, decided, call_word)
        if turn.next_deal:
            steps.append(_opening_step(turn.next_deal, turn.number, names))
    return steps


def chapters_of(start: Game, turns: Sequence[Turn]) -> list[Chapter]:
    openings = Opening.of(start, 0), *(turn.next_deal for turn in turns if turn.next_deal)
    return [
        Chapter(each.step, each.rank.code, _codes(each.set_aside)) for each in openings if each.rank
    ]


def _opening_step(opening: Opening, turn: int, names: Names) -> Step:
    assert opening.rank, "only a game with lives has such a step"
    rank, player = opening.rank.code, names[opening.first]
    text = message("step-deal-of-rank", number=opening.number, rank=rank, player=player)
    step = _step(opening.layout, turn, None, None, "", text)
    step.rank = rank
    return step


def _deal_step(start: Game, names: Names) -> Step:
    if start.lives:
        return _opening_step(Opening.of(start, 0), 0, names)
    sets = [event for event in start.public_view().events if isinstance(event, Discarded)]
    dealt = message("step-dealt-to-start", player=names[start.turn])
    text = sentences(
        message("step-dealt") if start.over else dealt,
        *_discards(sets, names),
        *_placed((), start.places, names),
    )
    step = _step(Layout.of(start), 0, None, None, "", text)
    step.sets = [set_line(each) for each in sets]
    return step


def _steps(turn: Turn, decisions: list[ComputerDecision], call_word: Text) -> Iterator[Step]:
    play, answerer = turn.play, turn.answerer
    if play is None:
        says, text = message("step-says-pass"), _pass_text(turn)
        step = _step(turn.after, turn.number, turn.seat, "pass", says, text)
    else:
        mark: Mark = "caught" if turn.caught else "bluff" if turn.bluff else "true"
        layout = turn.after if answerer is None else turn.played
        says, text = claim_label(play.claimed, play.rank), _play_text(turn, play)
        step = _step(layout, turn.number, turn.seat, mark, says, text, play)
    step.minds = [decision for decision in decisions if decision.seat != answerer]
    yield step
    if play and (reveal := turn.reveal):
        mark, answer = _answer(turn, reveal)
        said = call_word if isinstance(reveal, Called) else message("step-says-believe")
        text = sentences(answer, *_afterwards(turn))
        step = _step(turn.after, turn.number, reveal.answerer, mark, said, text, play)
        step.minds = [decision for decision in decisions if decision.seat == answerer]
        if turn.taker is not None:
            step.taker, step.taken = turn.taker, _codes(turn.played.pile)
        step.loser = turn.loser
        step.sets = [set_line(each) for each in turn.sets]
        yield step


def _step(
    layout: Layout,
    turn: int,
    seat: int | None,
    mark: Mark | None,
    said: Text,
    text: Message,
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
        lives=layout.lives,
        loser=None,
    )


def _codes(cards: Iterable[Card]) -> list[str]:
    return [str(card) for card in cards]


def _pass_text(turn: Turn) -> Message:
    player = turn.names[turn.seat]
    text = passed(player)
    if turn.cleared:
        return sentences(text, message("step-all-passed", pile=turn.cleared))
    if turn.view.rules.passers_out:
        return message("step-passed-for-round", player=player)
    return text


def _play_text(turn: Turn, play: Play) -> Message:
    player = turn.names[turn.seat]
    if turn.view.face_up:
        led = message("step-lead", player=player, **told(play, turn.view)[1])
        return sentences(led, *_afterwards(turn))
    if play.bluff:
        id = "step-bluff"
    else:
        id = "step-true-with-jokers" if JOKER in play.cards else "step-true"
    cards = card_list(play.cards, turn.view.rules)
    text = message(id, player=player, last=turn.last, cards=cards, **claimed(play))
    if turn.answerer is not None:
        return text
    unchecked = NOBODY_CALLED if play.bluff and not turn.too_late else None
    return sentences(text, unchecked, *_afterwards(turn))


def _answer(turn: Turn, reveal: Reveal) -> tuple[Mark, Message]:
    """The mark of a call or a belief, and a sentence on it."""
    player, pile = turn.names[reveal.answerer], turn.stake
    if turn.loser is not None:
        mark: Mark = "right-call" if reveal.bluff else "wrong-call"
        return mark, sentences(*_life_lost(turn, reveal, turn.loser))
    match reveal:
        case Called(bluff=True):
            taker = turn.names[reveal.taker]
            return "right-call", message("step-right-call", player=player, taker=taker, pile=pile)
        case Called():
            return "wrong-call", message("step-wrong-call", player=player, pile=pile)
        case Believed(bluff=True):
            return "wrong-belief", message("step-wrong-belief", player=player, pile=pile)
        case Believed():
            return "right-belief", message("step-right-belief", player=player, pile=pile)
        case _:
            assert_never(reveal)


def _life_lost(turn: Turn, reveal: Reveal, loser: int) -> Iterator[Message]:
    how = "unasked" if turn.called_unasked else "asked"
    yield message(f"step-call-{how}", player=turn.names[reveal.answerer], bluff=reveal.bluff)
    yield message("step-life-lost", player=turn.names[loser], left=turn.after.lives[loser])


def _afterwards(turn: Turn) -> Iterator[Message]:
    names = turn.names
    yield from _discards(turn.sets, names)
    if turn.too_late:
        yield message("step-too-late", callers=[names[seat] for seat in turn.too_late])
    if turn.after.lives:
        if turn.last and not turn.reveal:
            yield message("step-safe", player=names[turn.seat])
        yield from _placed((), turn.after.places[:1], names)
    else:
        yield from _placed(turn.before.places, turn.after.places, names)
    if turn.cleared:
        yield message("step-rest-had-passed", pile=turn.cleared)


def _discards(sets: Sequence[Discarded], names: Names) -> list[Message]:
    ranks: dict[int, list[Text]] = {}
    for each in sets:
        ranks.setdefault(each.seat, []).append(message("ranks-spelled", rank=each.rank.code))
    return [message("step-discarded", player=names[seat], ranks=ranks[seat]) for seat in ranks]


def _placed(before: Sequence[int], after: Sequence[int], names: Names) -> Iterator[Message]:
    for place, seat in enumerate(after[len(before) :], len(before) + 1):
        if place == 1:
            yield message("step-won", player=names[seat])
        else:
            yield message("step-went-out", player=names[seat], place=place)
