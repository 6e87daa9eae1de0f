"""A real Chromium on a real server. Any console error or request to another host fails the test."""

from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser import fonts, held_reveal
from tests.browser.driving import PHONE, SHORTEN_DOUBLE_TAP_GUARD, TIMEOUT_MS, chromium
from tests.serving import Server
from tests.static_site import StaticSite

expect.set_options(timeout=TIMEOUT_MS)

# Chromium logs these itself when a test kills the server or is rightly refused.
NETWORK_NOISE = ("WebSocket connection to", "WebSocket is already in", "Failed to load resource")
USUAL_DEVICE = {
    "has_touch": True,
    "reduced_motion": "reduce",
    "service_workers": "block",
    "locale": "en-US",
    "timezone_id": "UTC",
}


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def running(tmp_path_factory):
    """`running(kind, **options)` gives a `Server` or a `StaticSite`, shared by all that ask."""
    started = {}
    with ExitStack() as stack:

        def running(kind, **options):
            key = (kind, repr(sorted(options.items())))
            if key not in started:
                started[key] = stack.enter_context(kind(tmp_path_factory.mktemp("host"), **options))
            return started[key]

        yield running


@pytest.fixture
def backend():
    """Tests that are marked `on_both_backends` run again with "site"."""
    return "server"


@pytest.fixture
def serve(running, backend):
    """`serve(**options)` gives the backend, with the options of a `Server`."""
    if backend == "site":
        return lambda **options: running(StaticSite, **{"tempo": 0.05} | options)
    unlimited = [9999, 9999]
    usual = {"limits": {"message_rate": unlimited, "table_rate": unlimited}}
    return lambda **options: running(Server, **usual | options)


@pytest.fixture
def errors():
    """What has gone wrong in this test's pages. Anything left in it fails the test."""
    errors = []
    yield errors
    assert not errors


@pytest.fixture
def new_page(browser, errors):
    """`new_page(size, **context_options)` gives a page with storage of its own: a new device.

    It has the tests' own font and, unless it is given others, the options of `USUAL_DEVICE`.
    """

    def note_error(message):
        if message.type == "error" and not message.text.startswith(NETWORK_NOISE):
            errors.append(message.text)

    def note_request(request):
        if request.is_navigation_request():
            return
        address = urlsplit(request.url)
        page = urlsplit((request.service_worker or request.frame).url)
        if address.netloc not in ("", page.netloc):
            errors.append(f"a request to another host: {request.url}")

    with ExitStack() as contexts:

        def new_page(size=PHONE, **options):
            options = USUAL_DEVICE | options
            viewport = dict(zip(("width", "height"), size, strict=True))
            context = contexts.enter_context(browser.new_context(viewport=viewport, **options))
            context.set_default_timeout(TIMEOUT_MS)
            context.add_init_script(SHORTEN_DOUBLE_TAP_GUARD)
            context.add_init_script(held_reveal.SCRIPT)
            context.add_init_script(fonts.adding(fonts.USUAL) + fonts.using(fonts.USUAL))
            context.on("console", note_error)
            context.on("weberror", lambda error: errors.append(str(error.error)))
            context.on("request", note_request)
            return context.new_page()

        yield new_page


@pytest.fixture
def page(new_page):
    return new_page()
