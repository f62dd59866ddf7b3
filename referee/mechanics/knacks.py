"""Steps and tests that bend a roll, an attack or a turn to a character's training."""

from __future__ import annotations

from typing import Any, Literal

from tablewright.referee.dice import Amount
from tablewright.referee.moment import Flow, Moment
from tablewright.referee.rules import economy, effects, hands, hooks, movement, roster, steps
from tablewright.referee.schema.formula import Formula, quantity
from tablewright.referee.schema.rule import Lasting, Modifier, Step, Steps
from tablewright.referee.schema.terms import Size, Some
from tablewright.referee.schema.when import creature_test, moment_test
from tablewright.referee.state import Creature

_STILL = Lasting(
    until="turn_end", quiet=True, modifiers=(Modifier(on=("speed",), at_most=Formula("0")),)
)


class RerollD20(Step, keys=("reroll_d20",)):
    """In a window that a D20 Test opened. Of two dice, it is the lower."""

    reroll_d20: Literal[True]

    def run(self, moment: Moment) -> None:
        test, name = moment.test, moment.power.name
        if test and test.d20s:
            old, new = min(test.d20s), moment.game.dice.die(20, test.roller.name, name)
            test.d20s[test.d20s.index(old)] = new
            test.d20 = max(test.d20s) if test.edge > 0 else min(test.d20s)
            words = f"{name} turns the roll of {old} into {new}."
            moment.game.emit("rule", {"actor": moment.me.name, "text": words})

    def foresee(self, moment: Moment, outlook: dict[str, Any]) -> None:
        outlook["helps"] = True


class SwapInitiative(Step, keys=("swap_initiative",)):
    swap_initiative: Literal[True]

    def run(self, moment: Moment) -> None:
        me, ally = moment.me, moment.target
        words = f"{me.name} and {ally.name} swap Initiative."
        changes = me.set(initiative=ally.initiative), ally.set(initiative=me.initiative)
        moment.game.emit("rule", {"actor": me.name, "text": words}, *changes)
        if moment.game.scene.order:
            roster.arrange(moment.game)


class NoteOnAttack(Step, keys=("note",)):
    """For the test `noted`, in later rules of the same attack."""

    note: str

    def run(self, moment: Moment) -> None:
        if moment.swing:
            moment.swing.notes = (*moment.swing.notes, self.note)


@moment_test("noted")
def is_noted(moment: Moment, value: Some[str]) -> bool:
    return moment.swing is not None and not set(value).isdisjoint(moment.swing.notes)


class ForgoDie(Step, keys=("forgo_d",)):
    """In a `hit` window: one die of this size, of those added to the weapon's own damage."""

    forgo_d: int

    def run(self, moment: Moment) -> None:
        pool = (moment.swing.pool if moment.swing else None) or []
        for place, (amount, kind) in enumerate(pool[1:], 1):
            if kind == pool[0][1] and [sides for _, sides in amount.dice] == [self.forgo_d]:
                pool[place] = Amount(((amount.dice[0][0] - 1, self.forgo_d),), amount.flat), kind
                return

    def foresee(self, moment: Moment, outlook: dict[str, Any]) -> None:
        outlook["hinders"] = True  # A die is given up only for some rider.


class InKind(Step, keys=("in_kind",)):
    """In a window that damage opened: steps whose `type: choice` is the type of that damage."""

    in_kind: Steps

    def run(self, moment: Moment) -> Flow[None]:
        kind = next(iter(moment.harm.parts), None) if moment.harm else None
        origin = moment.origin._replace(power=moment.power._replace(choice=kind))
        yield from steps.run(moment.but(origin=origin), self.in_kind)

    def branches(self) -> tuple[Step, ...]:
        return self.in_kind


class StayPut(Step, keys=("stay_put",)):
    """Its Speed is 0 for the rest of the turn."""

    stay_put: Literal[True]

    rehearsed = True

    def run(self, moment: Moment) -> Flow[None]:
        yield from effects.start(moment, moment.target, _STILL)

    def foresee(self, moment: Moment, outlook: dict[str, Any]) -> None:
        outlook["ends_at"] = moment.target.at


class AsAction(Step, keys=("as_action",)):
    """What one of its own actions does, such as Dodge, at no further cost."""

    as_action: str

    rehearsed = True

    def _steps(self, moment: Moment) -> tuple[Step, ...]:
        found = moment.game.kit(moment.me).actions.get(self.as_action)
        return found[0].steps if found else ()

    def run(self, moment: Moment) -> Flow[None]:
        yield from steps.run(moment, self._steps(moment))

    def foresee(self, moment: Moment, outlook: dict[str, Any]) -> None:
        steps.foresee(moment, self._steps(moment), outlook)


@moment_test("versatile")
def is_versatile(moment: Moment, value: bool) -> bool:
    weapon = moment.swing.strike.weapon if moment.swing else None
    return bool(weapon and weapon.versatile) == value


@creature_test("room_to_be")
def has_room_to_be(moment: Moment, creature: Creature, value: Size) -> bool:
    """There is a free space of that size that holds the one it is in."""
    game, squares = moment.game, roster.squares_of(value)
    covering = game.board.near(creature.at, creature.squares, 0, squares)
    return movement.nearest_free(game, creature, creature.at, covering, squares) is not None


@creature_test("only_monk_weapons")
def holds_only_monk_weapons(moment: Moment, creature: Creature, value: bool) -> bool:
    weapons = (gear.weapon for _, gear in hands.held(moment.game, creature) if gear.weapon)
    return value == all(
        not one.ranged and (one.category == "simple" or "light" in one.properties)
        for one in weapons
    )


@creature_test("short_of")
def is_short_of(moment: Moment, creature: Creature, value: str) -> bool:
    """It has spent some of this resource."""
    return economy.left(moment.game, creature, value) < economy.maximum(
        moment.game, creature, value
    )


@quantity("own_speed")
def own_speed(moment: Moment, creature: Creature) -> int:
    """Its Speed before what changes all of its speeds: the base for one "equal to its Speed"."""
    applied = hooks.standing(moment.game, creature, "base_speed", ("walk",))
    return hooks.adjust(moment.game.sheet(creature).speed_ft.get("walk", 0), applied)
