"""The routes that come before a socket: the set-up page's, opening a table, and joining a room."""

import io
from contextlib import suppress
from functools import partial

import segno
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from idoubtit.runtime import admission, catalog
from idoubtit.runtime.codes import tidy_code
from idoubtit.runtime.decoding import decode
from idoubtit.runtime.limits import MAX_NEW_TABLE_BYTES
from idoubtit.runtime.live_table import LiveTable
from idoubtit.runtime.play_now import SeatWanted
from idoubtit.runtime.stored_table import EXPIRED
from idoubtit.server.address_limits import address_of
from idoubtit.server.addresses import site_link
from idoubtit.server.http.bodies import HttpRefusal, answer, limit_rate, read_bytes, read_json
from idoubtit.server.services import Services
from idoubtit.table.commands import Refusal
from idoubtit.text import message


async def show_catalog(request: Request) -> Response:
    return answer(catalog.catalog(Services.of(request).tables.config))


async def check_rules(request: Request) -> Response:
    asked = await read_json(request, catalog.CheckRequest)
    return answer(catalog.check(Services.of(request).tables.config, asked))


async def open_table(request: Request) -> Response:
    services = Services.of(request)
    asked = decode(await read_bytes(request, MAX_NEW_TABLE_BYTES), admission.NewTable)
    limit_rate(request, services.by_address.new_tables)
    return answer(await admission.open_table(services.tables, asked), 201)


async def show_room(request: Request) -> Response:
    return answer(admission.summarise(await _room(request)))


async def join_room(request: Request) -> Response:
    services, asked = Services.of(request), await read_json(request, admission.JoinRequest)
    if asked.key and _out_of_guesses(request):
        limit_rate(request, services.by_address.joins)
        with suppress(Refusal):  # a wrong key must read like a wrong code
            if room := await admission.find_room(services.tables, request.path_params["code"]):
                return answer(await admission.join(services.tables, room, asked), 201)
    room = await _room(request)
    limit_rate(request, services.by_address.joins)
    return answer(await admission.join(services.tables, room, asked), 201)


async def play_now(request: Request) -> Response:
    """It counts as a join, and as a new table only for the one in four who opens one."""
    services, asked = Services.of(request), await read_json(request, SeatWanted)
    limit_rate(request, services.by_address.joins)
    count_table = partial(limit_rate, request, services.by_address.new_tables)
    return answer(await services.seat_finder.seat(asked, count_table), 201)


async def draw_qr_code(request: Request) -> Response:
    """With no guesses left any code is drawn, which serves a host and tells a guesser nothing."""
    code, picture = tidy_code(request.path_params["code"]), io.BytesIO()
    if not (code and _out_of_guesses(request)):
        code = (await _room(request)).code
    link = site_link(request, Services.of(request).settings).to_room(code)
    try:
        qr_code = segno.make_qr(link.url)
    except segno.DataOverflowError:
        raise HTTPException(400, "That address is too long for a QR code") from None
    qr_code.save(picture, kind="svg", light="#fff", border=3, omitsize=True)
    return Response(picture.getvalue(), media_type="image/svg+xml")


def _out_of_guesses(request: Request) -> bool:
    return Services.of(request).by_address.guesses[address_of(request)].empty


async def _room(request: Request) -> LiveTable:
    """The room that the path names. Only wrong codes use up an address's guesses."""
    services = Services.of(request)
    limit_rate(request, services.by_address.guesses)
    wrong = False
    try:
        if room := await admission.find_room(services.tables, request.path_params["code"]):
            return room
        wrong = True
        if await services.tables.has_expired(request.path_params["code"]):
            raise HttpRefusal(404, EXPIRED)
        raise HttpRefusal(404, message("problem-no-such-room"))
    finally:
        if not wrong:
            services.by_address.guesses[address_of(request)].give_back()


ROUTES = [
    Route("/api/catalog", show_catalog),
    Route("/api/check", check_rules, methods=["POST"]),
    Route("/api/play-now", play_now, methods=["POST"]),
    Route("/api/tables", open_table, methods=["POST"]),
    Route("/api/tables/{code}", show_room),
    Route("/api/tables/{code}/members", join_room, methods=["POST"]),
    Route("/api/tables/{code}/qr.svg", draw_qr_code),
]
