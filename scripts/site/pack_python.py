"""Runs inside Pyodide: packs the Python modules that the site uses, as bytecode, into one archive.

Bytecode belongs to one version of Python, so only Pyodide can write it. `build.py` mounts
the folders that are named here.
"""

import importlib
import marshal
import pkgutil
import shutil
import sys
from importlib.util import MAGIC_NUMBER
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

sys.path[:0] = ["/source", "/packages"]
sys.dont_write_bytecode = True

ENTRY_POINTS = [
    "idoubtit.browser.worker",
    "idoubtit.runtime.reviews",
    "idoubtit.review.coach",
    "idoubtit.bots.master.player",
    "idoubtit.bots.regulars.player",
    "idoubtit.bots.master.plain_network",
]
# Imported only when they are needed: by records in other encodings, by msgspec, and by tracebacks.
LATE_IMPORTS = [
    *(f"encodings.{name}" for name in ("ascii", "cp437", "latin_1", "utf_8_sig")),
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_be", "_le")),
    "ast",
    "difflib",
    "tokenize",
    "traceback",
    "warnings",
]
# The standard library tries to import these, and does without them.
UNUSED = ("_ssl", "ssl", "bz2", "lzma", "compression.zstd", "compression.zstd._zstdfile")
# The worker writes msgspec's compiled part here, as it cannot be loaded from an archive.
FIND_EXTENSION = "__path__.append('/lib/extensions')\n"


def bytecode(name, module):
    """The archive's name and contents for a module, or None if it has no source of its own."""
    spec = module.__spec__
    if not spec or spec.name != name or not (spec.origin or "").endswith((".py", ".pyc")):
        return None
    path = name.replace(".", "/") + ("/__init__.py" if spec.submodule_search_locations else ".py")
    source = spec.loader.get_source(name)
    if name == "msgspec":
        source = FIND_EXTENSION + source
    # Pyodide reads its own docstrings.
    code = compile(source, path, "exec", optimize=0 if "pyodide" in name else 2)
    return f"{path}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def pack():
    for name in *ENTRY_POINTS, *LATE_IMPORTS:
        importlib.import_module(name)
    used = sorted(each for each in sys.modules.items() if each[0] not in UNUSED)
    files = dict(filter(None, (bytecode(*each) for each in used)))
    weights = pkgutil.get_data("idoubtit.bots.master", "weights.npz")
    files["idoubtit/bots/master/weights.npz"] = weights
    solution = pkgutil.get_data("idoubtit.bots.lives", "solution.bin")
    files["idoubtit/bots/lives/solution.bin"] = solution
    with ZipFile("/output/library.zip", "w") as archive:
        for name, contents in files.items():
            archive.writestr(ZipInfo(name), contents, ZIP_DEFLATED, 9)
    shutil.copyfile(sys.modules["msgspec._core"].__file__, "/output/msgspec.wasm")


pack()
