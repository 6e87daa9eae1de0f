"""The static site as `make site` wrote it, under a sub-path of `python -m http.server`."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

from scripts.site.build import list_files_for_offline
from tests.serving import ROOT, free_port, wait_until_answering

BUILT = ROOT / "dist/site"
SUB_PATH = "games/cheat"


class StaticSite:
    """Use as a context manager. Given the arguments of `rigged_config`, its tables use them."""

    def __init__(self, folder, **rig):
        self._root, self._port = Path(folder), free_port()
        self.folder = self._root / SUB_PATH
        self.url = f"http://127.0.0.1:{self._port}/{SUB_PATH}"
        shutil.copytree(BUILT, self.folder)
        if rig:
            _rig(next(self.folder.glob("python-*/library.zip")), rig)
            self._list_files_again()

    def publish(self, version):
        """Make it a new version, whose `body` has this `data-version`."""
        page = self.folder / "index.html"
        html = re.sub("<body.*>", f'<body data-version="{version}">', page.read_text("utf-8"))
        page.write_text(html, "utf-8")
        self._list_files_again()

    def _list_files_again(self):
        worker = self.folder / "service-worker.js"
        published = worker.stat().st_mtime
        worker.write_bytes(worker.read_bytes().partition(b"\n")[2])
        list_files_for_offline(self.folder)
        os.utime(worker, (published + 1, published + 1))  # the host compares whole seconds

    def start(self):
        command = [sys.executable, "-m", "http.server", "--bind", "127.0.0.1", str(self._port)]
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        self._process = subprocess.Popen(command, cwd=self._root, **quiet)
        wait_until_answering(f"{self.url}/", lambda: self._process.poll() is None)
        return self

    def stop(self):
        self._process.kill()
        self._process.wait()

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.stop()


def _rig(library, rig):
    """Replace the browser package's empty first module with one that swaps the tables' settings."""
    source = (ROOT / "tests/seating.py").read_text() + (
        "\nimport idoubtit.table.config\n"
        f"idoubtit.table.config.TableConfig = lambda: rigged_config(**{rig!r})\n"
    )
    rigged = library.with_suffix(".rigged")
    with ZipFile(library) as before, ZipFile(rigged, "w") as after:
        for name in set(before.namelist()) - {"idoubtit/browser/__init__.pyc"}:
            after.writestr(name, before.read(name))
        after.writestr("idoubtit/browser/__init__.py", source)
    os.replace(rigged, library)
