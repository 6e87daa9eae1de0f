"""How long people wait for cards after Play now, when many arrive on loopback.

Each scripted arrival plays at the real pace for a random time, and then leaves or just vanishes.
"""

import argparse
import asyncio
import secrets
import statistics
import sys
import time
from contextlib import ExitStack, suppress
from random import Random

import httpx
import msgspec
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

from benchmarks.rooms import NO_LIMITS, new_database
from tests.devices import choose
from tests.serving import Server

LONGEST_WAIT_S = 21
_GIVE_UP_S = 40


class SentAway(Exception):
    """The table said goodbye. Before the deal, that fails the run."""


async def _next_game(socket: ClientConnection) -> dict:
    while True:
        received = msgspec.json.decode(await socket.recv())
        if received["type"] == "goodbye":
            raise SentAway(received["reason"])
        if game := received.get("game"):
            return game


async def _send(socket: ClientConnection, command: dict) -> None:
    sent = {"type": "command", "id": secrets.token_hex(8), "command": command}
    await socket.send(msgspec.json.encode(sent))


async def visit(web: httpx.AsyncClient, url: str, at_s: float, rng: Random) -> float:
    """Arrive `at_s` from now, and return the seconds from the request to holding cards."""
    await asyncio.sleep(at_s)
    began = time.monotonic()
    asked = {"browser": secrets.token_hex(24), "game": rng.choice(["classic", "lives"])}
    ticket = (await web.post(f"{url}/api/play-now", json=asked)).raise_for_status().json()
    address = f"{url.replace('http', 'ws')}/api/tables/{ticket['code']}/socket"
    async with connect(address, proxy=None, ping_interval=None) as socket:
        await socket.send(msgspec.json.encode({"type": "hello", "token": ticket["token"]}))
        async with asyncio.timeout(_GIVE_UP_S):
            while not (await _next_game(socket))["hand"]:
                pass
        waited = time.monotonic() - began
        with suppress(TimeoutError, ConnectionClosed, SentAway):
            async with asyncio.timeout(rng.uniform(5, 30)):
                while True:
                    if (game := await _next_game(socket))["to_act"]:
                        await asyncio.sleep(rng.uniform(0.3, 1))
                        await _send(socket, choose(game))
        if rng.random() < 0.5:
            with suppress(ConnectionClosed):
                await _send(socket, {"type": "leave"})
    return waited


async def crowd(urls: list[str], arrivals: int, seconds: float) -> list[float]:
    rng = Random(1)
    async with httpx.AsyncClient(timeout=_GIVE_UP_S, trust_env=False) as web:
        visits = (
            visit(web, rng.choice(urls), rng.uniform(0, seconds), Random(number))
            for number in range(arrivals)
        )
        return await asyncio.gather(*visits)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--arrivals", type=int, default=500)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--store", choices=["sqlite", "postgres"], default="sqlite")
    parser.add_argument("--processes", type=int, default=1)
    asked = parser.parse_args()
    with new_database(asked.store) as (folder, database), ExitStack() as running:
        settings = {"database": database, "tempo": 1, "seed": None, "limits": NO_LIMITS}
        urls = [
            running.enter_context(Server(folder, **settings)).url for _ in range(asked.processes)
        ]
        waits = asyncio.run(crowd(urls, asked.arrivals, asked.seconds))
    median, longest = statistics.median(waits), max(waits)
    print(f"{len(waits)} dealt in: median wait {median:.2f} s, longest {longest:.2f} s")
    if longest > LONGEST_WAIT_S:
        sys.exit(f"That is over {LONGEST_WAIT_S} s")


if __name__ == "__main__":
    main()
