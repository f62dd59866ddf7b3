"""A turn's plan: tried whole in rehearsal, then carried out act by act."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from tablewright.referee.game import Game
from tablewright.referee.moment import Flow, Prepared
from tablewright.referee.protocol import Act, Attack, Cast, Move, Proposal, Use
from tablewright.referee.refusal import RefusalError
from tablewright.referee.rules import actions, attacks, casting, movement, ready
from tablewright.referee.state import Creature


class Plan(NamedTuple):
    acts: Sequence[Act]
    quickly: bool  # What may be an action or a Bonus Action is taken as the latter if it can be.
    end_turn: bool = True
    dropped: str | None = None  # Why a menu's extra could not go with the rest.


def prepare(game: Game, actor: Creature, act: Act, *, quickly: bool = True) -> Prepared:
    if actor.status != "up":
        raise RefusalError("incapacitated", f"{actor.name} is {actor.status}.", "end the turn.")
    match act:
        case Move():
            return movement.prepare(game, actor, act)
        case Attack():
            return attacks.prepare(game, actor, act)
        case Cast():
            return casting.prepare(game, actor, act)
        case Use():
            return actions.prepare(game, actor, act, quickly=quickly)
    return ready.prepare(game, actor, act)


def rehearse(prepared: Prepared) -> None:
    for _ in prepared.run():
        raise AssertionError("a rehearsal asks nothing")


def check(game: Game, actor: Creature, acts: Sequence[Act], *, quickly: bool) -> None:
    with game.rehearsal():
        for place, act in enumerate(acts, 1):
            prepared = prepare(game, actor, act, quickly=quickly)
            if place < len(acts):
                rehearse(prepared)


def accept(game: Game, actor: Creature, proposal: Proposal) -> Plan:
    """Refuses the plan if no reading of it is legal. Nothing is changed either way."""
    whole = [*proposal.before, *proposal.acts, *proposal.after]
    readings = [whole] if len(whole) == len(proposal.acts) else [whole, proposal.acts]
    has_a_choice = "bonus_action" in game.kit(actor).modifiers
    refusals: dict[int, RefusalError] = {}
    for acts, quickly in product(readings, (True, False) if has_a_choice else (True,)):
        try:
            check(game, actor, acts, quickly=quickly)
        except RefusalError as refusal:
            refusals.setdefault(len(acts), refusal)
            continue
        dropped = None if acts is whole else refusals[len(whole)].reason
        return Plan(acts, quickly, proposal.end_turn or not acts, dropped)
    raise refusals[len(proposal.acts)]


def carry_out(game: Game, actor: Creature, plan: Plan) -> Flow[bool]:
    """Returns whether all of it happened. Each act is checked again, as the game has moved on."""
    if plan.dropped:
        game.emit("cut_short", {"actor": actor.name, "reason": plan.dropped, "extra": True})
    for act in plan.acts:
        try:
            yield from prepare(game, actor, act, quickly=plan.quickly).run()
        except RefusalError as refusal:
            game.emit("cut_short", {"actor": actor.name, "reason": refusal.reason, "extra": False})
            return False
    return True
