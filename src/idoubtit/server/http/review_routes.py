"""The routes for finished games: a stored game's review, figures and record, and a file's review.

A record is stored only once its game is over, under a random name that says nothing of its table.
So these routes ask for no token, and have nothing to give while a game is being played.
"""

from collections.abc import Awaitable

from anyio import BrokenWorkerProcess
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from idoubtit.engine.record import BadRecord
from idoubtit.runtime import reviews
from idoubtit.server.addresses import site_link
from idoubtit.server.http.bodies import HttpRefusal, limit_rate, read_bytes
from idoubtit.server.http.review_process import run_in_process
from idoubtit.server.services import Services
from idoubtit.text import message, text_of

_MOST_DIGITS = 6
_MOST_NAMES = 50


async def list_kept(request: Request) -> Response:
    """Those of the games named in the query whose records are kept here."""
    services, names = Services.of(request), request.query_params.getlist("name")
    limit_rate(request, services.by_address.reviews)
    if len(names) > _MOST_NAMES:
        raise HTTPException(400, f"Ask about at most {_MOST_NAMES} games at a time.")
    return JSONResponse(await services.store.kept_records(names))


async def show_review(request: Request) -> Response:
    body, visitor = await _stored(request), "visitor" in request.query_params
    link = site_link(request, Services.of(request).settings).to_review(request.path_params["name"])
    return await _answer(run_in_process(reviews.review_stored, body, link, visitor))


async def show_figures(request: Request) -> Response:
    return await _answer(run_in_process(reviews.figures_of_stored, await _stored(request)))


async def download_record(request: Request) -> Response:
    body = await _stored(request)
    saved_as = f'attachment; filename="cheat-{request.path_params["name"]}.json"'
    return Response(
        body.rstrip() + "\n", 200, {"Content-Disposition": saved_as}, "application/json"
    )


async def review_file(request: Request) -> Response:
    """Review the file that is the request's body. Nothing of it is kept."""
    services, game = Services.of(request), request.query_params.get("game", "1")
    limit_rate(request, services.by_address.reviews)
    if not (game.isdecimal() and len(game) <= _MOST_DIGITS and int(game)):
        raise HTTPException(400, "The game to review must be a number, counted from 1.")
    data = await read_bytes(request, services.settings.limits.record_bytes)
    return await _answer(run_in_process(reviews.review_file, data, int(game)))


async def _stored(request: Request) -> str:
    services = Services.of(request)
    limit_rate(request, services.by_address.reviews)
    name = request.path_params["name"]
    if (body := await services.store.record(name)) is not None:
        return body
    if await services.store.has_expired(name):
        raise HttpRefusal(404, message("problem-game-expired"))
    raise HttpRefusal(404, message("problem-no-such-game"))


async def _answer(job: Awaitable[bytes]) -> Response:
    try:
        return Response(await job, media_type="application/json")
    except BadRecord as error:
        raise HttpRefusal(422, message("problem-unreviewable", cause=text_of(error))) from None
    except (TimeoutError, BrokenWorkerProcess):
        raise HttpRefusal(503, message("problem-busy")) from None


ROUTES = [
    Route("/api/games", list_kept),
    Route("/api/games/{name}", show_review),
    Route("/api/games/{name}/figures", show_figures),
    Route("/api/games/{name}/record", download_record),
    Route("/api/review", review_file, methods=["POST"]),
]
