"""Ending processes with all that they started, even if the process that owns them is killed.

The owner runs this file as a process of its own, and writes it the ids to watch. However the owner
ends, the system closes that pipe, and the watchdog then kills what is left. That needs no signal
handler, which neither `SIGKILL` nor Windows' `TerminateProcess` would run.
"""

import os
import signal
import subprocess
import sys
import threading
import weakref
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from subprocess import DEVNULL, PIPE

import psutil

_EXIT_WAIT_S = 3
_writing = threading.Lock()


class ProcessTree:
    """A process that has just been started, and its descendants. It is watched until `kill`."""

    def __init__(self, pid: int) -> None:
        self._pid = pid
        self._members = _look_up(pid)
        _tell_watchdog(f"watch {pid}")

    def note_descendants(self) -> None:
        """Find them now, as they cannot be traced once their parent has ended."""
        self._members = _with_descendants(self._members)

    def kill(self) -> None:
        _kill(self._pid, self._members)
        _tell_watchdog(f"forget {self._pid}")


def _look_up(pid: int) -> set[psutil.Process]:
    """psutil never mistakes a later process of the same id for this one."""
    try:
        return {psutil.Process(pid)}
    except psutil.Error:
        return set()


def _with_descendants(processes: Iterable[psutil.Process]) -> set[psutil.Process]:
    found = set(processes)
    for process in list(found):
        with suppress(psutil.Error):
            found.update(process.children(recursive=True))
    return found


def _kill(pid: int, members: Iterable[psutil.Process]) -> None:
    members = _with_descendants(members)
    if sys.platform != "win32":  # a group also holds the children whose parent has ended
        for leader in {pid, *(each.pid for each in members if each.is_running())}:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(leader, signal.SIGKILL)
    for process in members:
        with suppress(psutil.Error):
            process.kill()


def _tell_watchdog(line: str) -> None:
    with _writing, suppress(OSError):  # without one, `kill` still works
        pipe = _watchdog().stdin
        assert pipe
        pipe.write(f"{line}\n".encode())


@cache
def _watchdog() -> subprocess.Popen[bytes]:
    command = sys.executable, "-P", __file__
    return subprocess.Popen(
        command, bufsize=0, stdin=PIPE, stdout=DEVNULL, stderr=DEVNULL, start_new_session=True
    )


def _dismiss_watchdog() -> None:
    if _watchdog.cache_info().currsize:
        with suppress(subprocess.TimeoutExpired):
            _watchdog().communicate(timeout=_EXIT_WAIT_S)


# Unlike `atexit`, this is sure to run after the later finalizers, which stop bots gently.
weakref.finalize(_watchdog, _dismiss_watchdog)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows sends Ctrl-C to the whole console
    watched: dict[int, set[psutil.Process]] = {}
    for order, pid in map(str.split, sys.stdin):
        if order == "watch":
            watched[int(pid)] = _look_up(int(pid))
        else:
            watched.pop(int(pid), None)
    for leader, members in watched.items():
        _kill(leader, members)


if __name__ == "__main__":
    main()
