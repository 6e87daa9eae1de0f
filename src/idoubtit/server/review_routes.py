"""The routes for finished games: a stored game's review, figures and record, and a file's review.

A record is stored only once its game is over, under a random name that says nothing of its table.
So these routes ask for no token, and have nothing to give while a game is being played.
"""

from collections.abc import Awaitable
from urllib.parse import urljoin

from anyio import BrokenWorkerProcess
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from idoubtit.engine.record import BadRecord
from idoubtit.server import reviewer, wire
from idoubtit.server.addresses import invite
from idoubtit.server.bodies import ration, read_bytes
from idoubtit.server.hall import Hall

_MOST_DIGITS = 6


async def show_review(request: Request) -> Response:
    body, visitor = await _stored(request), "visitor" in request.query_params
    site = invite(request, Hall.of(request).settings, "")
    link = wire.Invite(urljoin(site.url, f"/review/{request.path_params['name']}"), site.reachable)
    return await _answer(reviewer.apart(reviewer.review_stored, body, link, visitor))


async def show_figures(request: Request) -> Response:
    return await _answer(reviewer.apart(reviewer.count_stored, await _stored(request)))


async def download_record(request: Request) -> Response:
    body = await _stored(request)
    saved_as = f'attachment; filename="cheat-{request.path_params["name"]}.json"'
    return Response(
        body.rstrip() + "\n", 200, {"Content-Disposition": saved_as}, "application/json"
    )


async def review_file(request: Request) -> Response:
    """Review the file that is the request's body. Nothing of it is kept."""
    hall, game = Hall.of(request), request.query_params.get("game", "1")
    ration(request, hall.reviews, "reviews")
    if not (game.isdecimal() and len(game) <= _MOST_DIGITS and int(game)):
        raise HTTPException(400, "The game to review must be a number, counted from 1.")
    data = await read_bytes(request, hall.settings.limits.record_bytes)
    return await _answer(reviewer.apart(reviewer.review_file, data, int(game)))


async def _stored(request: Request) -> str:
    hall = Hall.of(request)
    ration(request, hall.reviews, "reviews")
    body = await hall.store.record(request.path_params["name"])
    if body is None:
        kept = f"games are kept for {hall.settings.keep_records_days:g} days"
        raise HTTPException(404, f"There is no finished game at this link. Check it: {kept}.")
    return body


async def _answer(job: Awaitable[bytes]) -> Response:
    try:
        return Response(await job, media_type="application/json")
    except BadRecord as error:
        raise HTTPException(422, f"This cannot be reviewed: {error}.") from None
    except (TimeoutError, BrokenWorkerProcess):
        raise HTTPException(503, "The server is busy with reviews. Try again shortly.") from None


ROUTES = [
    Route("/api/games/{name}", show_review),
    Route("/api/games/{name}/figures", show_figures),
    Route("/api/games/{name}/record", download_record),
    Route("/api/review", review_file, methods=["POST"]),
]
