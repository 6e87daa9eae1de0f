"""The container's command and health check, read from the Dockerfile and run without Docker."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest
import yaml

from tests.devices import Device
from tests.server.command import Command
from tests.serving import ROOT, free_port

DOCKERFILE = (ROOT / "Dockerfile").read_text()
ENTRY_POINT = json.loads(re.search(r"^ENTRYPOINT (.+)", DOCKERFILE, re.MULTILINE)[1])
COMMAND = ENTRY_POINT + json.loads(re.search(r"^CMD (.+)", DOCKERFILE, re.MULTILINE)[1])
USER = int(re.search(r"RUN_AS=(\d+)", DOCKERFILE)[1])
# Mounts of its own, and the right to read a Python that is installed in root's home.
ISOLATED = [
    *("unshare", "--mount", "setpriv", "--securebits=+no_setuid_fixup"),
    *("--inh-caps=+dac_read_search", "--ambient-caps=+dac_read_search"),
]
HEALTH_CHECK = re.search(r"^HEALTHCHECK .+\n +CMD (.+)", DOCKERFILE, re.MULTILINE)[1]


@pytest.fixture
def platform(tmp_path):
    """The variables of the image, and the port that a hosting platform adds to them."""
    path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
    image = {"PATH": path, "XDG_DATA_HOME": str(tmp_path), "RUN_AS": str(os.getuid())}
    return image | {"PORT": str(free_port())}


@pytest.fixture
def mounting(platform):
    """`mounting(arguments)` gives the command with that mounted as its data, for it alone."""
    if not shutil.which("setpriv") or run([*ISOLATED, "true"], platform).returncode:
        pytest.skip("this needs Linux, and root with the right to mount")
    with tempfile.TemporaryDirectory(dir="/var/tmp") as data:
        platform |= {"XDG_DATA_HOME": data, "RUN_AS": str(USER)}
        script = 'mount {} "$XDG_DATA_HOME" && exec "$@"'
        yield lambda what: [*ISOLATED, "sh", "-c", script.format(what), "sh", *COMMAND]


def run(command, variables):
    return subprocess.run(command, env=variables, capture_output=True, text=True)


@contextmanager
def started(command, variables):
    with subprocess.Popen(command, env=variables, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield SimpleNamespace(url=process.stdout.readline().split()[-1], pid=process.pid)
        finally:
            process.terminate()


def is_healthy(variables):
    check = subprocess.run(HEALTH_CHECK, shell=True, env=variables, capture_output=True)
    return check.returncode == 0


def test_it_takes_the_platforms_port_and_database(platform, database, tmp_path):
    if on_postgres := "://" in database:
        platform["DATABASE_URL"] = database.replace("postgresql://", "postgres://")
    else:
        platform["IDOUBTIT_ALLOW_DATA_LOSS"] = "1"
    # Only a server that listens on every address answers at this one.
    server = SimpleNamespace(url=f"http://127.0.0.2:{platform['PORT']}")
    with started(COMMAND, platform):
        assert is_healthy(platform)
        device = Device.opening(server)
    assert not is_healthy(platform)
    assert (tmp_path / "idoubtit/cheat.db").exists() != on_postgres
    with started(COMMAND, platform):
        assert device.connect().game["hand"]["cards"]


@pytest.mark.parametrize(
    ("arguments", "variables", "folder"),
    [
        ([], {"DATABASE_URL": " ", "IDOUBTIT_ALLOW_DATA_LOSS": "0"}, "/no-volume"),
        ([], {"IDOUBTIT_DATABASE": "/no-other/cheat.db"}, "/no-other"),
        (["--database=/no-other/cheat.db"], {}, "/no-other"),
    ],
)
def test_with_nowhere_lasting_for_games_it_names_the_choices(
    platform, arguments, variables, folder
):
    refused = run(COMMAND + arguments, platform | {"XDG_DATA_HOME": "/no-volume"} | variables)
    assert refused.returncode == 1
    for choice in f"volume at {folder},", "DATABASE_URL", "IDOUBTIT_ALLOW_DATA_LOSS=1":
        assert choice in refused.stderr


def test_memory_is_no_volume(platform, mounting):
    assert "Mount a volume" in run(mounting("-t tmpfs none"), platform).stderr


def test_it_keeps_games_on_a_volume_of_roots_and_serves_as_another_user(platform, mounting):
    volume = Path(platform["XDG_DATA_HOME"])  # root's, and closed to everyone else
    command = mounting(f"--bind {volume}")
    with started(command, platform) as server:
        serving = psutil.Process(server.pid)
        assert {*serving.uids(), *serving.gids()} == {USER}
        device = Device.opening(server)
    (volume / "backup.db").touch()
    for restored in volume, *volume.rglob("*"):
        os.chown(restored, 0, 0)
    with started(command, platform):
        assert device.connect().game["hand"]["cards"]
    assert (volume.stat().st_uid, (volume / "backup.db").stat().st_uid) == (USER, 0)


def test_compose_publishes_only_on_loopback_unless_told():
    services = yaml.safe_load((ROOT / "compose.yaml").read_text())["services"].values()
    ports = [port for service in services for port in service.get("ports", [])]
    assert [re.sub(r"\$\{\w+:-(.*?)}", r"\1", port) for port in ports] == ["127.0.0.1:8452:8452"]


def test_outside_the_container_those_variables_mean_nothing(platform, tmp_path):
    platform["DATABASE_URL"] = f"postgres://127.0.0.1:{free_port()}/another-programs"
    first_choice = free_port()
    with Command(["serve", "--no-browser"], platform, first_choice) as server:
        assert server.url.endswith(f":{first_choice}")
        assert (tmp_path / "idoubtit/cheat.db").exists()
