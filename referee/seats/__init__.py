"""What the referee does for seats beside running the game: tools, queries and memory."""
