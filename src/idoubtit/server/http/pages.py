"""The built client, and the headers that every response carries."""

import mimetypes
import re

from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from idoubtit.runtime import previews
from idoubtit.runtime.catalog import page_with_catalog
from idoubtit.server.addresses import site_link
from idoubtit.server.built_client import FOLDER, INDEX, client_version
from idoubtit.server.services import Services

# Loosely, since chat apps and people add to links. The client's `tidyPath` reads the rest.
_PAGE = re.compile(
    r"[\W_]*(?:$|[?&#]|(index\.html|how-to-play|today|tour|you|now|play|tv|t|review)(?![a-z0-9]))",
    re.IGNORECASE,
)
_PREVIEWS = {"t": previews.ROOM, "review": previews.REVIEW}
_NEVER_A_PAGE = ("/api/", "/assets/")
# Python asks the system first, and Windows' registry may call a script plain text.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".jpg": "image/jpeg",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class ClientFiles(StaticFiles):
    """The client's files, and at any other address its one page, whose router takes over."""

    def __init__(self) -> None:
        super().__init__(directory=FOLDER if FOLDER.exists() else None)
        for suffix, media_type in _MEDIA_TYPES.items():
            mimetypes.add_type(media_type, suffix)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await super().__call__(scope, receive, send)
        else:
            await send({"type": "websocket.close"})

    async def get_response(self, path: str, scope: Scope) -> Response:
        if scope["method"] in ("GET", "HEAD") and (page := _PAGE.match(scope["path"])):
            return _page(Request(scope), 200, _PREVIEWS.get((page[1] or "").lower(), previews.GAME))
        try:
            return await super().get_response(path, scope)
        except HTTPException as error:
            if error.status_code != 404 or scope["path"].startswith(_NEVER_A_PAGE):
                raise
        return _page(Request(scope), 404, previews.GAME)


def _page(request: Request, status: int, preview: previews.Preview) -> Response:
    if not INDEX.exists():
        raise HTTPException(503, "The client has not been built: run `make client`")
    services = Services.of(request)
    html = page_with_catalog(INDEX.read_text("utf-8"), services.tables.config)
    html = html.replace(
        "<title>", f'<meta name="version" content="{client_version()}" /><title>', 1
    )
    site = site_link(request, services.settings)
    asked = request.query_params.get("lang", ""), request.headers.get("accept-language", "")
    html = previews.page_with_preview(
        html, preview, site.url, previews.language_among(",".join(asked))
    )
    return HTMLResponse(html, status, {"Vary": "Accept-Language"})


class StandardHeaders:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS | {"Cheat-Version": client_version()})
                # An asset's name changes whenever its content does.
                lasting = scope["path"].startswith("/assets/") and message["status"] < 400
                caching = "max-age=31536000, immutable" if lasting else "no-cache"
                headers.setdefault("Cache-Control", caching)
            await send(message)

        await self.app(scope, receive, send_with_headers if scope["type"] == "http" else send)
