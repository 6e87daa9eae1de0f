"""The routes by which a host watches the server."""

from msgspec import Struct
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from idoubtit.server.http.bodies import answer
from idoubtit.server.proxies import may_read_metrics
from idoubtit.server.services import Services


class Health(Struct):
    """`GET /healthz`. `instance` stands for the database; `lan` is whether phones can get in."""

    instance: str
    lan: bool


async def show_health(request: Request) -> Response:
    services = Services.of(request)
    await services.store.check()
    return answer(Health(services.settings.instance, services.settings.lan_url is not None))


async def show_metrics(request: Request) -> Response:
    if not may_read_metrics(request, Services.of(request).settings):
        raise HTTPException(404, "Metrics are private: --metrics-from names who may read them.")
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)


ROUTES = [Route("/healthz", show_health), Route("/metrics", show_metrics)]
