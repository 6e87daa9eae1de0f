import os

import pytest

from tests.postgres import Postgres, find_postgres
from tests.serving import Server

HANDS = ["AS AH 4C 5C 9D KD", "2S 2H 5D 8C QD", "3S 3H 6C 7C JD"]


def need(program, found):
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not installed")
    return found


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for the tests that do it no harm. Three seats get short hands, seat 0 first."""
    limits = {"table_rate": [999, 99], "message_rate": [9999, 9999]}
    with Server(tmp_path_factory.mktemp("server"), tempo=0, hands=HANDS, limits=limits) as server:
        yield server


@pytest.fixture(scope="session")
def postgres():
    with Postgres(need("PostgreSQL", find_postgres())) as postgres:
        yield postgres


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, tmp_path):
    if request.param == "sqlite":
        return str(tmp_path / "cheat.db")
    return request.getfixturevalue("postgres").new_database()
