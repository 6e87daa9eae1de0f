"""The schema, as the steps that build it. A released step is never edited: add another."""

from typing import Literal

Dialect = Literal["sqlite", "postgres"]

_ONLY: dict[str, Dialect] = {"-- sqlite": "sqlite", "-- postgres": "postgres"}

MIGRATIONS: list[list[str]] = [
    [
        "CREATE TABLE tables (code TEXT PRIMARY KEY, opened_at BIGINT NOT NULL)",
        "CREATE INDEX tables_by_age ON tables (opened_at)",
        """CREATE TABLE entries (
            code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
            number INTEGER NOT NULL,
            stored_at BIGINT NOT NULL,
            body TEXT NOT NULL,
            PRIMARY KEY (code, number)
        )""",
        "CREATE TABLE records (id TEXT PRIMARY KEY, stored_at BIGINT NOT NULL, body TEXT NOT NULL)",
        "CREATE INDEX records_by_age ON records (stored_at)",
        """-- postgres
        CREATE FUNCTION announce_entries() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
            PERFORM pg_notify('idoubtit', string_agg(code || ':' || number, ' ')) FROM added;
            RETURN NULL;
        END $$""",
        """-- postgres
        CREATE TRIGGER announce AFTER INSERT ON entries REFERENCING NEW TABLE AS added
            FOR EACH STATEMENT EXECUTE FUNCTION announce_entries()""",
    ],
    [],  # logs may now hold kinds of fact that the first release cannot read
    [  # logs may now hold facts and messages that the second release cannot read
        "CREATE TABLE expired (name TEXT PRIMARY KEY)",  # of deleted tables and records
        "CREATE TABLE unlimited_use (ended_at BIGINT NOT NULL)",  # see `SqlStore.note_start`
        "INSERT INTO unlimited_use VALUES (-1)",
        """CREATE TABLE table_lists (
            name TEXT NOT NULL,
            number BIGINT NOT NULL,
            code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
            PRIMARY KEY (name, number)
        )""",
        "CREATE INDEX table_lists_by_code ON table_lists (code)",
    ],
]


def statements(step: list[str], dialect: Dialect) -> list[str]:
    """A step's statements for one database. A first line such as `-- postgres` limits one."""
    return [sql for sql in step if _ONLY.get(sql.partition("\n")[0], dialect) == dialect]
