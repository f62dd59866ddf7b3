"""The table loop, parallel runs and the commands."""
