"""How large a run may be. Light to import, since the commands' help names these."""

MAX_TABLES = 1_000_000
MAX_STEPS = 10_000_000
MAX_SEED = 2**53 - 1
MAX_CONDITIONS = 200
MAX_SCENARIOS = 100
