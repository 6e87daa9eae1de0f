"""One bot's process: lines in, a line out within a time limit, and nothing left when it stops.

The watchdog ends the bot and its children even if this process is killed. Pipes are read and
written by threads, since a bot can leave any of those calls waiting for ever.
"""

import codecs
import os
import re
import signal
import subprocess
import threading
from collections.abc import Mapping, Sequence
from contextlib import suppress
from io import BufferedReader
from queue import Empty, SimpleQueue
from subprocess import PIPE

from idoubtit.bots.bot import BotError
from idoubtit.lab.isolation.scripts import is_script
from idoubtit.lab.isolation.watchdog import ProcessTree

MAX_LINE_BYTES = 64 * 1024
MAX_PRINTED_BYTES = 2**20
"""What a bot may write to standard error in one game."""
MAX_SHOWN_BYTES = 100 * 1024

_EXIT_WAIT_S = 0.5
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_FLOOD = "a flood of output"


class TooSlow(BotError):
    """No answer came within the time limit."""


class Echo:
    """Copies the start of what a bot prints to standard error, however often it is restarted."""

    def __init__(self, name: str) -> None:
        self._name, self._room = name, MAX_SHOWN_BYTES
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self._in_a_line = False

    def show(self, printed: bytes) -> None:
        if self._room < 0:
            return
        text = self._decoder.decode(printed[: self._room]).replace("\r", "")
        self._room -= len(printed)
        if self._room < 0:
            text += f"\nThe rest of what {self._name} prints is not shown.\n"
        self._write(text)

    def end_line(self) -> None:
        """Leave a fresh line for whatever is said next."""
        if self._in_a_line:
            self._write("\n")

    def _write(self, text: str) -> None:
        if not text:
            return
        self._in_a_line = not text.endswith("\n")
        with suppress(OSError):  # not `sys.stderr`, whose lock a thread must not hold at exit
            os.write(2, _CONTROLS.sub("\ufffd", text).encode(errors="replace"))


class BotProcess:
    def __init__(
        self, command: Sequence[str], folder: str | None, variables: Mapping[str, str], echo: Echo
    ) -> None:
        """Start the process, in `folder` if one is given, or raise `BotError`."""
        self.printed = 0
        """Bytes written to standard error. Whoever starts a game sets it to 0."""
        self._questions: SimpleQueue[bytes | None] = SimpleQueue()
        self._answers: SimpleQueue[bytes | BotError] = SimpleQueue()
        self._stopping, self._stopped = threading.Lock(), False
        try:
            self._process = subprocess.Popen(
                command,
                stdin=PIPE,
                stdout=PIPE,
                stderr=PIPE,
                cwd=folder,
                env={**os.environ, **variables},
                process_group=0,
            )
        except OSError as error:
            cause = error.strerror
            if isinstance(error, FileNotFoundError) and is_script(command[0]):
                cause = "its #! line names a program that is not there"
            raise BotError("no process", f"could not be started: {cause}") from None
        self._tree = ProcessTree(self._process.pid)
        self._echoing = threading.Thread(target=self._copy_printing, args=[echo], daemon=True)
        self._echoing.start()
        threading.Thread(target=self._converse, daemon=True).start()

    def ask(self, lines: bytes, seconds: float) -> bytes:
        """Send `lines`, and return the line that answers them, or stop and raise `BotError`."""
        self._questions.put(lines)
        try:
            answer = self._answers.get(timeout=seconds)
        except Empty:
            answer = TooSlow(f"no answer in {seconds:g} s", f"gave no answer in {seconds:g} s")
            if self._process.poll() is not None:  # and a child of its own holds the pipe open
                answer = self._ending()
        if isinstance(answer, BotError):
            self.stop()
            raise answer
        return answer

    def stop(self, gently: bool = False) -> None:
        """End the process and all that it started. `gently` lets it see its input close first."""
        with self._stopping:
            if self._stopped:
                return
            self._stopped = True
            try:
                if gently:
                    self._tree.note_descendants()
                    self._questions.put(None)
                    self._echoing.join(_EXIT_WAIT_S)
            finally:
                self._tree.kill()
                self._questions.put(None)
            self._process.wait()
            self._echoing.join(_EXIT_WAIT_S)  # its last words may say why it failed

    def _converse(self) -> None:
        pipe_in, pipe_out = self._process.stdin, self._process.stdout
        assert pipe_in
        assert isinstance(pipe_out, BufferedReader)
        while (lines := self._questions.get()) is not None:
            with suppress(OSError):  # it has ended, which reading will find
                pipe_in.write(lines)
                pipe_in.flush()
            self._answers.put(self._read_answer(pipe_out))
        with suppress(OSError):
            pipe_in.close()
        self._process.wait()
        pipe_out.close()

    def _read_answer(self, pipe: BufferedReader) -> bytes | BotError:
        read = b""
        while b"\n" not in read.lstrip():
            if not (more := pipe.read1(MAX_LINE_BYTES)):
                return read.strip() or self._ending()
            read += more
            if len(read) > MAX_LINE_BYTES:
                limit = f"{MAX_LINE_BYTES >> 10} KB"
                return BotError(_FLOOD, f"flooded its output, with over {limit} for one answer")
        answer = read.strip().removeprefix(codecs.BOM_UTF8)
        if b"\n" in answer:
            start = answer[:60].decode(errors="replace")
            problem = f"flooded its output, with several lines for one answer: {start!r}"
            return BotError(_FLOOD, problem)
        return answer

    def _ending(self) -> BotError:
        """Why its output has closed."""
        try:
            status = self._process.wait(_EXIT_WAIT_S)
        except subprocess.TimeoutExpired:
            return BotError("its output closed", "closed its output")
        if status < 0:
            cause = f"signal {-status} ({signal.strsignal(-status)})"
            return BotError(cause, f"died of {cause}")
        return BotError(f"exit status {status}", f"exited with status {status}")

    def _copy_printing(self, echo: Echo) -> None:
        assert isinstance(self._process.stderr, BufferedReader)
        with self._process.stderr as pipe:
            while printed := pipe.read1(MAX_LINE_BYTES):
                echo.show(printed)
                self.printed += len(printed)
                if self.printed > MAX_PRINTED_BYTES:
                    limit = f"{MAX_PRINTED_BYTES >> 20} MB"
                    problem = f"flooded its output, printing over {limit} in one game"
                    self._answers.put(BotError(_FLOOD, problem))
                    break
        echo.end_line()
