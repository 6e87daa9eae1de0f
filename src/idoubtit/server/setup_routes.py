"""The routes behind the set-up page, which holds no rules of its own."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from idoubtit.bots import master_covers
from idoubtit.engine.rules import PRESETS, Clash, Rules
from idoubtit.engine.words import describe
from idoubtit.server import wire
from idoubtit.server.bodies import answer, read_json
from idoubtit.server.hall import Hall
from idoubtit.table.commands import Refusal
from idoubtit.table.dealing import check_levels
from idoubtit.table.setup import MAX_FORFEIT, MAX_NAME


async def catalog(request: Request) -> Response:
    presets = [
        wire.PresetListed(key, preset.title, preset.summary, Rules.preset(key))
        for key, preset in PRESETS.items()
    ]
    levels = [
        wire.LevelListed(key, level.title, level.summary)
        for key, level in Hall.of(request).house.levels.items()
    ]
    return answer(wire.Catalog(presets, levels, MAX_NAME, MAX_FORFEIT))


async def check(request: Request) -> Response:
    proposal = await read_json(request, wire.Proposal)
    try:
        rules = Rules.preset("classic", **proposal.rules)
        check_levels(proposal.levels, Hall.of(request).house)
    except Clash as clash:
        return answer(wire.Verdict(clash.explanation, [], []))
    except (ValueError, Refusal) as error:
        return answer(wire.Verdict(str(error), [], []))
    return answer(wire.Verdict(None, describe(rules), _notes(rules, proposal.levels)))


def _notes(rules: Rules, levels: list[str]) -> list[str]:
    notes = []
    if rules.players == 2:
        notes.append(
            "With two seats, each player can work out the other's hand. Three make a better game."
        )
    if "master" in levels and not master_covers(rules):
        notes.append(
            "Master knows three to six seats, going up or down, with no other house rules. "
            "At this table it will play as Expert."
        )
    return notes


ROUTES = [Route("/api/catalog", catalog), Route("/api/check", check, methods=["POST"])]
