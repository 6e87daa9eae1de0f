"""The `update` message and its parts. Cards and ranks are codes, such as `7H` and `T`."""

from msgspec import Struct

from idoubtit.engine.face_up import SetLine
from idoubtit.engine.record import Expression
from idoubtit.engine.rules import Rules
from idoubtit.table.decide.lesson import LessonStep
from idoubtit.table.display.consequences import LettingGo, MustPlay
from idoubtit.table.setup import Kind, Setup
from idoubtit.table.state.history import ClaimLine, ClearLine, DealLine, LeadLine, Line, RevealLine
from idoubtit.table.state.match import Phase
from idoubtit.table.state.stakes import HighStakes
from idoubtit.table.state.table import PauseShown, ReactionShown
from idoubtit.table.tour import TourShown
from idoubtit.text import Message, Text


class Timer(Struct):
    """Time remaining as this was sent, never a time of day: device clocks can be wrong."""

    left_ms: int
    total_ms: int
    running: bool


class SeatShown(Struct):
    """A seat's colour and symbol go by its position. `level` is None for a person."""

    name: Text
    level: str | None
    member: int | None
    wins: int = 0
    plays_as: str | None = None
    """The level that plays in its place under this game's rules, if another does."""
    helped: bool = False
    """The host allows this person hints."""
    key: str = ""
    """Who this is, in every game and in the scores. `arrange` takes it."""
    plan: int | None = None
    """In a room's next seats, which of the set-up's computer players this is."""


class HandShown(Struct):
    """The one hand that this device may show now.

    `fresh` is what it took from piles since it last played. `next_rank` is the rank of its next
    turn (this one, if it is on turn), or None where that is not fixed. `coming` is the ranks of
    its turns from that one on, until they repeat. `claims[n - 1]` lists the numbers it may claim
    when putting down n cards, and it may put down no more cards than `claims` has entries.
    `bluffs_stood` counts its bluffs that nobody called in this game. On a shared device it stays 0.
    """

    seat: int
    cards: list[str]
    played: list[str]
    """With lives, the cards that it has put down in this deal."""
    fresh: list[str]
    next_rank: str | None
    coming: list[str]
    claims: list[list[int]]
    bluffs_stood: int


class GameShown(Struct):
    """The game as it stands.

    `timer` is the length of `dealing`, `reveal` or `discard`, or the bar of a timed `window`.
    Otherwise, in a room, it is `idle`: the wait before a stand-in plays for whoever is holding
    things up. In those three pauses everything else here is already as it will be afterwards.
    `sets` are those that the latest deal or reveal completed, which `discard` is there to show.
    `ranks` is what the seat on turn may claim. `to_act` lists this device's seats that may play
    or answer now. `cover` is the seat whose cover is up, or whose `hand` has been lifted.
    `review` names a finished game at `/api/games/{review}`.

    `must_play` is why this turn cannot be passed, in a game with passing. With believing,
    `letting_go` says whether `let-go` of a last play puts its player out or loses the game.
    `loser` is the last to hold cards, once a game for places is over. `high_stakes` is why a
    reveal is a long one. While `may_move_on`, this device may cut the pause short.
    """

    number: int
    play: int
    phase: Phase
    paused: bool
    timer: Timer | None
    idle: Timer | None
    counts: tuple[int, ...]
    pile: int
    turn: int
    ranks: list[str]
    may_pass: bool
    must_play: MustPlay | None
    claim: ClaimLine | None
    tell: Expression | None
    """What the claimant's face shows, if that is a regular with a tell. Never set online."""
    letting_go: LettingGo | None
    reveal: RevealLine | ClearLine | None
    high_stakes: HighStakes | None
    places: tuple[int, ...]
    loser: int | None
    to_act: list[int]
    cover: int | None
    hand: HandShown | None
    may_skip: bool
    skipping: bool
    may_move_on: bool
    may_hint: bool
    lesson: LessonStep | None
    review: str | None
    sets: list[SetLine]
    discarded_ranks: list[str]
    deal: DealLine | None
    """With lives, the deal on show. A reveal still shows the hands of the deal that it ends."""
    lives: tuple[int, ...]
    answerer: int | None
    """The one seat that may call the open claim, if `let-go` begins that seat's turn."""
    must_call: int | None
    """With lives, the last seat with cards, which is about to call the open claim unasked."""
    face_up: bool
    """The seat on turn must lead one card face up, and name it truly."""
    lead: LeadLine | None
    passed: tuple[int, ...]
    """Under `passers_out`, the seats that are skipped until the round ends."""
    tour: TourShown | None = None


class MemberShown(Struct):
    """Someone in a room. While `covered`, a stand-in plays for them; `cover_in` counts down to it.

    `asks_for` is the member that they say they are. `dealt_in` is whether they have had cards
    since they joined, and `moves` counts their changes of browser.
    """

    id: int
    name: Text
    here: bool
    sitting: bool
    covered: bool
    cover_in: Timer | None
    asks_for: int | None
    wins: int
    dealt_in: bool
    moves: int
    ready: bool
    helped: bool
    table_full: bool
    """They are watching only because people have taken all the seats."""


class BigScreenShown(Struct):
    """A device that shows a room to everyone near it. `remove` takes its `id`."""

    id: int
    here: bool


class SeatRequest(Struct):
    """The member `asker` says that they are `owner`, whose browser may answer with `give-seat`.

    Otherwise the seat moves once it needs neither the host's approval nor a second person's, and
    `wait` has run out. `wait` is None while only the owner can agree. `approvers` are
    the members whose `answer-ask` would help. A seat that cannot move with its cards moves
    `at_next_deal`.
    """

    asker: int
    owner: int
    needs_host: bool
    needs_second: bool
    approvers: list[int]
    wait: Timer | None
    at_next_deal: bool


class Score(Struct):
    name: Text
    wins: int
    key: str = ""


class Seating(Struct):
    """What is fixed for one game. `mine` lists this device's seats: several if it is shared.

    `ranks` is all that can be claimed, and `paragraphs` the rules in words. `true_as` gives, for
    each rank that can be claimed, the letters of the codes of cards true as it, and `true_counts`
    how many such cards the game has. A hand of `nearly_out` cards or fewer is worth pointing out.
    `hints` is whether this device is given any. `pack_ranks` orders cards, whatever is claimed.
    `undealt` cards are set aside for the whole game.
    A `known_deal` was asked for instead of a shuffle, and has a `day` if it is that date's.
    """

    seats: list[SeatShown]
    mine: tuple[int, ...]
    rules: Rules
    ranks: list[str]
    paragraphs: list[Message]
    true_as: dict[str, list[str]]
    true_counts: dict[str, int]
    nearly_out: int
    pack_ranks: list[str]
    undealt: int
    hints: bool = False
    known_deal: bool = False
    day: str | None = None
    master_plays_as: str | None = None
    """The level that would play in Master's place under these rules, if another would."""


class RoomShown(Struct):
    """What changes seldom, at a table of any kind. `you` and `host` are ids of `members`.

    `host_in` counts down to the role passing on from a host who is away or,
    between games, doing nothing; `back` starts it again. `next_seats` is who would
    sit if the host dealt now, and `games` how many have been dealt. `scores` counts the wins of
    the latest game's seats, of members who sat in an earlier one, and of the last ten others. A
    `locked` room lets nobody join. On a big screen `you` is an id of `screens`.
    """

    kind: Kind
    setup: Setup
    you: int
    host: int
    host_in: Timer | None
    members: list[MemberShown]
    next_seats: list[SeatShown]
    games: int
    scores: list[Score]
    reactions: list[ReactionShown]
    seating: Seating | None
    locked: bool
    requests: list[SeatRequest]
    screens: list[BigScreenShown]
    pause: PauseShown | None
    may_pause: bool
    """This device may pause the game, or resume it if it is paused."""
    could_be: list[int]
    """The members whose seats to offer this device, which may be one of them in a new browser."""
    namesakes: list[int]
    """Those of `could_be` who gave the same name."""
    deal_in: Timer | None
    """Counts down to a public table's next deal. Such a table's `host` is -1."""


class Update(Struct, tag="update"):
    """Sent on connecting, and after every change that this device can see.

    `room` is None when it is as last sent, and `game` before the first deal. `lines` continues
    the history of the game at position `lines_from`; a new connection gets its recent part.
    """

    room: RoomShown | None
    game: GameShown | None
    lines_from: int
    lines: list[Line]
