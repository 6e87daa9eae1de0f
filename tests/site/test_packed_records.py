import msgspec
import pytest

from idoubtit import Rules
from idoubtit.browser.packed_records import MAX_NAME_LENGTH, is_packed, link_to, pack, unpack
from idoubtit.engine.record import BadRecord, Thought
from idoubtit.engine.record_file import dump_record, load_records
from idoubtit.review.report import review
from idoubtit.runtime.messages import Invite
from tests.review.games import played, short_game
from tests.serving import ROOT

SITE = Invite("https://someone.example/games/cheat/#", reachable=True)
RECORD = dump_record(short_game(names=["Zoë", "Ben", "Cy"]))
NAME = pack(RECORD)


def test_a_record_comes_back_whole():
    assert is_packed(NAME)
    assert unpack(NAME) == RECORD


def opened(link):
    (record,) = load_records(unpack(link.url.rpartition("/")[2]))
    return record


def apart_from_reasons(shown):
    if isinstance(shown, dict):
        ignored = ("why", "odds") if "knew" in shown else ()
        return {key: apart_from_reasons(part) for key, part in shown.items() if key not in ignored}
    return [apart_from_reasons(each) for each in shown] if isinstance(shown, list) else shown


def test_a_link_keeps_the_reasons_if_they_fit():
    record = short_game(computers=[None, "easy", "easy"])
    record.turns[1].thought = Thought("Has no 2s.")
    assert opened(link_to(record, SITE)) == record


@pytest.mark.parametrize("seed", range(4))
def test_a_game_against_master_fits_a_chat_message_and_loses_only_the_reasons(seed):
    record = played(Rules(players=4), [None, "master", "master", "medium"], seed)
    record.computers[3] = None  # so that its moves are a stand-in's
    let_go = (each for turn in record.turns for each in turn.answers if each.answer == "let-go")
    next(each for each in let_go if each.seat == 0).answer = "timed-out"
    link = link_to(record, SITE)
    assert len(link.url) <= 2000 < len(pack(dump_record(record)))
    shared, whole = (msgspec.to_builtins(review(each)) for each in (opened(link), record))
    assert apart_from_reasons(shared) == apart_from_reasons(whole)


def test_a_game_too_long_for_a_link_has_none():
    assert link_to(played(Rules(players=10, packs=4), [None] * 10, seed=0), SITE) is None


def test_a_long_link_of_release_53f8e28_opens_with_its_reasons():
    name = (ROOT / "tests/released/53f8e28/packed-link.txt").read_text().strip()
    (record,) = load_records(unpack(name))
    assert (len(name) > 2000, record.replay().over) == (True, True)
    assert all(turn.thought.odds for turn in record.turns if turn.seat == 1)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        *((NAME[:-cut], "cut short") for cut in (1, 2, 3, 4, 50, len(NAME) - 3)),
        (NAME[:40] + "é" + NAME[41:], "cut short or changed"),
        (NAME[:40] + NAME[40:].swapcase(), "cut short or changed"),
        (pack(b" " * 3_000_000), "unpacks to more than the limit of 2 MB"),
        (NAME + "A" * MAX_NAME_LENGTH, "longer than the limit"),
    ],
    ids=range(10),
)
def test_a_damaged_link_is_explained(name, cause):
    with pytest.raises(BadRecord, match=cause):
        unpack(name)
