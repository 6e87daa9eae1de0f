"""Starts the server of this code or of an earlier commit, in the same way, for comparing them."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from benchmarks.commits import checked_out
from benchmarks.rooms import NO_LIMITS, new_database
from tests.serving import ROOT, free_port, wait_until_answering

LAST_RELEASE = "53f8e28"

_SERVE = """
import json, sys
from idoubtit.server.launch.run import listen, run
from idoubtit.server.settings import Limits, Settings
from idoubtit.table.config import TableConfig
port, database, limits = json.loads(sys.argv[1])
run(listen("127.0.0.1", port), Settings(database, limits=Limits(**limits)), TableConfig(tempo=0))
"""


@contextmanager
def server_of(commit: str | None, store: str):
    """The address and process id of a commit's server, or with None of the working tree's."""
    port = free_port()
    with new_database(store) as (folder, database):
        tree = checked_out(commit, Path(folder)) if commit else ROOT
        process = subprocess.Popen(
            [sys.executable, "-c", _SERVE, json.dumps([port, database, NO_LIMITS])],
            env=os.environ | {"PYTHONPATH": str(tree / "src")},
        )
        try:
            url = f"http://127.0.0.1:{port}"
            wait_until_answering(f"{url}/healthz", lambda: process.poll() is None)
            yield url, process.pid
        finally:
            process.kill()
            process.wait()
