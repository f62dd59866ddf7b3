"""The Ready action."""

from __future__ import annotations

from tablewright.referee.game import Game
from tablewright.referee.moment import Prepared
from tablewright.referee.protocol import Ready
from tablewright.referee.refusal import RefusalError
from tablewright.referee.state import Creature


def prepare(game: Game, actor: Creature, act: Ready) -> Prepared:
    raise RefusalError("not_supported", "The referee does not implement Ready.", "Dodge.")
