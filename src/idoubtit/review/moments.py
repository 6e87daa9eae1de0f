"""The high points of a game. Each finder looks for one kind, and may find none."""

from collections.abc import Iterator, Sequence

from idoubtit.review.moves import card_list, claimed
from idoubtit.review.structs import Moment
from idoubtit.review.turns import Turn
from idoubtit.text import message

_SHORTEST_RUN = 3
_A_SETBACK = 5
_CARDS_IN_A_LIE = 4
"""For boldness, each false card counts for as much as so many cards in the pile."""


def moments_of(turns: Sequence[Turn]) -> list[Moment]:
    if turns[0].before.lives:
        highs = _boldest_bluff(turns), _longest_run(turns), _last_life(turns)
        return [*_lives_lost(turns), *filter(None, highs)]
    finders = (
        _boldest_bluff,
        _costliest_call,
        _best_catch,
        _longest_run,
        _last_bluff_caught,
        _comeback,
    )
    return [moment for find in finders if (moment := find(turns))]


def _boldest_bluff(turns: Sequence[Turn]) -> Moment | None:
    passed = (turn for turn in turns if turn.bluff and not turn.caught)
    turn = max(passed, key=_boldness, default=None)
    if not turn or not turn.play:
        return None
    if turn.after.lives:
        id = "moment-boldest-safe" if turn.last else "moment-boldest-life"
    else:
        id = "moment-boldest-last" if turn.last else "moment-boldest"
    text = message(
        id,
        player=turn.names[turn.seat],
        cards=card_list(turn.play.cards, turn.view.rules),
        pile=turn.stake,
        **claimed(turn.play),
    )
    return Moment(turn.step, turn.seat, message("moment-boldest-title"), text)


def _boldness(turn: Turn) -> tuple[bool, int]:
    assert turn.play
    true = min(len(turn.play.true_cards), turn.play.claimed)
    stake = 0 if turn.after.lives else turn.stake
    return turn.last, stake + _CARDS_IN_A_LIE * (len(turn.play.cards) - true)


def _costliest_call(turns: Sequence[Turn]) -> Moment | None:
    # Calling the play that ends the game costs nothing: the game was lost anyway.
    turn = _with_biggest_pile(
        [turn for turn in turns[:-1] if turn.caller is not None and not turn.bluff]
    )
    if not turn or not turn.play or turn.caller is None:
        return None
    caller = turn.names[turn.caller]
    text = message("moment-costliest", player=caller, pile=turn.stake, **claimed(turn.play))
    return Moment(turn.step + 1, turn.caller, message("moment-costliest-title"), text)


def _best_catch(turns: Sequence[Turn]) -> Moment | None:
    turn = _with_biggest_pile([turn for turn in turns if turn.caught and not turn.last])
    if not turn or not turn.play or turn.caller is None:
        return None
    caller, taker = turn.names[turn.caller], turn.names[turn.seat]
    text = message(
        "moment-catch", player=caller, taker=taker, pile=turn.stake, **claimed(turn.play)
    )
    return Moment(turn.step + 1, turn.caller, message("moment-catch-title"), text)


def _with_biggest_pile(turns: Sequence[Turn]) -> Turn | None:
    return max(turns, key=lambda turn: turn.stake, default=None)


def _longest_run(turns: Sequence[Turn]) -> Moment | None:
    runs: list[list[Turn]] = [[] for _ in turns[0].before.hands]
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
    text = message("moment-run", player=last.names[last.seat], turn=first.number)
    return Moment(last.step, last.seat, title, text)


def _last_bluff_caught(turns: Sequence[Turn]) -> Moment | None:
    turn = _with_biggest_pile([turn for turn in turns if turn.caught and turn.last])
    if not turn:
        return None
    text = message("moment-so-near", player=turn.names[turn.seat], pile=turn.stake)
    return Moment(turn.step + 1, turn.seat, message("moment-so-near-title"), text)


def _lives_lost(turns: Sequence[Turn]) -> Iterator[Moment]:
    """One for each deal."""
    for deal, turn in enumerate((turn for turn in turns if turn.reveal), 1):
        play, caller, loser = turn.play, turn.caller, turn.loser
        if play is None or caller is None or loser is None:
            continue
        how = "caught" if turn.bluff else "left-holding" if turn.called_unasked else "doubted"
        if turn.bluff and turn.called_unasked:
            how = "last-cards"
        text = message(
            f"moment-life-{how}",
            player=turn.names[turn.seat],
            caller=turn.names[caller],
            cards=card_list(play.cards, turn.view.rules),
            **claimed(play),
        )
        left = turn.after.lives[loser]
        title = message("moment-life-title", deal=deal, player=turn.names[loser], left=left)
        yield Moment(turn.step + 1, loser, title, text)


def _last_life(turns: Sequence[Turn]) -> Moment | None:
    """The winner's fall to one life, if they then outlasted several deals."""
    winner, calls = turns[-1].after.places[0], [turn for turn in turns if turn.reveal]
    for at, turn in enumerate(calls[:-_SHORTEST_RUN]):
        if turn.loser == winner and turn.after.lives[winner] == 1:
            text = message("moment-last-life", player=turn.names[winner], deals=len(calls) - at - 1)
            return Moment(turn.step + 1, winner, message("moment-comeback-title"), text)
    return None


def _comeback(turns: Sequence[Turn]) -> Moment | None:
    """The winner's worst pick-up, if it left them last and well above what they were dealt."""
    winner = turns[-1].after.places[0]
    taken = (turn for turn in turns if turn.taker == winner)
    turn = max(taken, key=lambda turn: len(turn.after.hands[winner]), default=None)
    if not turn:
        return None
    held, dealt = len(turn.after.hands[winner]), len(turns[0].before.hands[winner])
    if held < max(map(len, turn.after.hands)) or held < dealt + _A_SETBACK:
        return None
    text = message("moment-comeback", player=turn.names[winner], count=held)
    return Moment(turn.step + 1, winner, message("moment-comeback-title"), text)
