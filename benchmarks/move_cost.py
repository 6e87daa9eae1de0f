"""Moves for a second of processor time: this code against an earlier commit, running at once.

    python -m benchmarks.move_cost [--against 53f8e28] [--store postgres] [--tables 300] [--rate 1]

Runs in turn differ by up to 40% on a shared machine, so both servers run together, each with its
own database and its own generator. Each table makes `--rate` moves a second, or with 0 as many as
it can. The time is the server process's, in the kernel too, and not PostgreSQL's.
"""

import argparse
import asyncio
import gc
import multiprocessing
import time
from concurrent.futures import ProcessPoolExecutor
from random import random

import psutil
import uvloop

from benchmarks.rooms import Room
from benchmarks.servers import LAST_RELEASE, server_of

WARM_UP_S = 3


async def keep_acting(room: Room, rate: float) -> None:
    due = time.monotonic() + random() / (rate or 1)
    while True:
        if rate:
            await asyncio.sleep(due - time.monotonic())
            due += 1 / rate
        await room.act()


async def measure(url: str, pid: int, options: argparse.Namespace, together) -> tuple[float, ...]:
    """Moves made, the server's seconds of processor time, and its memory in MB."""
    server, rooms = psutil.Process(pid), []
    for _ in range(options.tables):
        rooms.append(Room(url))
        await rooms[-1].sit_down()
    gc.disable()
    await asyncio.to_thread(together.wait)
    playing = [asyncio.create_task(keep_acting(room, options.rate)) for room in rooms]
    readings = []
    for wait in WARM_UP_S, options.seconds:
        await asyncio.sleep(wait)
        done = sum(refusal is None for room in rooms for _, refusal in room.replies)
        readings.append((done, sum(server.cpu_times()[:2])))
    for task in playing:
        task.cancel()
    (moves_before, time_before), (moves, seconds) = readings
    return moves - moves_before, seconds - time_before, server.memory_info().rss / 1e6


def generate(*arguments) -> tuple[float, ...]:
    return uvloop.run(asyncio.wait_for(measure(*arguments), arguments[2].seconds + 180))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", default=LAST_RELEASE)
    parser.add_argument("--store", choices=["sqlite", "postgres"], default="sqlite")
    parser.add_argument("--tables", type=int, default=300)
    parser.add_argument("--rate", type=float, default=0)
    parser.add_argument("--seconds", type=int, default=20)
    options = parser.parse_args()
    with (
        server_of(options.against, options.store) as before,
        server_of(None, options.store) as now,
        multiprocessing.Manager() as manager,
        ProcessPoolExecutor(2) as generators,
    ):
        together = manager.Barrier(2, timeout=120)
        runs = [generators.submit(generate, *each, options, together) for each in (before, now)]
        results = [run.result() for run in runs]
    print("           moves  CPU s  moves a CPU s  RSS MB")
    for name, (moves, seconds, memory) in zip((options.against, "now"), results, strict=True):
        print(f"{name:8} {moves:7} {seconds:6.1f} {moves / seconds:14.0f} {memory:7.0f}")
    (moves_before, time_before, _), (moves, seconds, _) = results
    print(f"{moves / seconds / (moves_before / time_before):.2f} times as many")


if __name__ == "__main__":
    main()
