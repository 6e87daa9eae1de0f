"""A scripted player with everyday habits, set by its `Traits`. `panel` names a family of them.

It takes none of its choices from a level, so tuning the levels does not move it. Its doubts are
set off by the same `cues` as the regulars' habits.
"""

from collections import Counter
from dataclasses import dataclass
from random import Random
from typing import Literal

from idoubtit.bots import cues
from idoubtit.bots.hand import bluff_limit, groups, make_play, spare_cards, true_cards
from idoubtit.bots.impatience import MOST_PATIENCE
from idoubtit.bots.lives.deal import Move, Situation
from idoubtit.bots.pile_memory import PileMemory
from idoubtit.bots.planner import plan_finish
from idoubtit.bots.player import Choice, Player
from idoubtit.engine.actions import Accept, Action, Believe, Call, Pass
from idoubtit.engine.cards import Card, Claimable
from idoubtit.engine.events import Dealt, Played, Reveal
from idoubtit.engine.rules import Rules
from idoubtit.engine.view import Claim, View

_BIG_CLAIM = 3
_CLOSE_TO_OUT = 4
_CLOSE_TO_SAFE = 2
_PASSES = 0.5
_BELIEVES = 0.5
# In Lives someone must call in every deal, so everyone has these urges besides their own.
_DOUBTS_EACH_CARD = 0.08
_CALLS_RATHER_THAN_LIE = 0.2
_SPREADS_TRUE_CARDS = 0.4


@dataclass(frozen=True, kw_only=True)
class Traits:
    """One player's habits. A float is a chance unless it says otherwise."""

    pads: float = 0
    """Adds a false card to true ones."""
    bluffs_two: float = 0
    """Puts down two cards, not one, when it has none of the rank."""
    bluffs_with: Literal["any", "strays", "latest"] = "any"
    """Any card, one that is alone of its rank, or the one that it needs latest."""
    plans_from: int = 0
    """The size of hand at which it looks for a true finish."""
    notices: float = 0.9
    """Sees that a claim is impossible."""
    recalls: float = 0
    """Also counts its own cards in the pile, and shown cards that someone else took."""
    calls_last: float = 1
    whim: float = 0
    """Calls any claim."""
    doubts_big: float = 0
    """Calls a claim of three cards or more."""
    doubts_tight: float = 0
    """Calls a claim that needs every card of the rank that it cannot see."""
    doubts_leader: float = 0
    """Calls a player with four cards or fewer, or in Lives two."""
    grudge: float = 0
    """Calls a player who has been shown to bluff."""
    revenge: float = 0
    """Calls a player who has caught it."""
    shy_of: int | None = None
    """The size of pile that halves its optional lies and its calls on suspicion.

    In Lives, where nobody takes the pile, its last life halves them instead.
    """
    once_caught: float = 1
    """What its optional lies are multiplied by, once it has been caught."""
    once_wrong: float = 1
    """What its calls on suspicion are multiplied by, once it has called wrongly."""

    def __call__(self, rng: Random) -> "Ordinary":
        """A player with these habits, so that `Traits` can stand wherever a bot's class does."""
        return Ordinary(rng, self)


class _Recollection(PileMemory):
    """What stays in mind without counting cards: how the calls went, and what they showed."""

    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.was_caught = False
        self.called_wrongly = False
        self._shown: dict[int, Counter[Claimable]] = {
            seat: Counter() for seat in range(view.rules.players) if seat != view.seat
        }

    def elsewhere(self, claim: Claim) -> int:
        """How many cards of the rank claimed it believes to be in the pile or a third hand."""
        taken = sum(cards[claim.rank] for seat, cards in self._shown.items() if seat != claim.seat)
        return self.buried(claim.rank) + taken

    def _on_dealt(self, event: Dealt) -> None:
        for cards in self._shown.values():
            cards.clear()
        super()._on_dealt(event)

    def _on_played(self, event: Played) -> None:
        if event.seat in self._shown:
            del self._shown[event.seat][event.rank]
        super()._on_played(event)

    def _on_reveal(self, event: Reveal) -> None:
        seat = self.view.seat
        if event.taker == seat == event.player:
            self.was_caught = True
        elif event.taker == seat:
            self.called_wrongly = True
        elif event.taker is not None:
            self._shown[event.taker].update(map(self.view.rules.claim_of, event.cards))
        super()._on_reveal(event)


class Ordinary(Player):
    remembers = _Recollection
    memory: _Recollection

    def __init__(self, rng: Random, traits: Traits) -> None:
        super().__init__(rng)
        self.traits = traits

    def patience(self, rules: Rules) -> int:
        """A person does not go easy on the levels because a game is long."""
        return MOST_PATIENCE

    def take_turn(self, view: View) -> Choice:
        traits = self.traits
        if len(view.hand) <= traits.plans_from and (play := self._towards_a_finish(view)):
            return Choice(play, "Works towards a true finish.")
        rank = max(view.ranks, key=lambda rank: self.memory.held(rank) + self.rng.random())
        true = true_cards(view, rank)
        if view.lives and 1 < len(true) < len(view.hand) and self.chance(_SPREADS_TRUE_CARDS):
            del true[-1]
        if not true and view.may_pass and self.chance(_PASSES):
            return Choice(Pass(), "Passes rather than bluff.")
        daring = self._nerve(view) * (traits.once_caught if self.memory.was_caught else 1)
        lies = int(not true)
        if len(true) + lies < bluff_limit(view):
            lies += self.chance(daring * (traits.pads if true else traits.bluffs_two))
        false = self._spare_cards(view, rank)[:lies] if lies else []
        return Choice(make_play(view, rank, true, false), "Bluffs." if false else "Plays truly.")

    def answer(self, view: View, claim: Claim) -> Choice:
        traits = self.traits
        if view.lives:
            return self._answer_in_lives(view, claim)
        if claim.last and self.chance(traits.calls_last):
            return Choice(Call(), "Calls a last play.")
        unseen = view.rules.cards_per_claim - self.memory.held(claim.rank)
        if self.chance(traits.recalls):
            unseen -= self.memory.elsewhere(claim)
        if claim.count > unseen and self.chance(traits.notices):
            return Choice(Call(), "Thinks the claim impossible.")
        if self.chance(self._suspicion(view, claim, unseen)):
            return Choice(Call(), "Calls on suspicion.")
        if view.may_believe and not self.memory.held(claim.rank) and self.chance(_BELIEVES):
            return Choice(Believe(), "Believes it rather than bluff.")
        return Choice(Accept(), "Lets it go.")

    def _towards_a_finish(self, view: View) -> Action | None:
        if not view.lives:
            plan = plan_finish(self.memory)
            return plan.first_move(view) if plan else None
        now = Situation.of(view)
        if not (now.hand.true and now.hand.false):
            return None
        return now.play(Move(now.hand.true - 1, 0) if now.hand.true > 1 else Move(0, 1))

    def _answer_in_lives(self, view: View, claim: Claim) -> Choice:
        """No hand disproves a claim here, but a deal's claims can add up to too many."""
        traits, now = self.traits, Situation.of(view)
        position, hand = now.position, now.hand
        if not hand.false and self.chance(traits.notices):
            return Choice(Accept(), "Holds only true cards, so has no need to call.")
        if claim.last and self.chance(traits.calls_last):
            return Choice(Call(), "Calls a last play.")
        known = hand.true_dealt if self.chance(traits.recalls) else hand.true
        by_rivals = view.pile - (position.dealt[position.turn] - len(view.hand))
        unseen = view.rules.largest_true_claim - known - (by_rivals - claim.count)
        if claim.count > unseen and self.chance(traits.notices):
            return Choice(Call(), "Thinks that too many have been claimed.")
        urge = _DOUBTS_EACH_CARD * claim.count + _CALLS_RATHER_THAN_LIE * (not hand.true)
        if self.chance(self._suspicion(view, claim, unseen, urge)):
            return Choice(Call(), "Calls on suspicion.")
        return Choice(Accept(), "Lets it go.")

    def _suspicion(self, view: View, claim: Claim, unseen: int, urge: float = 0) -> float:
        traits = self.traits
        close_to_out = _CLOSE_TO_SAFE if view.lives else _CLOSE_TO_OUT
        doubts = (
            (traits.doubts_big, cues.claim_of_at_least(_BIG_CLAIM)),
            (traits.doubts_leader, cues.leaves_at_most(close_to_out)),
            (traits.grudge, cues.claimant_has_bluffed),
            (traits.revenge, cues.was_caught_by_claimant),
        )
        occasion = cues.Occasion.of_claim(view.seat, view, claim)
        urge += traits.whim + traits.doubts_tight * (claim.count == unseen)
        urge += sum(chance for chance, cue in doubts if chance and cue(occasion))
        return urge * self._nerve(view) * (traits.once_wrong if self.memory.called_wrongly else 1)

    def _nerve(self, view: View) -> float:
        shy_of = self.traits.shy_of
        if view.lives:
            return 1 / 2 if shy_of and view.lives[view.seat] == 1 else 1
        return 1 / (1 + (view.pile / shy_of) ** 2) if shy_of else 1

    def _spare_cards(self, view: View, rank: Claimable) -> list[Card]:
        cards = spare_cards(view, rank)
        if self.traits.bluffs_with != "latest":
            self.rng.shuffle(cards)
        if self.traits.bluffs_with == "strays":
            held = groups(view)
            cards.sort(key=lambda card: len(held[view.rules.claim_of(card)]))
        return cards
