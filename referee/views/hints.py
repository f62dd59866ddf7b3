"""What can move a fight on, from what the one who is asked can know."""

from __future__ import annotations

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


def melee_acts(game: Game, actor: Creature) -> list[Act]:
    """Closing with the nearest foe and striking it, or as much of that as would be accepted."""
    foe = _nearest_foe(game, actor)
    held = (strike for strike in strikes.of_creature(game, actor).values() if strike.reach_ft)
    if foe is None or (strike := next(held, None)) is None:
        return []
    move, attack = Move(toward=foe.name), Attack(target=foe.name, weapon=strike.name)
    ways: list[list[Act]] = [[move, attack], [attack], [move]]
    return next((acts for acts in ways if plans.is_legal(game, actor, acts)), [])


def _nearest_foe(game: Game, actor: Creature) -> Creature | None:
    found = (
        foe
        for foe in game.enemies(actor)
        if fight.is_fighting(game, foe) and senses.located(game, actor, foe)
    )
    return min(found, key=lambda foe: stats.distance_ft(actor, foe), default=None)
