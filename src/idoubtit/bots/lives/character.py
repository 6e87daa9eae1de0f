"""How Medium, Hard and Expert take a turn and answer a claim in Lives. Easy needs nothing new.

With no pile to take, each choice comes down to the chance of losing the life.
"""

from dataclasses import dataclass
from math import comb
from random import Random
from typing import Literal

from idoubtit.bots.lives.deal import CALL, MOST_CARDS, Move, Situation, plays_from
from idoubtit.bots.lives.inference import bluff_chance
from idoubtit.bots.lives.reasons import reason_for_play
from idoubtit.bots.lives.risk import Outlook, own_claims_called, risk_of
from idoubtit.bots.lives.solution import solved_odds
from idoubtit.bots.lives.typical import typical
from idoubtit.bots.player import Choice
from idoubtit.engine.actions import Accept, Call
from idoubtit.engine.view import Claim, View
from idoubtit.text import Message, message

_UNLIKELY = 0.1
_BOLDNESS = 0.07
"""Added to the risk of playing on, which plans tend to put too low."""
_FAR_FROM_OUT = 3
_TOSS_UP = 0.04
"""Risks that differ by less than this are chosen between by chance, so that it is hard to read."""


@dataclass(frozen=True, kw_only=True)
class Character:
    """The defaults are Medium's."""

    remembers: Literal["nothing", "own cards", "everything"] = "nothing"
    """With everything, it also heeds how often it is called, and weighs calls against plays."""
    plans_from: int = 4
    """The size of hand from which it looks ahead. Until then it only keeps a true card back."""
    mixes: bool = False
    """Whether it draws some plays and calls by the solved odds, where there are any."""
    plays_safe: float = 0.15
    """The chance that it plays truly if it can, even if that spends its last true card."""
    pads: float = 0
    """The chance that it adds a false card to a single true one."""
    whim: float = 0.02
    """The chance of a hunch against a claim that looks true."""
    doubt: float = 0
    """How much it grows as the claim looks false. It grows little until a bluff is likely."""
    cornered: float = 0.4
    """The further chance when it holds no true card, and so would have to lie."""

    def take_turn(self, view: View, rng: Random) -> Choice:
        now = Situation.of(view)
        safe = rng.random() < self.plays_safe and not (self.mixes and _is_no_time_for_safety(now))
        if not now.hand.false and now.hand.true <= MOST_CARDS:
            move = Move(now.hand.true, 0)
        elif self.mixes and not safe and (odds := solved_odds(now)):
            plays = [each for each in odds if each != CALL]
            move = rng.choices(plays, [odds[each] for each in plays])[0]
        elif len(view.hand) <= self.plans_from:
            risks = self._risks(now, safe)
            move = min(risks, key=lambda each: risks[each] + rng.uniform(0, _TOSS_UP))
        elif now.hand.true:  # of several, it keeps one to finish on
            move = Move(min(max(now.hand.true - 1, 1), MOST_CARDS), 0)
        else:
            move = Move(0, 1)
        if move == Move(1, 0) and now.hand.false > 1 and rng.random() < self.pads:
            move = Move(1, 1)
        return Choice(now.play(move), reason_for_play(now, move))

    def answer(self, view: View, claim: Claim, rng: Random) -> Choice:
        now = Situation.of(view)
        if claim.last:
            return Choice(Call(), message("reason-always-last"))
        if not now.hand.false:
            return Choice(Accept(), message("reason-lives-no-need"))
        if self.remembers == "everything":
            return self._weigh_call(now, claim, rng)
        if suspicion := self._suspicion(now, claim, rng):
            return Choice(Call(), suspicion)
        return Choice(Accept(), message("reason-lives-too-little"))

    def _risks(self, now: Situation, safe: bool) -> dict[Move, float]:
        """Of each play that it would consider."""
        plays, outlook = plays_from(now.hand), Outlook(now.position.holders)
        if self.remembers == "everything":
            outlook = outlook.after(own_claims_called(now.view))
        else:
            plays = tuple(move for move in plays if not move.false or move.size == 1)
        if now.hand.true and safe:
            plays = tuple(move for move in plays if not move.false)
        elif now.hand.true and now.hand.false:  # a plan is a line whose last play is true
            plays = tuple(move for move in plays if move.true < now.hand.true)
        return {move: risk_of(move, now.hand, outlook) for move in plays}

    def _suspicion(self, now: Situation, claim: Claim, rng: Random) -> Message | None:
        if self._could_hold(now, claim) < _UNLIKELY:
            return message("reason-lives-unlikely", rank=claim.rank.code, count=claim.count)
        hunch = self.whim
        if self.doubt:
            hunch += self.doubt * _bluff_chance(now) ** 4
        if not now.hand.true:
            hunch += self.cornered
        return message("reason-hunch") if rng.random() < hunch else None

    def _could_hold(self, now: Situation, claim: Claim) -> float:
        """The chance that a hand has enough true cards, going by the cards that the seat knows."""
        rules, seen, true = now.view.rules, len(now.view.hand), now.hand.true
        if self.remembers != "nothing":
            seen, true = now.position.dealt[now.position.turn], now.hand.true_dealt
        size = now.position.dealt[now.position.claimant]
        unseen, unseen_true = len(rules.cards) - seen, rules.largest_true_claim - true
        hands = sum(
            comb(unseen_true, held) * comb(unseen - unseen_true, size - held)
            for held in range(claim.count, size + 1)
        )
        return hands / comb(unseen, size)

    def _weigh_call(self, now: Situation, claim: Claim, rng: Random) -> Choice:
        # The solved odds expect many lone cards to be false, which at a fuller table few are.
        by_odds = self.mixes and (len(now.seats) == 2 or claim.count > 1)
        if by_odds and (odds := solved_odds(now)):
            calls = rng.random() < odds.get(CALL, 0)
        else:
            playing_on = min(self._risks(now, self.plays_safe == 1).values()) + _BOLDNESS
            calls = 1 - _bluff_chance(now) < playing_on + rng.uniform(-_TOSS_UP, _TOSS_UP)
        if calls:
            return Choice(Call(), message("reason-lives-call-safer"))
        return Choice(Accept(), message("reason-lives-play-safer"))


def _is_no_time_for_safety(now: Situation) -> bool:
    """Two seats leave nobody else to lose the life. An only true card is often worth more later."""
    return len(now.seats) == 2 or (now.hand.true == 1 and now.hand.false >= _FAR_FROM_OUT)


def _bluff_chance(now: Situation) -> float:
    return bluff_chance(now, [[(typical, 1.0)]] * len(now.seats))
