"""The `idoubtit` command. Each subcommand has a module, which imports its heavy parts late."""

import typer

from idoubtit.cli.arena import arena
from idoubtit.cli.replay import replay

app = typer.Typer(add_completion=False, pretty_exceptions_show_locals=False)
app.command()(arena)
app.command()(replay)


@app.callback()
def play() -> None:
    """Cheat, the bluffing card game."""


def main() -> None:
    app(prog_name="idoubtit")
