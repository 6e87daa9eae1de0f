"""The `idoubtit` command. Each subcommand has a module, which imports its heavy parts late."""

import errno
import io
import os
import sys
from contextlib import suppress
from typing import Annotated, NoReturn

import typer

from idoubtit.cli.arena import arena
from idoubtit.cli.replay import replay
from idoubtit.cli.review import review
from idoubtit.cli.serve import serve
from idoubtit.cli.solve import solve
from idoubtit.cli.tournament import tournament
from idoubtit.cli.train import train

_CANNOT_WRITE = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)

app = typer.Typer(add_completion=False, pretty_exceptions_show_locals=False)
app.command()(serve)
app.command()(arena)
app.command()(tournament)
app.command()(replay)
app.command()(train)
app.command()(solve)
app.command()(review)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"idoubtit {version('idoubtit')}")
        raise typer.Exit


@app.callback()
def cheat(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """Cheat, the bluffing card game. With no command, serve it and open a browser."""


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name may not fit the terminal's encoding
    arguments = sys.argv[1:]
    first = arguments[0] if arguments else "-"
    no_command = first.startswith("-") and first not in ("--help", "--version")
    try:
        app(["serve", *arguments] if no_command else arguments, prog_name="idoubtit")
    except OSError as error:
        if error.errno not in _CANNOT_WRITE:
            raise
        _fail_to_write(error)


def _fail_to_write(error: OSError) -> NoReturn:
    with suppress(OSError):  # errors may be going to the same disk
        typer.echo(f"idoubtit: cannot write the output: {error.strerror}", err=True)
    for stream in sys.stdout, sys.stderr:  # or Python would try again as it exits
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    sys.exit(2)
