"""The container's entry point: `python -m idoubtit.cli.container COMMAND`.

Before `idoubtit serve`, it takes a hosting platform's variables and checks that games will outlast
the container. It starts as root only to hand over a volume, and runs every command as `RUN_AS`.
"""

import argparse
import glob
import os
import sys
from contextlib import suppress
from pathlib import Path

import psutil

from idoubtit.cli.serve import locate_database
from idoubtit.server.store import is_url

_IN_MEMORY = ("tmpfs", "ramfs")
_YES = ("1", "true", "yes", "on")
_NO_LASTING_STORE = """\
idoubtit: games would be kept in {file}, which is lost with this container. Choose one:
  - Mount a volume at {folder}, as with `docker run -v cheat:{folder}`.
  - Set DATABASE_URL to a postgresql:// address.
  - Set IDOUBTIT_ALLOW_DATA_LOSS=1, to accept that a restart may wipe every game."""


def main(command: list[str]) -> None:
    user = int(os.environ["RUN_AS"])
    if command[:2] == ["idoubtit", "serve"]:
        _take_platform_variables()
        database = _database_of(command)
        if not is_url(database):
            _prepare_file(Path(database), user)
    if os.getuid() == 0:
        _become(user)
    try:
        os.execvp(command[0], command)  # so that the command itself hears SIGTERM
    except OSError as error:
        sys.exit(f"idoubtit: cannot run {command[0]}: {error.strerror}")


def _take_platform_variables() -> None:
    """The database's address stays out of the arguments, as it may hold a password."""
    for theirs, ours in ("PORT", "IDOUBTIT_PORT"), ("DATABASE_URL", "IDOUBTIT_DATABASE"):
        if value := os.environ.get(theirs, "").strip():
            os.environ[ours] = value
    for name, default in ("IDOUBTIT_HOST", "0.0.0.0"), ("IDOUBTIT_PORT", "8452"):
        os.environ[name] = os.environ.get(name) or default


def _database_of(command: list[str]) -> str:
    parser = argparse.ArgumentParser("idoubtit serve", add_help=False, allow_abbrev=False)
    parser.add_argument("--database", default=os.environ.get("IDOUBTIT_DATABASE"))
    return locate_database(parser.parse_known_args(command)[0].database)


def _prepare_file(file: Path, user: int) -> None:
    mounts = {Path(mount.mountpoint): mount.fstype for mount in psutil.disk_partitions(all=True)}
    volume = next((folder for folder in file.parents[:-1] if folder in mounts), None)
    is_lasting = volume and mounts[volume] not in _IN_MEMORY
    may_lose = os.environ.get("IDOUBTIT_ALLOW_DATA_LOSS", "").strip().lower() in _YES
    if not (is_lasting or may_lose):
        data = Path(os.environ["XDG_DATA_HOME"])
        folder = data if file.is_relative_to(data) else file.parent
        sys.exit(_NO_LASTING_STORE.format(file=file, folder=folder))
    if volume and os.getuid() == 0:
        with suppress(OSError):  # if that matters, the server says why it cannot open the file
            _hand_over(file, volume, user)


def _hand_over(file: Path, volume: Path, user: int) -> None:
    """Give `user` the database's files and the folders that lead to them, and nothing else."""
    file.parent.mkdir(parents=True, exist_ok=True)
    folders = [folder for folder in file.parents if folder.is_relative_to(volume)]
    for path in *folders, *file.parent.glob(f"{glob.escape(file.name)}*"):
        os.chown(path, user, user, follow_symlinks=False)


def _become(user: int) -> None:
    try:
        os.setgroups([])
        os.setgid(user)
        os.setuid(user)
    except OSError as error:
        sys.exit(f"idoubtit: cannot give up root ({error.strerror}): start with --user {user}")


if __name__ == "__main__":
    main(sys.argv[1:])
