"""The cost of a move as one game grows very long: every play is a bluff, and is called.

python -m benchmarks.long_game
"""

import time
from statistics import median

import psutil
import uvloop

from benchmarks.rooms import Room, own_server

STRETCHES, TURNS_EACH = 5, 2000


def endlessly(game: dict) -> dict:
    if game["phase"] == "window":
        return {"type": "call", "play": game["play"]}
    cards = game["hand"]["cards"]
    bluff = [cards[0], cards[-1]]
    return {"type": "play", "play": game["play"], "cards": bluff, "rank": game["ranks"][0]}


async def measure(url: str, server: psutil.Process) -> None:
    room = Room(url)
    await room.sit_down()
    print(" turns  median ms a move  server CPU ms a move  memory added, bytes a move")
    for stretch in range(1, STRETCHES + 1):
        times, memory, cpu = [], server.memory_info().rss, sum(server.cpu_times()[:2])
        for _ in range(2 * TURNS_EACH):
            start = time.perf_counter()
            await room.act(endlessly)
            times.append(time.perf_counter() - start)
        cpu = (sum(server.cpu_times()[:2]) - cpu) / len(times)
        memory = (server.memory_info().rss - memory) / len(times)
        turns, wait = stretch * TURNS_EACH, median(times)
        print(f"{turns:6} {wait * 1000:17.2f} {cpu * 1000:21.2f} {memory:27.0f}")


if __name__ == "__main__":
    with own_server("sqlite") as (server, _):
        uvloop.run(measure(server.url, psutil.Process(server.process.pid)))
