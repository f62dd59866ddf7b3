"""What the creature that is to act has, and has left."""

from __future__ import annotations

from tablewright.referee.game import Game, settled
from tablewright.referee.menus import aims
from tablewright.referee.moment import Moment, Strike, Swing
from tablewright.referee.protocol import OwnSheet
from tablewright.referee.rules import (
    casting,
    economy,
    effects,
    hands,
    hooks,
    paths,
    stats,
    steps,
    strikes,
    targeting,
)
from tablewright.referee.schema.rule import Action
from tablewright.referee.state import Creature

MAX_CHOICES = 8
_COSTS = {"bonus": "Bonus Action", "attack": "one attack", "free": "no action"}


def own_sheet(game: Game, actor: Creature, *, whole: bool = False) -> OwnSheet:
    """In a fight, what is too slow for one is left out, unless it is to be `whole`."""
    turn = game.turn
    is_own_turn, alert = turn.actor == actor.name, stats.alert(actor)
    held = effects.concentration(game, actor)
    at_leisure = whole or turn.actor is None
    return OwnSheet(
        armor_class=stats.armor_class(Moment.of(game, actor), actor),
        movement_left_ft=paths.most_left_ft(game, actor) if is_own_turn else 0,
        has_action=is_own_turn and alert and bool(turn.actions),
        has_bonus_action=is_own_turn and alert and not turn.bonus_used,
        attacks_left=economy.attacks_left(game, actor),
        weapons=weapons(game, actor),
        spells=spells(game, actor, at_leisure),
        actions=actions(game, actor, at_leisure),
        attack_action=attack_action(game, actor),
        has_several_attacks=has_several_attacks(game, actor),
        resources=resources(game, actor),
        concentrating_on=held.about if held else None,
    )


def resources(game: Game, actor: Creature) -> dict[str, int]:
    kit = game.kit(actor)
    left = {name: economy.left(game, actor, name) for name in kit.resources}
    for item, gear in kit.items:
        if gear.consumable or item.charges is not None or "ammunition" in gear.tags:
            count = item.quantity if item.charges is None else item.charges
            left[item.name] = left.get(item.name, 0) + count
    return left


def weapons(game: Game, actor: Creature) -> list[str]:
    free_hands = hands.free_hands(game, actor)
    return [
        # What any other step of a hit would do may hang on the state.
        _weapon(game, actor, strike)
        if strike.stat and not all(step.pooled for step in strike.stat.hit)
        else _plain_weapon(game, actor, name, free_hands)
        for name, strike in strikes.of_creature(game, actor).items()
    ]


@settled
def _plain_weapon(game: Game, actor: Creature, name: str, _free_hands: int) -> str:
    return _weapon(game, actor, strikes.of_creature(game, actor)[name])


@settled
def spells(game: Game, actor: Creature, at_leisure: bool) -> list[str]:
    return [
        _spell(game, actor, name)
        for name in game.kit(actor).spells
        if at_leisure or casting.is_quick(game, actor, game.rulebook.spells[name])
    ]


@settled
def _spell(game: Game, actor: Creature, name: str) -> str:
    spell = game.rulebook.spells[name]
    return _action(game, actor, spell, f"level {spell.level}" if spell.level else "cantrip")


@settled
def actions(game: Game, actor: Creature, at_leisure: bool) -> list[str]:
    return [
        _feature(game, actor, name)
        for name, (action, _) in game.kit(actor).actions.items()
        if at_leisure or not action.takes
    ]


@settled
def _feature(game: Game, actor: Creature, name: str) -> str:
    return _action(game, actor, game.kit(actor).actions[name][0])


@settled
def attack_action(game: Game, actor: Creature) -> str:
    routines = game.sheet(actor).multiattack
    if routines:
        ways = (" + ".join(" or ".join(place) for place in routine) for routine in routines)
        return f"Multiattack: {'; or '.join(ways)}"
    count = economy.attacks_per_action(game, actor)
    return "1 attack" if count == 1 else f"{count} attacks"


@settled
def has_several_attacks(game: Game, actor: Creature) -> bool:
    return bool(game.sheet(actor).multiattack) or economy.attacks_per_action(game, actor) > 1


def _weapon(game: Game, actor: Creature, strike: Strike) -> str:
    swing = Swing(strike, actor, actor, strike.reach_ft is not None, 0)
    moment = strikes.moment_of(game, swing)
    parts = [f"{strikes.bonus(moment, swing):+}"]
    parts += [f"{amount} {kind}" for amount, kind in strikes.own_damage(moment, swing)]
    if strike.stat:
        outlook = steps.blank_outlook()
        steps.foresee(moment, (step for step in strike.stat.hit if not step.when), outlook)
        parts.append(f"about {int(outlook['damage'])} damage")
    if strike.reach_ft:
        parts.append(f"reach {strike.reach_ft} ft")
    if strike.range_ft:
        parts.append(f"range {'/'.join(map(str, strike.range_ft))} ft")
    return f"{strike.name} ({', '.join(parts)})"


def _action(game: Game, actor: Creature, action: Action, *first: str) -> str:
    parts = [*first, _COSTS.get(action.cost, action.cost)]
    if action.cost == "action" and hooks.standing(game, actor, "bonus_action", (action.name,)):
        parts[-1] = "action or Bonus Action"
    if action.open_ended:
        return f"{action.name} ({', '.join(parts)}, the DM rules on it)"
    if action.trigger:
        parts.append("only when asked")
    if action.range_ft or action.area:
        moment = aims.sketch(game, actor, action, None, None, None)
        if action.range_ft:
            parts.append(f"{targeting.range_ft(moment, action)} ft")
        if action.area:
            parts.append(f"{action.area.size_ft.number(moment)} ft {action.area.shape}")
    if action.choices or action.open_choice:
        choices = action.choices[:MAX_CHOICES] + ("...",) * (len(action.choices) > MAX_CHOICES)
        parts.append(f"choice: {' or '.join(choices) or action.open_choice}")
    if action.concentration:
        parts.append("concentration")
    return f"{action.name} ({', '.join(parts)})"
