"""A turn's plan: tried whole in rehearsal, then carried out act by act."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from types import MappingProxyType
from typing import NamedTuple

from tablewright.referee.asks import Flow
from tablewright.referee.game import Game, Memory
from tablewright.referee.moment import Prepared
from tablewright.referee.protocol import Act, Attack, Proposal, Use
from tablewright.referee.refusal import RefusalError
from tablewright.referee.rules import actions, attacks, casting, luck, movement, phrasing, ready
from tablewright.referee.state import Creature


class Plan(NamedTuple):
    """Acts, and one reading of how they are paid for."""

    acts: Sequence[Act]
    quickly: bool  # What may be an action or a Bonus Action is taken as the latter if it can be.
    end_turn: bool = True
    dropped: str | None = None  # Why a menu's extra could not go with the rest.
    spare_at: int | None = None  # The place of an attack that is no part of the Attack action.
    # By place: acts as they were prepared in rehearsal, each with the memory of the state then.
    tried: Mapping[int, tuple[Memory, Prepared]] = MappingProxyType({})


class _Failure(NamedTuple):
    plan: Plan
    place: int
    refusal: RefusalError


def prepare(
    game: Game, actor: Creature, act: Act, *, quickly: bool = True, spare: bool = False
) -> Prepared:
    """A `spare` attack leaves the action and its attacks alone, if anything else can pay for it."""
    if actor.status != "up":
        raise RefusalError("incapacitated", f"{actor.name} is {actor.status}.", "end the turn.")
    try:
        return _prepare_as_put(game, actor, act, quickly=quickly, spare=spare)
    except RefusalError as refusal:
        meant = phrasing.reworded(game, actor, act, refusal)
        if meant is None:
            raise
    return _prepare_as_put(game, actor, meant, quickly=quickly, spare=spare)


def _prepare_as_put(
    game: Game, actor: Creature, act: Act, *, quickly: bool, spare: bool
) -> Prepared:
    if act.do == "move":
        return movement.prepare(game, actor, act)
    if act.do == "attack":
        return attacks.prepare(game, actor, act, spare=spare)
    if act.do == "cast":
        return casting.prepare(game, actor, act)
    if act.do == "use":
        return actions.prepare(game, actor, act, quickly=quickly, spare=spare)
    return ready.prepare(game, actor, act)


def _prepare_at(game: Game, actor: Creature, plan: Plan, place: int) -> Prepared:
    spare = place == plan.spare_at
    return prepare(game, actor, plan.acts[place], quickly=plan.quickly, spare=spare)


def rehearse(prepared: Prepared) -> None:
    for _ in prepared.run():
        raise AssertionError("a rehearsal asks nothing")


def _tried(game: Game, actor: Creature, plan: Plan) -> Plan | _Failure:
    """The plan, or what stands against it if no roll changes anything."""
    last, tried = len(plan.acts) - 1, {}
    with game.rehearsal():
        for place, act in enumerate(plan.acts):
            try:
                prepared = _prepare_at(game, actor, plan, place)
                # Running an action or a spell leaves its marks on the deed.
                if place == last or (act.do in ("move", "attack") and not prepared.moment.deed):
                    tried[place] = game.memory, prepared
                if place < last:
                    rehearse(prepared)
            except RefusalError as refusal:
                return _Failure(plan, place, refusal)
    return Plan(plan.acts, plan.quickly, plan.end_turn, plan.dropped, plan.spare_at, tried)


def _works_with_luck(game: Game, actor: Creature, plan: Plan, start: int, fatal: bool) -> bool:
    """Whether it is legal if the acts before `start` come to nothing and the others succeed."""
    last = len(plan.acts) - 1
    try:
        with game.rehearsal():
            for place in range(start):
                rehearse(_prepare_at(game, actor, plan, place))
            with luck.favouring(game, actor, fatal=fatal):
                for place in range(start, last):
                    for _ in _prepare_at(game, actor, plan, place).run():
                        pass  # Every window is declined.
                _prepare_at(game, actor, plan, last)
    except RefusalError:
        return False
    return True


def _other_readings(game: Game, actor: Creature, plain: Plan) -> Iterator[Plan]:
    has_a_choice = "bonus_action" in game.kit(actor).modifiers
    early = [at for at, act in enumerate(plain.acts[:-1]) if isinstance(act, Attack | Use)]
    for spare_at, quickly in product((None, *early), (True, False) if has_a_choice else (True,)):
        if (spare_at, quickly) != (plain.spare_at, plain.quickly):
            yield plain._replace(quickly=quickly, spare_at=spare_at)


def _legal_reading(game: Game, actor: Creature, plain: Plan, *, hoping: bool) -> Plan:
    first = _tried(game, actor, plain)
    if isinstance(first, Plan):
        return first
    failures = [first]
    for plan in _other_readings(game, actor, plain):
        result = _tried(game, actor, plan)
        if isinstance(result, Plan):
            return result
        failures.append(result)
    farthest = max(failures, key=lambda failure: failure.place)
    for start, fatal in product(range(farthest.place if hoping else 0), (False, True)):
        if _works_with_luck(game, actor, farthest.plan, start, fatal):
            return farthest.plan
    refusal = farthest.refusal
    which = f"Act {farthest.place + 1}: " if hoping and len(plain.acts) > 1 else ""
    raise RefusalError(refusal.code, which + refusal.reason, refusal.hint)


def accept(game: Game, actor: Creature, proposal: Proposal) -> Plan:
    """Refuses the plan if no reading of it is legal, however the dice fall. Nothing is changed."""
    acts = phrasing.without_headings(proposal.acts)
    plan = Plan(acts, quickly=True, end_turn=proposal.end_turn or not acts)
    if proposal.before or proposal.after:
        whole = [*proposal.before, *acts, *proposal.after]
        try:
            with_extras = Plan(whole, quickly=True, end_turn=proposal.end_turn)
            return _legal_reading(game, actor, with_extras, hoping=False)
        except RefusalError as refusal:
            plan = plan._replace(dropped=refusal.reason)
    return _legal_reading(game, actor, plan, hoping=True)


def is_legal(game: Game, actor: Creature, acts: Sequence[Act]) -> bool:
    """Whether the acts would be accepted, with no luck needed."""
    return game.allows(lambda: _legal_reading(game, actor, Plan(acts, quickly=True), hoping=False))


def carry_out(game: Game, actor: Creature, plan: Plan) -> Flow[bool]:
    """Returns whether all of it happened. An act is checked again if the game has moved on."""
    if plan.dropped:
        game.cut_short(actor.name, plan.dropped, extra=True)
    for place in range(len(plan.acts)):
        try:
            tried = plan.tried.get(place)
            if tried and tried[0] is game.memory:
                yield from tried[1].run()
            else:
                yield from _prepare_at(game, actor, plan, place).run()
        except RefusalError as refusal:
            game.cut_short(actor.name, refusal.reason)
            return False
    return True
