"""The web app: its routes, and how failures are answered."""

from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route, WebSocketRoute

from idoubtit.server import review_routes, setup_routes, table_routes, wire
from idoubtit.server.bodies import answer
from idoubtit.server.hall import Hall
from idoubtit.server.pages import StandardHeaders, page_routes
from idoubtit.server.sockets import table_socket
from idoubtit.server.store import StoreDown
from idoubtit.table.commands import Refusal


def create_app(hall: Hall) -> Starlette:
    app = Starlette(
        routes=[
            WebSocketRoute("/api/tables/{code}/socket", table_socket),
            *table_routes.ROUTES,
            *setup_routes.ROUTES,
            *review_routes.ROUTES,
            Route("/healthz", health),
            Route("/metrics", prometheus),
            *page_routes(),
        ],
        middleware=[Middleware(StandardHeaders), Middleware(GZipMiddleware, compresslevel=6)],
        exception_handlers={HTTPException: _refuse, Refusal: _refuse, StoreDown: _refuse},
    )
    app.state.hall = hall
    return app


async def health(request: Request) -> Response:
    hall = Hall.of(request)
    await hall.store.check()
    return answer(wire.Health(hall.settings.instance, hall.settings.lan_url is not None))


async def prometheus(request: Request) -> Response:
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)


async def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        response = answer(wire.Problem(error.detail), error.status_code)
        response.headers.update(error.headers or {})
        return response
    if isinstance(error, StoreDown):
        return answer(wire.Problem("The server cannot use its database. Try again shortly."), 503)
    return answer(wire.Problem(str(error)), 400)
