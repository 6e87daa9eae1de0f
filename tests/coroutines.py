"""Runs a coroutine from a test, whichever tests this process has run before."""

import asyncio
from concurrent.futures import ThreadPoolExecutor


def run_to_end(coroutine):
    """Like `asyncio.run`, but in another thread: Playwright keeps a loop running in this one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()
