"""Luck and timing: a die that picks what happens, a save made by fiat, and when it is."""

from __future__ import annotations

from typing import Any, Literal

from pydantic import Field

from tablewright.referee.moment import Flow, Moment
from tablewright.referee.rules import stats, steps
from tablewright.referee.schema.rule import Step, Steps
from tablewright.referee.schema.when import moment_test


class RollOnTable(Step, keys=("roll_on_d",)):
    """Each row is keyed by the lowest face that gives it. Below the first, nothing happens."""

    roll_on_d: int = Field(ge=2, le=100)
    rows: dict[int, Steps]

    def run(self, moment: Moment) -> Flow[None]:
        game, name, roller = moment.game, moment.power.name, moment.target.name
        face = game.dice.die(self.roll_on_d, roller, name)
        words = f"{roller} rolls {face} on a d{self.roll_on_d} for {name}."
        game.emit("table_roll", {"actor": roller, "face": face, "text": words})
        if reached := [lowest for lowest in self.rows if lowest <= face]:
            yield from steps.run(moment, self.rows[max(reached)])


class Succeed(Step, keys=("succeed_instead",)):
    """In a `test_failing` window."""

    succeed_instead: Literal[True]

    def run(self, moment: Moment) -> None:
        if moment.test:
            moment.test.forced = True

    def foresee(self, moment: Moment, outlook: dict[str, Any]) -> None:
        outlook["helps"] = True


@moment_test("friend_rolls_within_ft")
def is_roller_within(moment: Moment, value: int) -> bool:
    """Whoever makes this D20 Test is `me`, or an ally this close."""
    me, roller = moment.me, moment.test.roller if moment.test else None
    return roller is not None and roller.side == me.side and stats.distance_ft(me, roller) <= value


@moment_test("round")
def is_round(moment: Moment, value: int) -> bool:
    return moment.game.scene.round == value


@moment_test("last_turn")
def is_last_turn(moment: Moment, value: bool) -> bool:
    """This is the turn with which this rule's effect runs out."""
    effect, turn = moment.origin.effect, moment.game.turn
    ends_on = effect.ends_on if effect else None
    return bool(ends_on and ends_on[0] == turn.actor and ends_on[2] <= turn.number) == value
