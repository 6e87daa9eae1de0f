"""Writes the static site. Run it with `make site`, which sets up what it needs."""

import argparse
import base64
import hashlib
import json
import os
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from idoubtit.runtime import previews
from idoubtit.runtime.catalog import page_with_catalog
from idoubtit.table.config import TableConfig

ROOT = Path(__file__).resolve().parents[2]
WEB = ROOT / "web"
PYODIDE = WEB / "node_modules/pyodide"
PACKAGES = ROOT / ".venv/pyodide-packages"
IN_PYODIDE = Path(__file__).with_name("licences")
"""The licences of all that is compiled into Pyodide, whose package comes with none."""
COMPILE_WHOLE = b"//# allFunctionsCalledOnLoad\n"
"""Has Chromium compile all of a script at once, and keep it all compiled for a later visit."""


def run_in_pyodide(script: Path, output: Path) -> None:
    mounts = [f"source={ROOT / 'src'}", f"packages={PACKAGES}", f"output={output}"]
    subprocess.run(["node", WEB / "scripts/run-python.mjs", script, *mounts], check=True)


def write_python(folder: Path) -> None:
    """Python and the game's code. Scripts end in .js, as not every host knows .mjs."""
    run_in_pyodide(Path(__file__).with_name("pack_python.py"), folder)
    shutil.copyfile(PYODIDE / "pyodide.asm.wasm", folder / "pyodide.asm.wasm")
    for name in "pyodide", "pyodide.asm":
        (folder / f"{name}.js").write_bytes(COMPILE_WHOLE + (PYODIDE / f"{name}.mjs").read_bytes())


def describe_python(folder: Path) -> dict:
    """What the worker needs to know to load it. The folder is named for its contents."""
    files = sorted(folder.iterdir())
    digest = _digest(b"".join(file.read_bytes() for file in files))
    return {
        "folder": f"python-{digest}",
        "bytes": sum(file.stat().st_size for file in files if file.suffix != ".js"),
        "lock": json.loads((PYODIDE / "pyodide-lock.json").read_text()) | {"packages": {}},
    }


def write_client(site: Path, python: dict, rooms: str) -> None:
    vite = ["node", "node_modules/vite/bin/vite.js", "build", "--mode", "site", "--outDir", site]
    variables = {"VITE_PYTHON": json.dumps(python), "VITE_ROOMS_URL": rooms}
    subprocess.run([*vite, "--logLevel", "warn"], cwd=WEB, env=os.environ | variables, check=True)


def fill_in_page(site: Path, url: str, language: str) -> None:
    page = site / "index.html"
    html = page_with_catalog(page.read_text("utf-8"), TableConfig())
    page.write_text(previews.page_with_preview(html, previews.GAME, url, language), "utf-8")


def add_licences(site: Path, python: dict) -> None:
    """Vite has listed what it put in the page's scripts. This adds what the worker runs."""
    pyodide = json.loads((PYODIDE / "package.json").read_text())["version"]
    (msgspec,) = PACKAGES.glob("msgspec-*.dist-info/licenses/LICENSE")
    licences = {
        "Cheat": ROOT / "LICENSE",
        "Unicode's list of look-alike characters": ROOT / "LICENSE-UNICODE",
        "idb": WEB / "node_modules/idb/LICENSE",
        "msgspec": msgspec,
    } | {file.stem: file for file in sorted(IN_PYODIDE.iterdir())}
    sources = (
        f"This site runs Pyodide {pyodide} and CPython {python['lock']['info']['python']}, "
        "unchanged but for a comment, and for leaving out unused modules.\n"
        f"Pyodide's source is at https://github.com/pyodide/pyodide/tree/{pyodide}\n"
    )
    notices = site / "licences.txt"
    sections = [f"## {name}\n\n{file.read_text('utf-8')}" for name, file in licences.items()]
    # With a byte order mark, as few hosts name a text file's encoding.
    notices.write_text("\n".join([notices.read_text("utf-8"), sources, *sections]), "utf-8-sig")


def list_files_for_offline(site: Path) -> None:
    """Tell the service worker what to keep, and how to know that it was sent the right thing."""
    worker, page = site / "service-worker.js", site / "index.html"
    files = {
        file.relative_to(site).as_posix(): _integrity(file.read_bytes())
        for file in sorted(site.rglob("*"))
        if file.is_file() and file not in (worker, page, site / previews.PICTURE)
    }
    (script,) = site.glob("assets/index-*.js")
    version = _digest(json.dumps(files).encode() + page.read_bytes())
    listing = json.dumps({"version": version, "script": script.name, "files": files})
    worker.write_text(f"self.SITE={listing};\n{worker.read_text('utf-8')}", "utf-8")


def _integrity(data: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(data).digest()).decode()}"


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


def address(typed: str) -> str:
    """An optional http or https address, without its final slash."""
    parts = urlsplit(tidy := typed.strip().rstrip("/"))
    if tidy and (parts.scheme not in ("http", "https") or not parts.netloc or parts.query):
        raise argparse.ArgumentTypeError(f"{typed!r} is not like https://cheat.example.org")
    return tidy


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="emptied first")
    parser.add_argument("--rooms", type=address, default="", help="a server that hosts rooms")
    parser.add_argument("--url", type=address, default="", help="where the site will be")
    parser.add_argument(
        "--preview-language", type=previews.language_among, default="", help="of a link's preview"
    )
    options = parser.parse_args()
    site = options.folder.resolve()
    with TemporaryDirectory() as python_files:
        write_python(Path(python_files))
        python = describe_python(Path(python_files))
        write_client(site, python, options.rooms)
        shutil.copytree(python_files, site / python["folder"], copy_function=shutil.copyfile)
    (site / python["folder"]).chmod(site.stat().st_mode)  # not a temporary folder's private mode
    fill_in_page(site, options.url, options.preview_language)
    add_licences(site, python)
    list_files_for_offline(site)
    print(f"The site is in {options.folder}")


if __name__ == "__main__":
    main()
