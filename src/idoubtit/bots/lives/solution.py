"""The solved strategy for a deal, its file, and the odds of a call that follow from it.

The file is MessagePack, compressed with zlib. For each number of seats it has a row for each
`key_of` a position: every move's chance in hundredths, for one hand after another.
"""

import pkgutil
import zlib
from functools import cache, lru_cache

from msgspec import Struct, msgpack

from idoubtit.bots.lives import is_solved
from idoubtit.bots.lives.deal import CALL, Hand, Odds, Position, Situation, hands_of
from idoubtit.bots.lives.inference import Mixture, bluff_chance
from idoubtit.bots.lives.typical import typical
from idoubtit.engine.view import View

FILE = "solution.bin"
VERSION = 1
WHOLE = 100
"""What the numbers for one hand add up to."""
TYPICAL_SHARE = 0.005
"""How often a rival is taken to play a deal as `typical` does, so that no play is unforeseen."""
_PLAYS_RECALLED = 8


class Solution(Struct):
    version: int
    rows: dict[int, dict[str, bytes]]

    @classmethod
    def from_bytes(cls, file: bytes) -> "Solution":
        solution = msgpack.decode(zlib.decompress(file), type=cls)
        if solution.version != VERSION:
            raise ValueError(f"this solution has version {solution.version}, not {VERSION}")
        return solution

    def to_bytes(self) -> bytes:
        return zlib.compress(msgpack.encode(self), 9)

    def odds(self, position: Position, hand: Hand) -> Odds:
        """A `Strategy`. Moves that it never makes are left out."""
        hands = hands_of(position.held[position.turn])
        start = sum(len(position.moves(each)) for each in hands[: hands.index(hand)])
        row = self.rows[len(position.held)][key_of(position)][start:]
        shares = zip(position.moves(hand), row, strict=False)
        return {move: share / WHOLE for move, share in shares if share}


def key_of(position: Position) -> str:
    """What the solution knows of a position: every claim, or late in a deal only the last."""
    if len(position.claims) <= _PLAYS_RECALLED:
        return "".join(map(str, position.claims))
    held = "".join(map(str, position.held))
    return f"{held} {position.claimant} {position.claims[-1]}"


@cache
def shipped() -> Solution:
    """The solution in the package, which is read when it is first needed."""
    return Solution.from_bytes(pkgutil.get_data(__name__, FILE) or b"")


@lru_cache(maxsize=4096)
def solved(position: Position, hand: Hand) -> Odds:
    """The `Strategy` of the shipped solution."""
    return shipped().odds(position, hand)


def solved_odds(now: Situation) -> Odds | None:
    """None in a deal that is not covered, or after letting go a claim that is always called."""
    if not is_solved(now.view.rules) or not now.position.evenly_dealt:
        return None
    odds = solved(now.position, now.hand)
    return odds if now.view.claim or odds.keys() != {CALL} else None


def call_odds(view: View) -> float:
    """The chance that calling the open claim is right, for the seat that is to answer it.

    Rivals are taken to follow the solution. Plays that it would not make, and all plays in a deal
    that it does not cover, are read as a typical person's.
    """
    if not view.lives or view.seat not in view.answerers:
        raise ValueError("call_odds needs the view of a seat that may call, in a game with lives")
    now = Situation.of(view)
    mixture: Mixture = [(typical, TYPICAL_SHARE)]
    if is_solved(view.rules) and now.position.evenly_dealt:
        mixture = [*mixture, (solved, 1 - TYPICAL_SHARE)]
    return bluff_chance(now, [mixture] * len(now.seats))
