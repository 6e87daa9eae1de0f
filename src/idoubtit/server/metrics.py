"""What `/metrics` reports. Nothing here names a table or a player."""

from prometheus_client import Counter, Gauge, Histogram

TABLES = Gauge("idoubtit_tables_loaded", "Tables in this process's memory")
SOCKETS = Gauge("idoubtit_sockets_open", "Open sockets")
ENTRIES = Counter("idoubtit_log_entries", "Log entries that this process stored")
RACES = Counter("idoubtit_log_races", "Entries that another process stored first")
GAMES = Counter("idoubtit_games_finished", "Games played to the end")
STORE_FAILURES = Counter("idoubtit_store_failures", "Times the store held a table up")
LIMITED = Counter("idoubtit_limited", "Refusals for passing a limit", ["limit"])
COMMAND_SECONDS = Histogram(
    "idoubtit_command_seconds",
    "From reading a command to queueing its reply",
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5),
)
