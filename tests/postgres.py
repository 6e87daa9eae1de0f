"""A real PostgreSQL on loopback, in a folder of its own, for tests and benchmarks."""

import itertools
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from tests.serving import free_port


def find_postgres():
    """The folder that holds `initdb` and `pg_ctl`; Debian keeps it off the PATH."""
    found = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")), shutil.which("initdb")]
    return Path(found[0]).resolve().parent if found[0] else None


class Postgres:
    def __init__(self, programs, *, fsync=False):
        self.port = free_port()
        self._programs, self._fsync = programs, fsync
        self._user = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root
        self._names = (f"cheat{number}" for number in itertools.count())

    def __enter__(self):
        self._folder = tempfile.mkdtemp(prefix="idoubtit-postgres-")
        if self._user:
            shutil.chown(self._folder, self._user)
        plain = ["-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"]
        self._run("initdb", "-D", "data", "-U", "cheat", *plain)
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k {self._folder} -c fsync={self._fsync}"
        self._run("pg_ctl", "start", "-D", "data", "-l", "log", "-o", options)

    def stop(self):
        self._run("pg_ctl", "stop", "-D", "data", "-m", "fast")

    def new_database(self, encoding="UTF8"):
        name = next(self._names)
        server = ["-h", "127.0.0.1", "-p", str(self.port), "-U", "cheat"]
        self._run("createdb", *server, "-T", "template0", "-l", "C", "-E", encoding, name)
        return f"postgresql://cheat@127.0.0.1:{self.port}/{name}"

    def _run(self, program, *arguments):
        command = [self._programs / program, *arguments]
        subprocess.run(command, cwd=self._folder, user=self._user, check=True, capture_output=True)
