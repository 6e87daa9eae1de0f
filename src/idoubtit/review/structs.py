"""A review as the page gets it. Cards and ranks are codes."""

from typing import Literal

from msgspec import Struct

from idoubtit.engine.face_up import SetLine, TurnedCard
from idoubtit.engine.given_deal import GivenDeal
from idoubtit.engine.rules import Rules
from idoubtit.text import Message, Text

Mark = Literal[
    "true", "bluff", "caught", "pass", "right-call", "wrong-call", "right-belief", "wrong-belief"
]
"""What a move came to. A `bluff` is one that was not caught."""


class Evidence(Struct):
    """A regular bluffed, or called, so many `times` of the `chances` that its habit covers."""

    times: int
    chances: int
    other_times: int
    other_chances: int


class HabitShown(Struct):
    """A regular's habit, `about` its own plays or its calls. It showed at these `steps`."""

    regular: str
    text: Message
    advice: Message
    about: Literal["plays", "calls"]
    evidence: Evidence
    steps: list[int]


class Figures(Struct):
    """One seat's game. `level` is None for a person, and `place` for a seat that never went out.

    `unforced` counts the bluffs made with an honest move at hand, and `missed` the rivals' bluffs
    that this seat let go or believed and nobody caught. Beliefs are not calls.
    Nor is one that Lives makes for a seat: `left_holding` counts the lives lost by those.
    """

    name: Text
    level: str | None
    place: int | None
    cards_left: int
    plays: int
    bluffs: int
    unforced: int
    caught: int
    calls: int
    right_calls: int
    beliefs: int
    right_beliefs: int
    passes: int
    missed: int
    picked_up: int
    lives_left: int
    left_holding: int
    habit: HabitShown | None = None


class Odds(Struct):
    choice: Text
    chance: float


class ComputerDecision(Struct):
    """One decision by a computer player.

    `did` is a heading that names the player and the move. `knew` is rebuilt from its view. `why`
    and `odds` are its own account, if the record has one.
    """

    seat: int
    did: Message
    knew: Message
    why: Text | None
    odds: list[Odds]


class Step(Struct):
    """The table just after a deal, a play, a pass, a call or a belief, which `seat` made.

    `turn` counts plays and passes. `cards` is the play in question, claimed as `rank`, and `pile`
    all that lies in the middle, oldest first. `taken` is what `taker` has just picked up.
    `minds` holds the computer players' decisions at this step. `sets` were discarded at this
    step, and `discarded_ranks` lists all that have been so far. With `lives`, `loser` has just
    lost one.
    """

    turn: int
    seat: int | None
    mark: Mark | None
    said: Text
    text: Message
    rank: str | None
    cards: list[TurnedCard]
    hands: list[list[str]]
    pile: list[str]
    taker: int | None
    taken: list[str]
    places: tuple[int, ...]
    minds: list[ComputerDecision]
    lives: tuple[int, ...]
    loser: int | None
    sets: list[SetLine] = []
    discarded_ranks: list[str] = []


class Chapter(Struct):
    """One deal of a game with lives, which begins at `step`."""

    step: int
    rank: str
    set_aside: list[str]


class Moment(Struct):
    """A high point of the game. `step` is its position in `steps`."""

    step: int
    seat: int
    title: Message
    text: Message


class Note(Struct):
    """The coach on one decision of a person's. Praise has no `better` move."""

    step: int
    seat: int
    title: Message
    did: Message
    why: Message
    better: Message | None


class PlannedTurn(Struct):
    """One turn of a line: its number in the game, the claim to make, and the cards to put down."""

    turn: int
    mark: Mark
    said: Message
    cards: list[TurnedCard]


class MissedFinish(Struct):
    """A `line` to a true last play that `seat` could have found just after `step`.

    `deal` opens a table at that position, unless it is too far into the game.
    """

    step: int
    seat: int
    title: Message
    text: Message
    line: list[PlannedTurn]
    deal: GivenDeal | None


class Noticed(Struct):
    """What the Master in `seat` had seen of the person in seat `of`, over so many `games`."""

    seat: int
    of: int
    games: int
    text: Message


class Review(Struct):
    """`seats` is in seat order, and `ranks` lists the pack's ranks.

    `true_as` gives, for each claim, the letters that make a card true as it. `you` is the
    seat that the review addresses as "you", if there is one. `set_aside` was dealt to nobody.
    `deal` opens a table with these cards. Only a game with lives has `chapters`.
    """

    rules: Rules
    ranks: list[str]
    result: Message
    seats: list[Figures]
    moments: list[Moment]
    notes: list[Note]
    steps: list[Step]
    true_as: dict[str, list[str]]
    you: int | None
    noticed: list[Noticed]
    set_aside: list[str]
    deal: GivenDeal | None
    finishes: list[MissedFinish]
    chapters: list[Chapter]
