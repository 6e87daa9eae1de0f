"""The routes that come before a socket: opening a table, and finding and joining a room."""

import io

import segno
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from idoubtit.server import wire
from idoubtit.server.addresses import invite
from idoubtit.server.bodies import answer, ration, read_json
from idoubtit.server.codes import hashed, new_token
from idoubtit.server.hall import Hall
from idoubtit.server.live import LiveTable, now_ms
from idoubtit.server.throttle import address_of
from idoubtit.table import door


async def open_table(request: Request) -> Response:
    hall, asked, token = Hall.of(request), await read_json(request, wire.NewTable), new_token()
    ration(request, hall.new_tables, "new tables")
    first = door.open_table(
        hall.house, asked.kind, asked.setup, asked.name, hashed(token), now_ms()
    )
    return answer(wire.Ticket(await hall.create(first), token), 201)


async def show_door(request: Request) -> Response:
    live = await _room(request)
    roster = live.table.roster
    host = roster.members[roster.host].name if roster.members else ""
    return answer(wire.Door(live.code, host, len(roster.members), live.table.playing))


async def let_in(request: Request) -> Response:
    hall, knock, token = Hall.of(request), await read_json(request, wire.Knock), new_token()
    live, most = await _room(request), hall.settings.limits.members
    ration(request, hall.joins, "attempts to join")
    if (key := knock.key) is None:
        await live.record(lambda table: door.join(table, knock.name, hashed(token), most))
    else:
        await live.record(lambda table: door.use_key(table, hashed(key.strip()), hashed(token)))
    return answer(wire.Ticket(live.code, token), 201)


async def draw_invite(request: Request) -> Response:
    live, picture = await _room(request), io.BytesIO()
    link = invite(request, Hall.of(request).settings, live.code)
    try:
        code = segno.make_qr(link.url)
    except segno.DataOverflowError:
        raise HTTPException(400, "That address is too long for a QR code") from None
    code.save(picture, kind="svg", light="#fff", border=3, omitsize=True)
    return Response(picture.getvalue(), media_type="image/svg+xml")


async def _room(request: Request) -> LiveTable:
    """The room that the path names. Only wrong codes use up an address's guesses."""
    hall = Hall.of(request)
    ration(request, hall.guesses, "wrong room codes")
    wrong = False
    try:
        live = await hall.find(request.path_params["code"])
        if live and live.table.kind == "room":
            return live
        wrong = True
        raise HTTPException(404, "There is no room with that code. Check it with your host.")
    finally:
        if not wrong:
            hall.guesses[address_of(request)].give_back()


ROUTES = [
    Route("/api/tables", open_table, methods=["POST"]),
    Route("/api/tables/{code}", show_door),
    Route("/api/tables/{code}/members", let_in, methods=["POST"]),
    Route("/api/tables/{code}/qr.svg", draw_invite),
]
