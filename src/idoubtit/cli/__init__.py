"""The `idoubtit` command. Each subcommand has a module, which imports its heavy parts late."""

import sys

import typer

from idoubtit.cli.arena import arena
from idoubtit.cli.replay import replay
from idoubtit.cli.review import review
from idoubtit.cli.serve import serve
from idoubtit.cli.train import train

app = typer.Typer(add_completion=False, pretty_exceptions_show_locals=False)
app.command()(serve)
app.command()(arena)
app.command()(replay)
app.command()(train)
app.command()(review)


@app.callback()
def cheat() -> None:
    """Cheat, the bluffing card game. With no command, serve it and open a browser."""


def main() -> None:
    app(sys.argv[1:] or ["serve"], prog_name="idoubtit")
