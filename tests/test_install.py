"""The ways to install, each run from outside the checkout with no Node on the PATH."""

import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.devices import Device, web
from tests.serving import ROOT


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def no_node(tmp_path):
    """An environment whose PATH has a shell and git, and nothing else."""
    (programs := tmp_path / "bin").mkdir()
    for program in "sh", "env", "git":
        (programs / program).symlink_to(shutil.which(program))
    return os.environ | {"PATH": str(programs), "XDG_DATA_HOME": str(tmp_path)}


@pytest.mark.slow
@pytest.mark.timeout(600)
def test_a_wheel_built_from_a_git_address_runs_the_game(tmp_path, no_node):
    if not (ROOT / ".git").exists():
        pytest.skip("this is not a git checkout")
    if run("git", "rev-parse", "--is-shallow-repository", cwd=ROOT).strip() == "true":
        pytest.skip("pip's partial clone of a shallow checkout can make git recurse without end")
    pip = [sys.executable, "-m", "pip"]
    run(*pip, "wheel", "--no-deps", f"git+{ROOT.as_uri()}", cwd=tmp_path, env=no_node)
    (wheel,) = tmp_path.glob("idoubtit-*.whl")
    assert any(name.endswith(".npz") for name in zipfile.ZipFile(wheel).namelist())

    # A new environment, so that only the declared dependencies are there.
    run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "env")
    programs = Path(tmp_path, "env", "bin")
    run(*pip, "--python", programs / "python", "install", "--no-compile", wheel, env=no_node)
    command = [programs / "idoubtit", "serve", "--no-browser", "--port", "0"]
    with subprocess.Popen(command, cwd=tmp_path, env=no_node, stdout=subprocess.PIPE) as process:
        try:
            server = SimpleNamespace(url=process.stdout.readline().split()[-1].decode())
            scripts = re.findall(r'"(/assets/[^"]+\.js)"', web.get(server.url).text)
            client = "".join(web.get(server.url + each).raise_for_status().text for each in scripts)
            english = re.findall(r"language-en-[\w-]+\.js", client)
            assert any("= Deal" in web.get(f"{server.url}/assets/{each}").text for each in english)
            assert Device.opening(server, seats=[{}, {"level": "master"}]).game["hand"]["cards"]
        finally:
            process.terminate()

    def complaint(*arguments):
        command = [programs / "idoubtit", *arguments]
        return subprocess.run(command, cwd=tmp_path, env=no_node, capture_output=True).stderr

    assert b".[train]" in complaint("train")
    assert b".[postgres]" in complaint("serve", "--port", "0", "--database", "postgresql:///x")
