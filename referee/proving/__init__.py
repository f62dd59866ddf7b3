"""Checking a storyline: its names, characters and fights, and proof that it can be finished."""
