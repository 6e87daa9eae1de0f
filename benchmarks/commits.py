"""Unpacks the source of an earlier commit, for comparing it with the working tree."""

import subprocess
import tarfile
from pathlib import Path


def checked_out(commit: str, folder: Path) -> Path:
    archive, root = folder / "commit.tar", Path(__file__).parents[1]
    subprocess.run(["git", "archive", "-o", archive, commit, "src"], cwd=root, check=True)
    with tarfile.open(archive) as files:
        files.extractall(folder, filter="data")
    return folder
