"""The web app: its routes, and how failures are answered."""

import logging

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import WebSocketRoute

from idoubtit.runtime.store import StoreDown
from idoubtit.runtime.stored_table import TableDamaged
from idoubtit.server.http import review_routes, status_routes, table_routes
from idoubtit.server.http.bodies import HttpRefusal, Problem, answer
from idoubtit.server.http.pages import ClientFiles, StandardHeaders
from idoubtit.server.in_english import EnglishOnRequest
from idoubtit.server.proxies import ProxiedClients
from idoubtit.server.services import Services
from idoubtit.server.ws.table_socket import TableSocket
from idoubtit.table.commands import Refusal
from idoubtit.text import Text, message, text_of

_logger = logging.getLogger("idoubtit")


def create_app(services: Services) -> Starlette:
    app = Starlette(
        routes=[
            WebSocketRoute("/api/tables/{code}/socket", TableSocket(services)),
            *table_routes.ROUTES,
            *review_routes.ROUTES,
            *status_routes.ROUTES,
        ],
        middleware=[
            Middleware(ProxiedClients, services.settings),
            Middleware(StandardHeaders),
            Middleware(GZipMiddleware, compresslevel=6),
            Middleware(EnglishOnRequest),
        ],
        exception_handlers={HTTPException: _refuse, Refusal: _refuse, StoreDown: _refuse},
    )
    app.router.default = ClientFiles()  # a `Mount` would miss a path with a line break in it
    app.state.services = services
    return app


async def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        reason = error.reason if isinstance(error, HttpRefusal) else error.detail
        response = _problem(reason, error.status_code)
        response.headers.update(error.headers or {})
        return response
    if isinstance(error, StoreDown):
        _logger.warning("A request was refused, as the database failed: %s", error)
        return _problem(message("problem-database"), 503)
    return _problem(text_of(error), 503 if isinstance(error, TableDamaged) else 400)


def _problem(reason: Text, status: int) -> Response:
    return answer(Problem(str(reason), reason), status)
