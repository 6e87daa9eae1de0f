"""Each regular's one habit, and when there is a chance for it to show."""

from typing import Literal, NamedTuple

from idoubtit.bots import cues
from idoubtit.bots.cues import Cue, Occasion
from idoubtit.engine.record import Expression
from idoubtit.engine.snapshot import NEARLY_OUT
from idoubtit.engine.view import View


class Tell(NamedTuple):
    """Wears `expression` in most bluffs, or with `when_true` most true plays. Seldom otherwise."""

    expression: Expression
    when_true: bool = False

    def chance(self, bluff: bool) -> float:
        """The chance of a face that shows a bluff."""
        return 0.9 if bluff else 0.03

    def face(self, shows_bluff: bool) -> Expression | None:
        return self.expression if shows_bluff != self.when_true else None

    def shows_bluff(self, face: Expression | None) -> bool:
        return face == self.face(True)


class CuedHabit(NamedTuple):
    """On its `cue` a regular `lies` in its own claim, or `calls` or `trusts` a rival's."""

    does: Literal["lies", "calls", "trusts"]
    cue: Cue

    def applies(self, view: View, occasion: Occasion) -> bool:
        return self.could_apply(view, occasion) and self.cue(occasion)

    def could_apply(self, view: View, occasion: Occasion) -> bool:
        """A last play, a face-up lead and a claim of more cards than exist are beyond habit.

        Nor does a regular lie with its last few cards, or it could never finish truly.
        """
        claim = occasion.claim
        if claim.last or view.face_up or claim.count > view.rules.largest_true_claim:
            return False
        if self.does != "lies":
            return claim.seat != occasion.seat
        is_finishing = not view.lives and occasion.counts[claim.seat] <= NEARLY_OUT
        return claim.seat == occasion.seat and not is_finishing


Habit = Tell | CuedHabit

HABITS: dict[str, Habit] = {
    "thimble": Tell("glance"),
    "clover": Tell("grin", when_true=True),
    "dumpling": CuedHabit("lies", cues.claim_of(1)),
    "marigold": CuedHabit("trusts", cues.big_pile),
    "turnip": CuedHabit("calls", cues.claim_of(2)),
    "tumble": CuedHabit("lies", cues.empty_pile),
    "barnacle": CuedHabit("calls", cues.has_not_got_even),
    "velvet": CuedHabit("lies", cues.big_pile),
    "nettle": CuedHabit("lies", cues.just_caught),
    "quill": CuedHabit("trusts", cues.claim_of(3)),
    "juniper": CuedHabit("trusts", cues.empty_pile),
    "hawthorn": CuedHabit("trusts", cues.claimant_trails),
}
