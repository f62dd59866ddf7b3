"""What a seat meant by an act that it put in the wrong form, which breaks no rule of the game."""

from __future__ import annotations

from collections.abc import Sequence

from tablewright.referee.game import Game
from tablewright.referee.protocol import Act, Attack, Cast, Use
from tablewright.referee.refusal import RefusalError, match, spelling
from tablewright.referee.rules import stats, strikes, targeting
from tablewright.referee.state import Creature

_HEADINGS = ("attack", "attackaction", "multiattack", "extraattack")


def without_headings(acts: Sequence[Act]) -> list[Act]:
    """Leaves out a "Multiattack" or the like that only announces the attacks after it."""
    if not any(map(_is_heading, acts)):
        return list(acts)
    return [
        act
        for place, act in enumerate(acts, 1)
        if not (_is_heading(act) and any(isinstance(later, Attack) for later in acts[place:]))
    ]


def _is_heading(act: Act) -> bool:
    return act.do == "use" and spelling(act.name) in _HEADINGS


def reworded(game: Game, actor: Creature, act: Act, refusal: RefusalError) -> Act | None:
    """The form in which a refused act may have been meant, if there is one."""
    if refusal.code == "out_of_range" and isinstance(act, Use) and spelling(act.name) == "help":
        return _as_assist(game, actor, act)
    if refusal.code != "unknown_name":
        return None
    if isinstance(act, Attack):
        return _attack_reworded(game, actor, act)
    return _use_reworded(game, actor, act) if isinstance(act, Use) else None


def _as_assist(game: Game, actor: Creature, act: Use) -> Act | None:
    """Help with an ally's check carries farther than Help with an attack or a wound."""
    helped = [targeting.creature_named(game, name) for name in act.targets]
    assisted = all(one.side == actor.side and stats.alert(one) for one in helped)
    return act.model_copy(update={"name": "Assist"}) if assisted else None


def _use_reworded(game: Game, actor: Creature, act: Use) -> Act | None:
    kit = game.kit(actor)
    if _is_heading(act):
        reason = f"{act.name} is played one attack at a time."
        raise RefusalError("not_supported", reason, "an `attack` act for each attack.")
    if match(act.name, kit.actions):
        return None
    if len(act.targets) == 1 and (weapon := match(act.name, strikes.of_creature(game, actor))):
        return Attack(target=act.targets[0], weapon=weapon, at=act.at)
    if spell := match(act.name, kit.spells):
        return Cast(spell=spell, targets=act.targets, at=act.at, choice=act.choice)
    if any(spelling(name) == spelling(act.name) for name in kit.traits if name):
        reason = f"{act.name} is not an act of its own. Its rules apply by themselves."
        raise RefusalError("not_supported", reason, "leave it out.")
    return None


def _attack_reworded(game: Game, actor: Creature, act: Attack) -> Act | None:
    kit = game.kit(actor)
    if match(act.weapon, strikes.of_creature(game, actor)):
        return None
    aimed = [name for name, (action, _) in kit.actions.items() if action.targets and action.hostile]
    if name := match(act.weapon, aimed):
        return Use(name=name, targets=[act.target])
    spells = [name for name in kit.spells if game.rulebook.spells[name].hostile]
    if spell := match(act.weapon, spells):
        return Cast(spell=spell, targets=[act.target], at=act.at, knock_out=act.knock_out)
    return None
