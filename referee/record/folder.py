"""The files in a run's folder."""

DATABASE_FILE = "run.duckdb"
# Present while a run is going: the loopback port and the key for read-only queries.
LIVE_FILE = "live.json"
