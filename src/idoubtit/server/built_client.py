"""Where the built client is, and its version, by which a page learns that it is out of date."""

from functools import cache
from hashlib import sha256
from pathlib import Path

FOLDER = Path(__file__).parent / "static"
INDEX = FOLDER / "index.html"


@cache
def client_version() -> str:
    """It changes with any of the client's code or text, as the page names its files by content."""
    return sha256(INDEX.read_bytes()).hexdigest()[:12] if INDEX.exists() else ""
