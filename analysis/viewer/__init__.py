"""The replay viewer: one static page, and a script file of data for each table."""
