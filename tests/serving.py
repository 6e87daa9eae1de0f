"""A real server in its own process, which a test can kill and start again.

It is the real app, with a quick pace and a fixed deal that no client could ask for.
"""

import multiprocessing
import os
import socket
import time
from pathlib import Path

import httpx

ROOT = Path(__file__).parent.parent

# Each server is forked from one process that has imported the app, and so starts at once.
FORKS = multiprocessing.get_context("forkserver")
FORKS.set_forkserver_preload(
    [
        "idoubtit.cli",
        "idoubtit.server.launch.ports",
        "idoubtit.server.store.postgres",
        "idoubtit.server.store.sqlite",
        "tests.seating",
        "tests.serving",
        "uvicorn.protocols.http.httptools_impl",
        "uvloop",
    ]
)


def free_port():
    """A port that is free on every address, and that the system will give to nobody else.

    Closing a connection from this end leaves the port in TIME_WAIT for about a minute. A server
    can still ask for it by number.
    """
    with socket.create_server(("", 0)) as probe:
        port = probe.getsockname()[1]
        with socket.create_connection(("127.0.0.1", port)):
            probe.accept()[0].close()
    return port


def wait_until_answering(url, is_running):
    while is_running():
        try:
            if httpx.get(url, verify=False, trust_env=False).status_code == 200:
                return
        except httpx.TransportError:
            pass
        time.sleep(0.01)
    raise RuntimeError("the server did not start")


class Server:
    """Use as a context manager.

    `tempo` scales the computer players' delays, the deal and the reveal, and `patience` the
    waits for absent people; the call window is never scaled. `seed` fixes deals and bots. `hands`,
    such as ["AS 2C", "3D", "4H"], is dealt instead, with seat `first` to play, to any table of
    that many seats. `host` is where it listens. `limits` changes fields of `Limits`; the rest are
    fields of `Settings`.
    """

    def __init__(self, folder, *, tempo=0.05, patience=1, seed=1, hands=None, first=0, **settings):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = Path(folder) / f"server-{self.port}.log"
        settings.setdefault("database", str(Path(folder) / "cheat.db"))
        rig = {"tempo": tempo, "patience": patience, "seed": seed, "hands": hands, "first": first}
        self._arguments = (self.port, self.log, rig, settings)

    def start(self):
        self.log.touch()
        self.process = FORKS.Process(target=_serve, args=self._arguments)
        self.process.start()
        try:
            wait_until_answering(f"{self.url}/healthz", self.process.is_alive)
        except RuntimeError as error:
            error.add_note(self.log.read_text())
            raise
        return self

    def kill(self):
        self.process.kill()
        self.process.join()

    def restart(self):
        self.kill()
        self.start()

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.kill()
        assert "Traceback" not in self.log.read_text(), self.log.read_text()


def _serve(port, log, rig, settings):
    from idoubtit.server.launch.run import listen, run
    from idoubtit.server.settings import Limits, Settings
    from tests.seating import rigged_config

    with log.open("ab") as output:
        for stream in 1, 2:
            os.dup2(output.fileno(), stream)
    settings["limits"] = Limits(**settings.get("limits", {}))
    listener = listen(settings.pop("host", "127.0.0.1"), port)
    run(listener, Settings(**settings), rigged_config(**rig))
