"""The DuckDB record of a run: its schema, its one writer, and its readers."""
