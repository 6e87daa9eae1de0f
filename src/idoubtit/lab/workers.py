"""Playing batches of games in several processes, which end as soon as nobody wants more."""

import os
import signal
import sys
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import chain, islice
from multiprocessing import get_context
from multiprocessing.connection import Connection, wait
from threading import current_thread, main_thread
from typing import Any, NamedTuple, TypeVar, cast

from idoubtit.lab.isolation.watchdog import ProcessTree

Batch = TypeVar("Batch")
Result = TypeVar("Result")

_EXIT_WAIT_S = 3


class _Done(NamedTuple):
    """The end of a batch."""

    error: Exception | None = None


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def run_batches(
    play: Callable[[Batch], Generator[Result, None, None]], batches: Iterable[Batch], jobs: int
) -> Generator[Result, None, None]:
    """All that `play` yields for each batch, as it comes. One job runs in this process."""
    batches = iter(batches)
    first = list(islice(batches, jobs))
    if len(first) <= 1:
        for batch in chain(first, batches):
            yield from play(batch)
        return
    context, workers = get_context("spawn"), {}
    with ExitStack() as stack:
        for _ in first:
            ours, theirs = context.Pipe()
            stack.enter_context(ours)
            with theirs, _ignoring_ctrl_c():
                (worker := context.Process(target=_work, args=(play, theirs))).start()
                assert worker.pid
                stack.callback(worker.join)
                stack.callback(ProcessTree(worker.pid).kill)
                workers[ours] = worker
        yield from _share_out(list(workers), first, batches)
        for pipe in workers:  # which tells a worker to exit
            pipe.close()
        for worker in workers.values():
            worker.join(_EXIT_WAIT_S)


@contextmanager
def _ignoring_ctrl_c() -> Iterator[None]:
    """A process inherits this, so Ctrl-C cannot end it with a traceback while it starts."""
    with ExitStack() as stack:
        if current_thread() is main_thread():
            earlier = signal.signal(signal.SIGINT, signal.SIG_IGN)
            stack.callback(signal.signal, signal.SIGINT, earlier)
        yield


def _share_out(
    pipes: list[Connection], first: list[Batch], rest: Iterable[Batch]
) -> Generator[Any, None, None]:
    try:
        for pipe, batch in zip(pipes, first, strict=True):
            pipe.send(batch)
        while pipes:
            for pipe in cast(list[Connection], wait(pipes)):
                if not isinstance(result := pipe.recv(), _Done):
                    yield result
                elif result.error:
                    raise result.error
                elif following := list(islice(rest, 1)):
                    pipe.send(following[0])
                else:
                    pipes.remove(pipe)
    except (EOFError, ConnectionError):
        raise BrokenProcessPool("a process died while playing") from None


def _work(play: Callable[[Batch], Generator[Result, None, None]], pipe: Connection) -> None:
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # a bot's printing stays out of the results
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(KeyboardInterrupt, EOFError, ConnectionError):
        while True:
            batch = pipe.recv()
            try:
                with closing(play(batch)) as results:
                    for result in results:
                        pipe.send(result)
            except Exception as error:
                pipe.send(_Done(error))
            else:
                pipe.send(_Done())
