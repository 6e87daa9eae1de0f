"""Cards and rules in the words that players use."""

from collections.abc import Sequence

from idoubtit.engine.cards import Rank
from idoubtit.engine.rules import MAX_EXTRAS, Rules

NEARLY_OUT = 4
"""Hints and announcements mention a rival's hand of this many cards or fewer."""

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")

_SHORT_PACKS = {40: "with no 8s, 9s or 10s", 36: "6s up to aces", 32: "7s up to aces"}


def number(count: int) -> str:
    """A count in words up to ten, and in figures beyond."""
    return _NUMBERS[count] if count < len(_NUMBERS) else str(count)


def plural(rank: Rank) -> str:
    """Several cards of a rank: "7s", "aces"."""
    return f"{rank.word}s"


def spelled_out(rank: Rank) -> str:
    """As `plural`, for wherever "7s" could be read as seconds or follows a figure: "sevens"."""
    return f"{rank.name.lower()}{'es' if rank is Rank.SIX else 's'}"


def claim_words(count: int, rank: Rank) -> str:
    """A claim as it is said aloud: "two 7s", "one ace", "14 threes"."""
    if count >= len(_NUMBERS):
        return f"{count} {spelled_out(rank)}"
    return f"{number(count)} {rank.word if count == 1 else plural(rank)}"


def holding_words(count: int, rank: Rank, jokers: int) -> str:
    """So many cards of a rank, and any jokers: "two 7s", "one ace and one joker", "two jokers"."""
    if not jokers:
        return claim_words(count, rank)
    return f"{claim_words(count, rank)} and " * (count > 0) + claim_words(jokers, Rank.JOKER)


def either(choices: Sequence[str]) -> str:
    """Join choices as in "6s, 7s or 8s"."""
    *others, last = choices
    return f"{', '.join(others)} or {last}" if others else last


def describe(rules: Rules) -> list[str]:
    """How to play under these rules, in short paragraphs from the deal to the finish."""
    parts = (
        _pack(rules),
        _jokers(rules),
        _starter(rules),
        _turn(rules),
        _sequence(rules),
        _passing(rules),
        _sneaking(rules),
        *_answering(rules),
        _sets(rules),
        _finish(rules),
    )
    return [part for part in parts if part]


def _pack(rules: Rules) -> str:
    packs = "One pack" if rules.packs == 1 else f"{number(rules.packs).capitalize()} packs"
    short = f", {_SHORT_PACKS[rules.pack_size]}," if rules.pack_size in _SHORT_PACKS else ""
    aside = ""
    if rules.set_aside:
        cards = (
            "one card that is" if rules.set_aside == 1 else f"{number(rules.set_aside)} that are"
        )
        aside = f", apart from {cards} set aside unseen"
    return (
        f"{packs} of {rules.pack_size} cards{short} {'is' if rules.packs == 1 else 'are'} "
        f"dealt out{aside}. You are trying to get rid of yours."
    )


def _jokers(rules: Rules) -> str:
    if not rules.jokers:
        return ""
    added = "One joker is" if rules.wild == 1 else f"{number(rules.wild).capitalize()} jokers are"
    return f"{added} shuffled in. A joker is true as any rank, even when it is played alone."


def _starter(rules: Rules) -> str:
    if rules.opening != "ace-of-spades":
        return ""
    holder = "Whoever holds the" if rules.packs == 1 else "One of those who hold an"
    starts = f"{holder} ace of spades starts, and need not play it."
    if rules.set_aside < rules.packs:
        return starts
    # Nobody may know what was set aside, so this cannot say which of the two happened.
    return f"{starts} If nobody was dealt one, the first player is drawn at random."


def _sequence(rules: Rules) -> str:
    if rules.sequence == "any":
        return "Claim any rank you like, on every turn."
    if rules.sequence == "same":
        return (
            "Play goes in rounds. The leader names any rank, and everyone claims that rank "
            "until the round ends."
        )
    named = rules.opening == "any"
    if not rules.step:
        first = "The first player names any rank" if named else "Aces come first"
        choice = (
            "the rank just above or just below the last claim"
            if rules.sequence == "up-or-down"
            else "the same rank as the last claim, or the one just above or below it"
        )
        return f"{first}. After that, claim {choice}. Kings and aces are neighbours."
    lowest = plural(next(rank for rank in rules.ranks if rank is not Rank.ACE))
    second, last = (lowest, "kings") if rules.sequence == "up" else ("kings", lowest)
    if named:
        return (
            f"The first player names any rank. Each turn then goes one rank {rules.sequence}, "
            f"with aces after {last}, and then {second}."
        )
    return (
        f"The first player claims aces, the next {second}, and so on {rules.sequence} to {last}, "
        "then aces again."
    )


def _sets(rules: Rules) -> str:
    if not rules.discard_sets:
        return ""
    ending = "you win" if rules.finish == "first" else "you go out"
    return (
        f"If you hold all {number(rules.copies)} cards of a rank, after the deal or on taking a "
        "pile, they are shown and leave the game. Nobody claims that rank again. If they were "
        f"your last cards, {ending}."
    )


def _turn(rules: Rules) -> str:
    if rules.max_cards == 1:
        return "On your turn, put one card face down on the pile and claim its rank. You may lie."
    amount = f"one to {number(rules.max_cards)}" if rules.max_cards else "any number of"
    return (
        f"On your turn, put {amount} cards face down on the pile and claim that they are all "
        "one rank. You may lie."
    )


def _passing(rules: Rules) -> str:
    if not rules.passing:
        return "There is no passing: without the right cards, you have to bluff."
    if rules.sequence == "same":
        return (
            "You may pass, unless you are leading. When everyone passes in a row, the pile leaves "
            "the game unseen and whoever played last leads."
        )
    moves_on = ", and the rank moves on" if rules.step else ""
    opens = " The first player may not." * (rules.opening == "any")
    everyone = "Once everyone has passed in a row, the next player must play."
    return f"You may pass{moves_on}.{opens} {everyone}"


def _sneaking(rules: Rules) -> str:
    if not rules.sneaky:
        return ""
    return (
        f"You may slip in up to {number(MAX_EXTRAS)} more cards than you claim, which always "
        "counts as a bluff. A play that empties your hand must claim its true number."
    )


def _answering(rules: Rules) -> tuple[str, str]:
    if rules.believe:
        return (
            "Only the next player answers a play. They play on, or end the round by calling or "
            "believing it, and then its cards are shown.",
            "A right call gives the pile to the bluffer, and a right belief takes it out of the "
            "game; either way, the answerer leads. Whoever answers wrongly takes the pile, and "
            "the player after them leads.",
        )
    rounds = " That ends the round, and whoever was right leads." * (rules.sequence == "same")
    callers = (
        "only the next player may call it. Then"
        if rules.callers == "next"
        else "anyone else may call it. The first call counts, and"
    )
    return (
        f"After each play, {callers} the cards of that play are shown.",
        "If even one card is false, the bluffer takes the whole pile. If all are true, the caller "
        f"takes it.{rounds}",
    )


def _finish(rules: Rules) -> str:
    if rules.finish == "places":
        return (
            "You go out when your last play is not caught. The game goes on for places, until "
            "only the loser holds cards."
        )
    return "The first to empty their hand wins, unless that last play is caught as a bluff."
