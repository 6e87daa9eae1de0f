"""The end of a deal of Lives, which the engine settles in one move and the table shows in steps.

A last play that must be called is first shown as an open claim. Then comes the reveal, with the
hands still as they were. Only after that does anyone hear of the next deal, or of the winner.
"""

from collections.abc import Mapping

from idoubtit.engine.cards import Rank
from idoubtit.engine.view import Claim, View
from idoubtit.table.state.history import Line, RevealLine


class DealEnding:
    def __init__(
        self, views: Mapping[int | None, View], call: RevealLine, after: list[Line]
    ) -> None:
        """`views` are from before the move, a watcher's by None. `after` follows the reveal."""
        self._views = views
        self.call = call
        self.after = after
        self.call_is_shown = not call.unasked

    def shown_to(self, seat: int | None) -> View:
        view, call = self._views[seat], self.call
        if call.unasked:
            view = view._replace(
                hand=() if seat == call.player else view.hand,
                counts=_with(view.counts, call.player, 0),
                pile=call.pile,
                ranks=(),
                claim=Claim(call.player, Rank.parse(call.rank), call.count, last=True),
            )
        if not self.call_is_shown:
            return view
        assert call.taker is not None
        lives = _with(view.lives, call.taker, view.lives[call.taker] - 1)
        return view._replace(pile=0, ranks=(), claim=None, lives=lives)


def _with(numbers: tuple[int, ...], seat: int, number: int) -> tuple[int, ...]:
    return (*numbers[:seat], number, *numbers[seat + 1 :])
