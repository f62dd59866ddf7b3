"""Worlds, adventures and names that depend on a seed alone."""

from tablewright.referee.generation.adventure import make_adventure
from tablewright.referee.generation.naming import character_name
from tablewright.referee.generation.templates import tables_digest
from tablewright.referee.generation.world import World, make_world

__all__ = ["World", "character_name", "make_adventure", "make_world", "tables_digest"]
