"""The high points of a game. Each finder looks for one kind, and may find none."""

from collections.abc import Sequence

from idoubtit.review.moves import card_list, claimed
from idoubtit.review.names import Names
from idoubtit.review.structs import Moment
from idoubtit.review.turns import Turn
from idoubtit.text import message

_SHORTEST_RUN = 3
_A_SETBACK = 5
_CARDS_IN_A_LIE = 4
"""For boldness, each false card counts for as much as so many cards in the pile."""


def moments_of(turns: Sequence[Turn], names: Names) -> list[Moment]:
    finders = (
        _boldest_bluff,
        _costliest_call,
        _best_catch,
        _longest_run,
        _last_bluff_caught,
        _comeback,
    )
    return [moment for find in finders if (moment := find(turns, names))]


def _boldest_bluff(turns: Sequence[Turn], names: Names) -> Moment | None:
    passed = (turn for turn in turns if turn.bluff and not turn.caught)
    turn = max(passed, key=_boldness, default=None)
    if not turn or not turn.play:
        return None
    text = message(
        "moment-boldest-last" if turn.last else "moment-boldest",
        player=names[turn.seat],
        cards=card_list(turn.play.cards),
        pile=turn.stake,
        **claimed(turn.play),
    )
    return Moment(turn.step, turn.seat, message("moment-boldest-title"), text)


def _boldness(turn: Turn) -> tuple[bool, int]:
    assert turn.play
    true = min(len(turn.play.true_cards), turn.play.claimed)
    return turn.last, turn.stake + _CARDS_IN_A_LIE * (len(turn.play.cards) - true)


def _costliest_call(turns: Sequence[Turn], names: Names) -> Moment | None:
    # Calling the play that ends the game costs nothing: the game was lost anyway.
    turn = _with_biggest_pile(
        [turn for turn in turns[:-1] if turn.caller is not None and not turn.bluff]
    )
    if not turn or not turn.play or turn.caller is None:
        return None
    caller = names[turn.caller]
    text = message("moment-costliest", player=caller, pile=turn.stake, **claimed(turn.play))
    return Moment(turn.step + 1, turn.caller, message("moment-costliest-title"), text)


def _best_catch(turns: Sequence[Turn], names: Names) -> Moment | None:
    turn = _with_biggest_pile([turn for turn in turns if turn.caught and not turn.last])
    if not turn or not turn.play or turn.caller is None:
        return None
    caller, taker = names[turn.caller], names[turn.seat]
    text = message(
        "moment-catch", player=caller, taker=taker, pile=turn.stake, **claimed(turn.play)
    )
    return Moment(turn.step + 1, turn.caller, message("moment-catch-title"), text)


def _with_biggest_pile(turns: Sequence[Turn]) -> Turn | None:
    return max(turns, key=lambda turn: turn.stake, default=None)


def _longest_run(turns: Sequence[Turn], names: Names) -> Moment | None:
    runs: list[list[Turn]] = [[] for _ in names.by_seat]
    longest: list[Turn] = []
    for turn in turns:
        if turn.bluff and not turn.caught:
            runs[turn.seat].append(turn)
            longest = max(longest, runs[turn.seat], key=len)
        elif turn.play:
            runs[turn.seat] = []
    if len(longest) < _SHORTEST_RUN:
        return None
    first, last = longest[0], longest[-1]
    title = message("moment-run-title", count=len(longest))
    text = message("moment-run", player=names[last.seat], turn=first.number)
    return Moment(last.step, last.seat, title, text)


def _last_bluff_caught(turns: Sequence[Turn], names: Names) -> Moment | None:
    turn = _with_biggest_pile([turn for turn in turns if turn.caught and turn.last])
    if not turn:
        return None
    text = message("moment-so-near", player=names[turn.seat], pile=turn.stake)
    return Moment(turn.step + 1, turn.seat, message("moment-so-near-title"), text)


def _comeback(turns: Sequence[Turn], names: Names) -> Moment | None:
    """The winner's worst pick-up, if it left them last and well above what they were dealt."""
    winner = turns[-1].after.places[0]
    taken = (turn for turn in turns if turn.taker == winner)
    turn = max(taken, key=lambda turn: len(turn.after.hands[winner]), default=None)
    if not turn:
        return None
    held, dealt = len(turn.after.hands[winner]), len(turns[0].before.hands[winner])
    if held < max(map(len, turn.after.hands)) or held < dealt + _A_SETBACK:
        return None
    text = message("moment-comeback", player=names[winner], count=held)
    return Moment(turn.step + 1, winner, message("moment-comeback-title"), text)
