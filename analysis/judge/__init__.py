"""Has models rate how much fun a game was, and tests whether they can."""
