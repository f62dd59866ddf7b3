"""A stopped run as files for other programs: its tables and views, a query, or chat examples."""
