"""What can move a fight on, from what the one who is asked can know."""

from __future__ import annotations

from collections.abc import Sequence

from tablewright.referee.asks import Ask
from tablewright.referee.game import Game
from tablewright.referee.protocol import Act, Attack, Move
from tablewright.referee.refusal import listed
from tablewright.referee.rules import fight, plans, senses, stats, strikes
from tablewright.referee.state import Creature


def usual_hints(game: Game, ask: Ask) -> list[str]:
    actor = ask.actor
    if actor is None:
        return ["Tell it, and leave the rest to the players."]
    if ask.kind == "reaction":
        open_to_it = (one.name for one in ask.menu().options if one.acts) if ask.menu else ()
        return [f"React with {listed(dict.fromkeys(open_to_it))}, or decline and let it happen."]
    hints = [
        f"{ally.name} is dying: healing or first aid would help."
        for ally in game.allies(actor)
        if ally.status == "dying"
    ]
    nearest = _nearest_foe(game, actor)
    if nearest is None:
        return [*hints, "No foe can be found from here: move, or use Search."]
    away_ft = stats.distance_ft(actor, nearest)
    return [*hints, f"Beat the foes. {nearest.name} is nearest, {away_ft} ft away."]


def acts_against_nearest(game: Game, actor: Creature) -> list[Act]:
    """A legal blow, or else a shot, or else a move. A small model copies it, so none is idle."""
    foe = _nearest_foe(game, actor)
    if foe is None:
        return []
    held = strikes.of_creature(game, actor).values()
    blow = [Attack(target=foe.name, weapon=one.name) for one in held if one.reach_ft][:1]
    shots = [Attack(target=foe.name, weapon=one.name) for one in held if one.range_ft]
    move = Move(toward=foe.name)
    ways: list[Sequence[Act]] = [blow, [move, *blow]] if blow else []
    ways += ([shot] for shot in shots)
    if attack := next((acts for acts in ways if plans.is_legal(game, actor, acts)), None):
        return list(attack)
    may_move = plans.is_legal(game, actor, [move])
    return [move] if may_move and plans.prepare(game, actor, move).ends_at != actor.at else []


def _nearest_foe(game: Game, actor: Creature) -> Creature | None:
    found = (
        foe
        for foe in game.enemies(actor)
        if fight.is_fighting(game, foe) and senses.located(game, actor, foe)
    )
    return min(found, key=lambda foe: stats.distance_ft(actor, foe), default=None)
