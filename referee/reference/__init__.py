"""The rulebook in words, for `tablewright lookup`."""
