"""Simple strategies that a person might try, which a good level must not lose to.

Each is a level with a habit or two changed, so it plays soundly wherever its habit allows.
"""

from idoubtit.bots.bot import BotClass
from idoubtit.bots.doubt import doubt
from idoubtit.bots.expert import Expert
from idoubtit.bots.hand import claim_limit, make_play, spare_cards, true_cards
from idoubtit.bots.impatience import MOST_PATIENCE
from idoubtit.bots.lives.character import Character
from idoubtit.bots.medium import SMALL_PILE, Medium
from idoubtit.bots.pile_memory import PileMemory
from idoubtit.bots.player import Choice
from idoubtit.engine.actions import Accept, Call, Play
from idoubtit.engine.cards import Claimable
from idoubtit.engine.rules import Rules
from idoubtit.engine.view import Claim, View

_CALL = Choice(Call(), "Calls by habit.")
_ACCEPT = Choice(Accept(), "Lets it go by habit.")
_CLOSE_TO_OUT = 3
_BIG_CLAIM = 3


class Strategy(Medium):
    def patience(self, rules: Rules) -> int:
        """It keeps to its habit in a long game, as a person could."""
        return MOST_PATIENCE


class CallLast(Strategy):
    """Calls last plays and nothing else."""

    def answer(self, view: View, claim: Claim) -> Choice:
        return _CALL if claim.last else _ACCEPT


class CallOnProof(Strategy):
    """Calls last plays, and claims that its hand disproves."""

    def answer(self, view: View, claim: Claim) -> Choice:
        return _CALL if claim.last or doubt(self.memory, claim).disproof else _ACCEPT


class CallAll(Strategy):
    """Calls every play."""

    def answer(self, view: View, claim: Claim) -> Choice:
        return _CALL


class NeverCall(Strategy):
    """Leaves all the calling to the others."""

    def answer(self, view: View, claim: Claim) -> Choice:
        return _ACCEPT


class CallSmall(CallOnProof):
    """Also calls whenever the pile is small."""

    def answer(self, view: View, claim: Claim) -> Choice:
        return _CALL if view.pile < SMALL_PILE else super().answer(view, claim)


class CallLeader(CallOnProof):
    """Also calls any player who is close to going out."""

    def answer(self, view: View, claim: Claim) -> Choice:
        return _CALL if view.counts[claim.seat] <= _CLOSE_TO_OUT else super().answer(view, claim)


class Honest(CallOnProof):
    """Lies only when it must, and then with one card."""

    plans_from = 0
    in_lives = Character(plans_from=5, plays_safe=1)

    def padding(self, view: View, rank: Claimable, true: int) -> int:
        return 0

    def would_pass(self, view: View, rank: Claimable) -> bool:
        return True


class PadAll(CallOnProof):
    """Adds one false card to every play but its last."""

    plans_from = 0
    in_lives = Character(plans_from=5, plays_safe=1, pads=1)

    def padding(self, view: View, rank: Claimable, true: int) -> int:
        return 1


class AlwaysTwo(CallOnProof):
    """Puts down two cards every turn, as many of them true as it can."""

    size = 2

    def take_turn(self, view: View) -> Choice:
        rank = self.choose_rank(view)
        cards = true_cards(view, rank) + spare_cards(view, rank)
        play = Play(cards[: min(self.size, claim_limit(view))], rank)
        return Choice(play, "Always puts down the same number.")


class AlwaysFour(AlwaysTwo):
    """Puts down four cards every turn, as many of them true as it can."""

    size = 4


class Dump(CallOnProof):
    """Bluffs as big as it may on an empty pile, where being caught costs nothing."""

    def take_turn(self, view: View) -> Choice:
        rank = self.choose_rank(view)
        size = min(claim_limit(view), view.rules.largest_true_claim, len(view.hand) - 1)
        if view.pile or true_cards(view, rank) or not size:
            return super().take_turn(view)
        return Choice(
            make_play(view, rank, (), spare_cards(view, rank)[:size]), "Has nothing to lose."
        )


class CardCounter(CallOnProof, Expert):
    """Remembers and plays as Expert does, but never calls on suspicion."""


class SampleBot(Honest):
    """Like a contest's sample bot: honest, and it counts its own cards in the pile."""

    remembers = PileMemory


class CallBig(Honest):
    """Bluffs with its lowest card, and calls claims of three or more and nothing else."""

    def take_turn(self, view: View) -> Choice:
        rank = self.choose_rank(view)
        play = Play(true_cards(view, rank) or view.hand[:1], rank)
        return Choice(play, "Plays what it has of the rank, or else its lowest card.")

    def answer(self, view: View, claim: Claim) -> Choice:
        return _CALL if claim.count >= _BIG_CLAIM else _ACCEPT


STRATEGIES: dict[str, BotClass] = {
    "call-last": CallLast,
    "call-on-proof": CallOnProof,
    "call-all": CallAll,
    "never-call": NeverCall,
    "call-small": CallSmall,
    "call-leader": CallLeader,
    "honest": Honest,
    "pad-all": PadAll,
    "always-two": AlwaysTwo,
    "always-four": AlwaysFour,
    "dump": Dump,
    "card-counter": CardCounter,
    "sample-bot": SampleBot,
    "call-big": CallBig,
}
