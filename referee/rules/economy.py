"""What acts cost: actions, Bonus Actions, Reactions, attacks and limited uses."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from tablewright.referee.game import Game
from tablewright.referee.moment import Moment, Origin
from tablewright.referee.refusal import RefusalError
from tablewright.referee.rows import Change
from tablewright.referee.rules import hooks, stats
from tablewright.referee.schema.rule import Cost
from tablewright.referee.state import Creature

CHARGES = "charges"
ONE_ATTACK = "one attack"
_COST_NAMES = {
    "action": "action",
    "bonus": "Bonus Action",
    "reaction": "Reaction",
    "legendary": "Legendary Action",
}


class Payment(NamedTuple):
    """How an act is paid for, and the changes that pay it."""

    cost: Cost
    changes: tuple[Change, ...] = ()


FREE = Payment("free")


def slot(level: int) -> str:
    return f"slot {level}"


def maximum(game: Game, creature: Creature, name: str) -> int:
    resources = game.kit(creature).resources
    if name not in resources:
        return 0
    resource, origin = resources[name]
    return resource.uses.number(Moment(game, creature, creature, origin, origin.power))


def left(game: Game, creature: Creature, name: str, origin: Origin | None = None) -> int:
    if name == CHARGES:
        return (origin.item.charges or 0) if origin and origin.item else 0
    return creature.resources[name] if name in creature.resources else maximum(game, creature, name)


def set_left(creature: Creature, name: str, uses: int, origin: Origin | None = None) -> Change:
    if name == CHARGES and origin and origin.item:
        return origin.item.set(charges=uses)
    return creature.set(resources=creature.resources | {name: uses})


def require_uses(game: Game, creature: Creature, name: str, count: int, origin: Origin) -> None:
    has = left(game, creature, name, origin)
    if has < count:
        resource = game.kit(creature).resources.get(name)
        wait = "waiting for it to recharge" if resource and resource[0].recharge else "a rest"
        reason = f"{creature.name} has {has} of {name} left, and this takes {count}."
        raise RefusalError("no_uses", reason, f"something else, or {wait}.")


def spend(game: Game, creature: Creature, name: str, count: int, origin: Origin) -> None:
    uses = left(game, creature, name, origin) - count
    payload = {"actor": creature.name, "name": name, "left": uses}
    game.emit("spend", payload, set_left(creature, name, uses, origin))


def require_allowed(game: Game, creature: Creature, *what: str) -> None:
    if rule := stats.forbidding(game, creature, *what):
        code = "incapacitated" if rule == "Incapacitated" else "forbidden"
        reason = f"{creature.name} cannot do that ({rule})."
        raise RefusalError(code, reason, "something else.")


def _spent(creature: Creature, cost: str) -> RefusalError:
    reason = f"{creature.name} has no {_COST_NAMES[cost]} left for that."
    return RefusalError(f"no_{cost}", reason, "what is left of the turn, or end it.")


def payment(game: Game, creature: Creature, cost: Cost, name: str, kind: str = "other") -> Payment:
    """Refuses if it cannot be paid. A monster's Multiattack may hold actions and spells too."""
    turn = game.turn
    if cost == "free":
        return FREE
    if "forbid" in game.kit(creature).modifiers or game.zone_modifiers:
        require_allowed(game, creature, "action" if cost in ("attack", "legendary") else cost, kind)
        if cost == "attack":
            require_allowed(game, creature, "attack")
    if cost == "legendary":
        mark = f"{_COST_NAMES[cost]}: {creature.name}"
        if mark in turn.done:
            raise _spent(creature, cost)
        return Payment(cost, (turn.set(done=(*turn.done, mark)),))
    if cost == "reaction":
        if creature.reaction_used:
            raise _spent(creature, cost)
        return Payment(cost, (creature.set(reaction_used=True),))
    if turn.actor is None:
        return Payment(cost)  # Outside a fight, nobody counts actions.
    if cost == "bonus":
        if turn.bonus_used:
            raise _spent(creature, cost)
        return Payment(cost, (turn.set(bonus_used=True),))
    routines = game.sheet(creature).multiattack
    if cost == "attack" or any(_fits([name], routine) for routine in routines):
        if turn.attacks and _continues(game, creature, name):
            return Payment("attack", (turn.set(attacks=(*turn.attacks, name)),))
        return new_attack_action(game, creature, name)
    return _action(game, creature, kind, None)


def new_attack_action(game: Game, creature: Creature, first_attack: str) -> Payment:
    return _action(game, creature, "attack", first_attack)


def single_attack(game: Game, creature: Creature) -> Payment | None:
    """With an action that is good for one attack only, if there is one."""
    token = next((token for token in game.turn.actions if ONE_ATTACK in token), None)
    if token is None:
        return None
    require_allowed(game, creature, "action", "attack")
    return Payment("attack", (game.turn.set(actions=_without(game, token)),))


def pledge_to_attack(game: Game, creature: Creature) -> Payment:
    """An action that is either the Utilize action or, if an attack follows, the Attack action."""
    paid = payment(game, creature, "action", "Utilize", "utilize")
    token = _narrowest(game, creature, "utilize", attacking=False)
    if not _allows(token, "attack"):
        return paid
    pledged = (ONE_ATTACK,) if ONE_ATTACK in token else ("attack",)
    return Payment("action", (game.turn.set(actions=(*_without(game, token), pledged)),))


def _action(game: Game, creature: Creature, kind: str, attack: str | None) -> Payment:
    token = _narrowest(game, creature, kind, attacking=attack is not None)
    made = (attack,) if attack and ONE_ATTACK not in token else ()
    spent = game.turn.set(actions=_without(game, token), attacks=made)
    return Payment("attack" if attack else "action", (spent,))


def _narrowest(game: Game, creature: Creature, kind: str, *, attacking: bool) -> tuple[str, ...]:
    """The most limited action that will do. An attack prefers one that allows more attacks."""
    if game.turn.actions == ((),):  # The one action of a plain turn is good for anything.
        return ()
    fitting = [token for token in game.turn.actions if _allows(token, kind)]
    if not fitting:
        raise _spent(creature, "action")
    return max(fitting, key=lambda token: ((ONE_ATTACK in token) != attacking, len(token)))


def _without(game: Game, token: tuple[str, ...]) -> tuple[tuple[str, ...], ...]:
    rest = list(game.turn.actions)
    rest.remove(token)
    return tuple(rest)


def _allows(token: tuple[str, ...], kind: str) -> bool:
    if not token or token[0].startswith("not "):
        return f"not {kind}" not in token
    return kind in token or (kind == "attack" and ONE_ATTACK in token)


def _continues(game: Game, creature: Creature, name: str) -> bool:
    made = [*game.turn.attacks, name]
    routines = game.sheet(creature).multiattack
    return len(made) <= attacks_per_action(game, creature, name) or any(
        _fits(made, routine) for routine in routines
    )


def _fits(made: Sequence[str], places: Sequence[tuple[str, ...]]) -> bool:
    return not made or any(
        made[0] in place and _fits(made[1:], [*places[:i], *places[i + 1 :]])
        for i, place in enumerate(places)
    )


def attacks_per_action(game: Game, creature: Creature, next_attack: str = "") -> int:
    moment = Moment.of(game, creature, next_attack)
    return hooks.adjust(1, hooks.applying(moment, creature, "attacks_per_action"))


def attacks_left(game: Game, creature: Creature) -> int:
    """In an Attack action or a Multiattack that has begun."""
    made = game.turn.attacks
    if not made or game.turn.actor != creature.name:
        return 0
    lengths = [len(routine) for routine in game.sheet(creature).multiattack if _fits(made, routine)]
    return max(0, max([attacks_per_action(game, creature), *lengths]) - len(made))


def recharge(game: Game, creature: Creature) -> None:
    for name, (resource, _) in game.kit(creature).resources.items():
        if resource.recharge and not left(game, creature, name):
            face = game.dice.die(6, creature.name, "recharge")
            back = face >= resource.recharge
            changes = [set_left(creature, name, maximum(game, creature, name))] if back else []
            payload = {"actor": creature.name, "name": name, "d6": face, "back": back}
            game.emit("recharge", payload, *changes)
