"""The record of a game: its format, how a game becomes one, and how one is played back."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal, assert_never

from msgspec import UNSET, Meta, Struct, UnsetType, field

from idoubtit.engine.actions import Accept, Action, Believe, Call, Pass, Play
from idoubtit.engine.cards import Card, Rank, Suit
from idoubtit.engine.deal import Deal
from idoubtit.engine.game import Game
from idoubtit.engine.rules import Rules
from idoubtit.text import Message, Text, message, text_of
from idoubtit.text.cleaning import bounded
from idoubtit.text.names import CALL_WORDS

FORMAT = "idoubtit-record"
VERSION = 2
"""In version 1, every name, call word, reason and choice is literal text."""
DEFAULT_CALL_WORD = CALL_WORDS["cheat"]
_FIRST_RELEASE_YOU = "You"
"""The first release wrote no `you` field, and marked that seat only by giving it this name."""

AnswerKind = Literal["call", "believe", "let-go", "timed-out", "too-late"]

Expression = Literal["glance", "grin"]
"""What a regular with a tell may show as it plays."""

ChoiceOdds = dict[str, float] | list[tuple[Text, float]]
"""The chance of each choice: by a bot's own words for it, or beside Master's text for it."""


class BadRecord(ValueError):
    """A record that cannot be read, or whose game breaks the rules. `text_of` gives the cause."""


class Thought(Struct, frozen=True, omit_defaults=True):
    """Why a computer player made a move, and for a learned one the odds it gave each choice."""

    reason: Text
    odds: ChoiceOdds | None = None


def choices_in(odds: ChoiceOdds | None) -> list[tuple[Text, float]]:
    """Each choice with its chance, in whichever form they were given."""
    return [*odds.items()] if isinstance(odds, dict) else [*(odds or ())]


class Answer(Struct, omit_defaults=True):
    """How one seat answered a play. The game is replayed from `Turn` alone, without these."""

    seat: int
    answer: AnswerKind
    thought: Thought | None = None


class BareTurn(Struct, omit_defaults=True):
    """What was put down and claimed, and who had it shown."""

    seat: int
    cards: list[str] = []
    rank: str | int | None = None
    suit: str | None = None
    """In place of `rank`, where the rules claim suits."""
    count: int | None = None
    caller: int | None = None
    believer: int | None = None


class Turn(BareTurn):
    """A play and what became of it, or a pass."""

    passed: bool = field(default=False, name="pass")
    open: bool = False
    """The record stops while this play can still be called."""
    thought: Thought | None = None
    answers: list[Answer] = []
    tell: Expression | None = None


class LaterDeal(Struct):
    """A deal after the first, in a game with lives. Even a seat that is out has a hand in it."""

    hands: list[list[str]]
    rank: str

    @classmethod
    def of(cls, deal: Deal) -> "LaterDeal":
        return cls([[str(card) for card in hand] for hand in deal.hands], deal.rank.code)

    def parsed(self) -> Deal:
        return Deal(_parsed_hands(self.hands), Rank.parse(self.rank))


class TurnNotes(Struct):
    """The thoughts and answers of one turn of `seat`, which a `Game` does not keep."""

    seat: int
    thought: Thought | None = None
    answers: dict[int, Answer] = {}
    """The latest answer of each seat that gave one."""
    tell: Expression | None = None


_Counts = list[list[Annotated[int, Meta(ge=0, le=10**9)]]]


class Tallies(Struct, omit_defaults=True):
    """What everyone saw in so many earlier `games`, by seat and habit: see `bots.conduct`."""

    games: Annotated[int, Meta(ge=0, le=10**9)]
    times: _Counts = []
    chances: _Counts = []


class Record(Struct, kw_only=True, omit_defaults=True):
    """A whole game, with every hidden card. `docs/records.md` describes the fields."""

    format: str
    version: int
    rules: Rules | None = None
    names: list[Text] = []
    computers: list[str | None] = []
    """Each seat's level, or None for a person."""
    you: int | UnsetType | None = UNSET
    """The seat of a lone player who gave no name, or None. Read it with `seat_called_you`."""
    call_word: Text = DEFAULT_CALL_WORD
    """What the players said to call a play."""
    earlier: Tallies | None = None
    """What Master knew of the players at the deal, if it sat at the table."""
    hands: list[list[str]]
    rank: str | None = None
    """With lives, the rank of the first deal."""
    later_deals: list[LaterDeal] = []
    first: int
    turns: list[Turn]
    places: list[int] | None = None

    @classmethod
    def of(
        cls,
        game: Game,
        names: Sequence[Text] = (),
        computers: Sequence[str | None] = (),
        *,
        notes: Sequence[TurnNotes] = (),
        you: int | UnsetType | None = UNSET,
    ) -> "Record":
        """The record of a game, finished or not. Give `notes` for every turn or for none."""
        turns = _turns_of(game)
        if notes:
            for turn, noted in zip(turns, notes, strict=True):
                turn.thought, turn.answers = noted.thought, list(noted.answers.values())
                turn.tell = noted.tell
        return cls(
            format=FORMAT,
            version=VERSION,
            rules=game.rules,
            names=list(names),
            computers=list(computers),
            you=you,
            hands=[[str(card) for card in hand] for hand in game.dealt],
            rank=game.deals[0].rank.code if game.deals else None,
            later_deals=[LaterDeal.of(deal) for deal in game.deals[1 : game.deals_begun]],
            first=game.first,
            turns=turns,
            places=list(game.places),
        )

    def name(self, seat: int) -> str:
        """In English."""
        name = self.names[seat] if self.names else f"Seat {seat}"
        return str(bounded(name)) if isinstance(name, Message) else name

    def seat_called_you(self) -> int | None:
        """The seat that a review addresses as "you", if there is one."""
        if self.you is not UNSET:
            return self.you
        return self.names.index(_FIRST_RELEASE_YOU) if _FIRST_RELEASE_YOU in self.names else None

    def replay(self) -> Game:
        """The game at the end of the record. `BadRecord` names the turn that breaks the rules."""
        game = self.start()
        for _ in self.moves(game):
            pass
        return game

    def start(self) -> Game:
        """The game as it was dealt."""
        try:
            hands = self.hands
            game = dealt_game(self.rules or Rules(), hands, self.first, self.rank, self.later_deals)
        except ValueError as error:
            raise BadRecord(message("record-in-deal", cause=text_of(error))) from None
        for what, listed in ("names", self.names), ("computers", self.computers):
            if listed and len(listed) != len(hands):
                raise BadRecord(
                    message("record-list-length", field=what, count=len(listed), seats=len(hands))
                )
        if self.earlier:
            seats = {len(self.earlier.times), len(self.earlier.chances)}
            if seats not in ({0}, {len(hands)}):
                raise BadRecord(message("record-earlier", seats=len(hands)))
        if isinstance(self.you, int) and self.you not in range(len(hands)):
            last, found = len(hands) - 1, f"{self.you!r:.40}"
            raise BadRecord(message("record-not-a-seat", field="you", last=last, found=found))
        return game

    def moves(self, game: Game) -> Iterator[tuple[Turn, int, Action]]:
        """Play the record on `game`, fresh from `start`, yielding each move before it is made."""
        for number, turn in enumerate(self.turns, 1):
            try:
                for seat, action in _moves_of(turn, game):
                    game.check(seat, action)
                    yield turn, seat, action
                    game.apply(seat, action)
                if game.deals_begun > 1 + len(self.later_deals):
                    raise ValueError(message("record-deal-missing", deal=game.deals_begun))
            except ValueError as error:
                cause = text_of(error)
                raise BadRecord(message("record-in-turn", turn=number, cause=cause)) from None
        if self.places is not None and self.places != list(game.places):
            said, played = str(self.places[:10]), str([*game.places])
            raise BadRecord(message("record-places", said=said, played=played))


def dealt_game(
    rules: Rules, hands: list[list[str]], first: int, rank: str | None, later: Sequence[LaterDeal]
) -> Game:
    """The game that was dealt these cards, as a record or a table's log writes them."""
    if not rules.lives and (rank or later):
        raise ValueError(message("record-deals-without-lives"))
    if not rules.lives:
        return Game(rules, hands=_parsed_hands(hands), first=first)
    if rank is None:
        raise ValueError(message("record-deal-rank"))
    return Game(rules, first=first, deals=[d.parsed() for d in (LaterDeal(hands, rank), *later)])


def _parsed_hands(hands: list[list[str]]) -> tuple[tuple[Card, ...], ...]:
    return tuple(tuple(map(Card.parse, hand)) for hand in hands)


def answer_kind(action: Accept | Call | Believe) -> AnswerKind:
    """What a record calls this answer to a claim."""
    match action:
        case Accept():
            return "let-go"
        case Call():
            return "call"
        case Believe():
            return "believe"
        case _:
            assert_never(action)


def _turns_of(game: Game) -> list[Turn]:
    turns: list[Turn] = []
    for seat, action in game.moves:
        match action:
            case Play(cards, rank):
                count = None if action.claimed == len(cards) else action.claimed
                codes = [str(card) for card in cards]
                if isinstance(rank, Suit):
                    turns.append(Turn(seat, codes, suit=rank.code, count=count))
                else:
                    turns.append(Turn(seat, codes, rank.code, count=count))
            case Pass():
                turns.append(Turn(seat, passed=True))
            case Call():
                turns[-1].caller = seat
            case Believe():
                turns[-1].believer = seat
            case Accept():
                pass  # a play with no caller or believer was let go
            case _:
                assert_never(action)
    for number, caller in game.unasked_calls.items():
        turns[number - 1].caller = caller
    if game.claim:
        turns[-1].open = True
    return turns


def _moves_of(turn: Turn, game: Game) -> Iterator[tuple[int, Action]]:
    if not game.over and not game.claim and turn.seat != game.turn:
        raise ValueError(message("record-wrong-seat", due=game.turn, seat=str(turn.seat)))
    for answer in turn.answers:
        if not 0 <= answer.seat < game.rules.players:
            raise ValueError(message("record-no-answerer", seat=str(answer.seat)))
    endings = (turn.caller is not None) + (turn.believer is not None) + turn.open
    if turn.passed:
        if turn.cards or endings:
            raise ValueError(message("record-pass"))
        yield turn.seat, Pass()
        return
    if (turn.rank is None) == (turn.suit is None):
        raise ValueError(message("record-no-move"))
    if endings > 1:
        raise ValueError(message("record-two-endings"))
    cards = [Card.parse(code) for code in turn.cards]
    claimed = Rank.parse(str(turn.rank)) if turn.suit is None else Suit.parse(turn.suit)
    yield turn.seat, Play(cards, claimed, turn.count)
    if not game.claim:  # it was led face up, or was called without anyone being asked
        caller = game.unasked_calls.get(game.turns)
        if endings and (caller is None or turn.caller != caller):
            raise ValueError(message("record-not-answered"))
    elif turn.caller is not None:
        yield turn.caller, Call()
    elif turn.believer is not None:
        yield turn.believer, Believe()
    elif not turn.open:
        yield from ((seat, Accept()) for seat in game.waiting)
