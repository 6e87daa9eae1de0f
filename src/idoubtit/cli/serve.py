"""`idoubtit serve`: run the server, and say how to reach it."""

import os
import re
import sys
import threading
import webbrowser
from typing import TYPE_CHECKING, Annotated, Any

import typer

from idoubtit.cli.contests import check_move_time
from idoubtit.cli.terminal import fail

if TYPE_CHECKING:
    from idoubtit.bots import Level

_HERE = "127.0.0.1"
_EVERYWHERE = ("0.0.0.0", "::")
_HEADER_NAME = re.compile(r"[A-Za-z0-9_-]+")
_ORIGIN = re.compile(r"(https?://[^\s/?#@]+)/?")


def _setting(name: str, text: str, **more: Any) -> Any:
    """An option that can also be given in the environment."""
    variable = f"IDOUBTIT_{name.upper().replace('-', '_')}"
    return typer.Option(f"--{name}", envvar=variable, help=text, **more)


def serve(
    host: Annotated[str, _setting("host", "The address to listen on.")] = _HERE,
    port: Annotated[
        int | None, _setting("port", "Without it, the port last used.", min=0, max=65535)
    ] = None,
    lan: Annotated[bool, _setting("lan", "Let phones on this network in.")] = False,
    database: Annotated[
        str | None, _setting("database", "A SQLite file, or a postgresql:// address.")
    ] = None,
    no_browser: Annotated[bool, _setting("no-browser", "Do not open a browser.")] = False,
    public_url: Annotated[
        str | None, _setting("public-url", "The address that guests use, for rooms' links.")
    ] = None,
    trust_proxy: Annotated[
        str | None, _setting("trust-proxy", "Proxies whose forwarded addresses are believed.")
    ] = None,
    client_ip_header: Annotated[
        str | None, _setting("client-ip-header", "Those proxies' header for a client's address.")
    ] = None,
    metrics_from: Annotated[
        str | None, _setting("metrics-from", "Who may read /metrics, if not this machine.")
    ] = None,
    keep_tables: Annotated[
        float | None,
        _setting("keep-tables", "Days to keep an unused table. 30 if public.", min=1, max=36500),
    ] = None,
    keep_records: Annotated[
        float | None,
        _setting("keep-records", "Days to keep a finished game. 365 if public.", min=1, max=36500),
    ] = None,
    no_play_now: Annotated[
        bool, _setting("no-play-now", "Do not seat strangers together at public tables.")
    ] = False,
    bot: Annotated[
        list[str] | None,
        typer.Option(help="Offer your own bot as a level: file.py:Class or cmd:COMMAND."),
    ] = None,
    move_time: Annotated[
        float, _setting("move-time", "Seconds for each move of your own bots.", metavar="S")
    ] = 5,
) -> None:
    """Serve the game, and open it in a browser."""
    from dataclasses import replace

    from idoubtit.bots import LEVELS
    from idoubtit.server.addresses import is_loopback
    from idoubtit.server.launch.ports import AlreadyRunning, claim_port, local_host, port_of
    from idoubtit.server.launch.run import run
    from idoubtit.server.settings import PUBLIC_RECORDS_DAYS, PUBLIC_TABLES_DAYS, Settings
    from idoubtit.server.store import StoreDown
    from idoubtit.table.config import TableConfig

    check_move_time(move_time)
    config = TableConfig({**LEVELS, **_own_levels(bot or [], move_time)})
    if no_play_now:
        config = replace(config, public_games=())
    host = host.strip() or _HERE  # to a socket, no address means every address
    is_public = public_url or trust_proxy or not (lan or is_loopback(host))
    settings = Settings(
        locate_database(database),
        public_url=_origin(public_url) if public_url else None,
        trusted_proxies=_networks("--trust-proxy", trust_proxy) if trust_proxy else None,
        client_ip_header=_header(client_ip_header, trust_proxy) if client_ip_header else None,
        metrics_readers=_networks("--metrics-from", metrics_from) if metrics_from else None,
        keep_tables_days=keep_tables or (PUBLIC_TABLES_DAYS if is_public else None),
        keep_records_days=keep_records or (PUBLIC_RECORDS_DAYS if is_public else None),
    )
    if lan and is_loopback(host):
        host = "0.0.0.0"
    try:
        claimed = claim_port(host, port, settings.instance)
    except (OSError, UnicodeError) as error:
        cause = (getattr(error, "strerror", None) or str(error)).partition(" (while")[0]
        if isinstance(error, PermissionError):
            cause = f"{cause.rstrip('.')}. The system reserves that port: choose another"
        fail(f"cannot listen on {host}{'' if port is None else f', port {port}'}: {cause}")

    port = port_of(claimed)
    url, lan_url = _url(local_host(host), port), _lan_url(host, port)

    def announce(news: str) -> None:
        typer.echo(f"{news} {url}")
        if lan:
            _show_lan(lan_url)
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=[url]).start()

    if isinstance(claimed, AlreadyRunning):
        if bot or (lan_url and not claimed.lan):
            fail(f"Cheat is already running at {url}: stop it first to use --lan or --bot")
        if no_play_now:
            fail(f"Cheat is already running at {url}: stop it first to use --no-play-now")
        announce("Cheat is already running at")
        return
    try:
        run(claimed, replace(settings, lan_url=lan_url), config, lambda: announce("Cheat is at"))
    except StoreDown as error:
        fail(f"cannot open the database: {error}")


def locate_database(given: str | None) -> str:
    """The address, or the file's real path, that `--database` stands for."""
    from idoubtit.server.settings import data_folder
    from idoubtit.server.store import is_url

    if not given or not given.strip():
        return str(data_folder() / "cheat.db")
    return given.strip() if is_url(given) else os.path.realpath(os.path.expanduser(given))


def _own_levels(bots: list[str], move_time: float) -> "dict[str, Level]":
    if not bots:
        return {}
    from idoubtit.lab.own_levels import own_levels

    try:
        return own_levels(bots, move_time)
    except ValueError as error:
        fail(str(error))


def _origin(typed: str) -> str:
    """A public address as a browser will send it in `Origin`."""
    found = _ORIGIN.fullmatch(typed.strip().lower())
    if not found:
        fail(f"--public-url must look like https://cheat.example.org, with no path, not {typed!r}")
    return found[1].removesuffix(":443" if found[1].startswith("https") else ":80")


def _header(typed: str, proxies: str | None) -> str:
    name = typed.strip()
    if not _HEADER_NAME.fullmatch(name) or name.lower() == "forwarded":
        fail(f"--client-ip-header names a header of addresses, such as X-Real-IP, not {typed!r}")
    if not proxies:
        fail("--client-ip-header needs --trust-proxy, since anyone can send that header")
    return name


def _networks(flag: str, typed: str) -> str:
    from ipaddress import ip_network

    try:
        return ",".join(str(ip_network(part.strip())) for part in typed.split(","))
    except ValueError as error:
        fail(f"{flag} takes addresses or networks, with commas between them: {error}")


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _lan_url(host: str, port: int) -> str | None:
    from idoubtit.server.addresses import is_loopback, lan_addresses

    if host in _EVERYWHERE:
        return next((_url(address, port) for address in lan_addresses()), None)
    return None if is_loopback(host) else _url(host, port)


def _show_lan(lan_url: str | None) -> None:
    import segno

    if lan_url is None:
        typer.echo("This machine has no network address, so phones cannot reach it.")
        return
    typer.echo(f"On a phone on the same network, open {lan_url} or scan this:")
    has_blocks = sys.stdout.encoding.lower().startswith("utf")
    segno.make_qr(lan_url).terminal(compact=has_blocks, border=2)
    typer.echo()
