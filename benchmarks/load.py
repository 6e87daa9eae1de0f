"""How many tables one server process holds, each acting once a second.

    python -m benchmarks.load [--store postgres] [--tables 1000 2000] [--against 53f8e28]

A command's time runs from when it was due, not from when this generator got round to it, until
its sender has the reply and every seat that can see a change has the update. With `--against`,
that commit's server and this one take turns, so that both meet the machine's good and bad
moments. "Stolen" is processor time that a virtual machine's host gave to others.
"""

import argparse
import asyncio
import gc
import resource
import time
from contextlib import ExitStack
from random import Random
from statistics import mean, quantiles

import psutil
import uvloop

from benchmarks.rooms import Room
from benchmarks.servers import server_of

WARM_UP_S = 1
ROUNDS = 4
OPENED_AT_ONCE = 20
HEADINGS = "code     tables commands/s  p50 ms  p99 ms  max ms  RSS MB  server generator refused"


class Load:
    """One server's rooms, and what has been measured of them."""

    def __init__(self, name: str, url: str, pid: int) -> None:
        self.name, self.url, self.server = name, url, psutil.Process(pid)
        self.rooms: list[Room] = []
        self.times: list[float] = []
        self.rounds: list[tuple[float, ...]] = []
        self.rng = Random(0)

    async def open_rooms(self, tables: int) -> None:
        while left := tables - len(self.rooms):
            await asyncio.gather(*(self._open_room() for _ in range(min(left, OPENED_AT_ONCE))))

    async def _open_room(self) -> None:
        room = await asyncio.to_thread(Room, self.url)
        await room.sit_down()
        self.rooms.append(room)

    async def play_round(self, seconds: int) -> None:
        start, generator = time.perf_counter(), psutil.Process()
        self.server.cpu_percent(), generator.cpu_percent(), psutil.cpu_times_percent()
        await asyncio.gather(
            *(self._keep_acting(room, start + self.rng.random(), seconds) for room in self.rooms)
        )
        rate = len(self.rooms) * (WARM_UP_S + seconds) / (time.perf_counter() - start)
        stolen = getattr(psutil.cpu_times_percent(), "steal", 0)
        self.rounds.append((rate, self.server.cpu_percent(), generator.cpu_percent(), stolen))

    async def _keep_acting(self, room: Room, first: float, seconds: int) -> None:
        for second in range(WARM_UP_S + seconds):
            await asyncio.sleep(first + second - time.perf_counter())
            await room.act()
            if second >= WARM_UP_S:
                self.times.append(time.perf_counter() - first - second)

    def row(self) -> str:
        rate, server, generator, stolen = map(mean, zip(*self.rounds, strict=True))
        refused = sum(refusal is not None for room in self.rooms for _, refusal in room.replies)
        ms = quantiles([seconds * 1000 for seconds in self.times], n=100)
        return (
            f"{self.name:8} {len(self.rooms):6} {rate:10.0f} {ms[49]:7.1f} {ms[98]:7.1f} "
            f"{max(self.times) * 1000:7.1f} {self.server.memory_info().rss / 1e6:7.0f} "
            f"{server:6.0f}% {generator:8.0f}% {refused:7} {stolen:5.1f}%"
        )


async def measure(loads: list[Load], tables: int, seconds: int) -> None:
    gc.disable()  # this process's pauses are not the server's
    await asyncio.gather(*(load.open_rooms(tables) for load in loads))
    for number in range(ROUNDS):
        for load in reversed(loads) if number % 2 else loads:
            await load.play_round(max(1, seconds // ROUNDS))
    gc.enable()
    for load in loads:
        print(load.row(), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", metavar="COMMIT")
    parser.add_argument("--store", choices=["sqlite", "postgres"], default="sqlite")
    parser.add_argument("--tables", type=int, nargs="+", default=[1000])
    parser.add_argument("--seconds", type=int, default=40, help="measured, for each server")
    options = parser.parse_args()
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 65536), most_files))
    print(HEADINGS, "stolen")
    for tables in options.tables:
        with ExitStack() as servers:
            loads = [
                Load(commit or "now", *servers.enter_context(server_of(commit, options.store)))
                for commit in ([options.against, None] if options.against else [None])
            ]
            run = measure(loads, tables, options.seconds)
            uvloop.run(asyncio.wait_for(run, 6 * options.seconds + 300))


if __name__ == "__main__":
    main()
