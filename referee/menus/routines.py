"""A menu's attacks: each weapon or Multiattack routine, with the move that it needs."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice, product

from tablewright.referee.game import Game
from tablewright.referee.menus import offers as offering
from tablewright.referee.moment import Strike
from tablewright.referee.protocol import Act, Attack, Cast, Option, Ready, Use
from tablewright.referee.refusal import listed
from tablewright.referee.rules import (
    economy,
    hooks,
    strikes,
)
from tablewright.referee.state import Creature

MAX_ROUTINES = 3


def options(offers: offering.Offers) -> Iterator[Option]:
    game, actor = offers.game, offers.actor
    own = strikes.of_creature(game, actor)
    routines = [] if game.turn.attacks else _routines(game, actor, own)
    count = economy.attacks_left(game, actor) or economy.attacks_per_action(game, actor)
    in_a_routine = {name for routine in routines for name in routine}
    routines += [(name,) * count for name in own if name not in in_a_routine]
    labels: set[str] = set()
    for routine in dict.fromkeys(routines):
        lead = next((own[name] for name in routine if name in own), None)
        if lead:
            wanted = 1 if lead.unarmed and len(own) > 1 else offering.MAX_TARGETS
            found = (_attack_on(offers, own, routine, lead, foe) for foe in offers.foes)
            for whole in islice(filter(None, found), wanted):
                # A routine that the rules cut down may read like an earlier, fuller one.
                if whole.label not in labels:
                    labels.add(whole.label)
                    yield whole
    for strike, foe in islice(product(own.values(), offers.foes), 1):
        held = Ready(when="enemy_moves", act=Attack(target=foe.name, weapon=strike.name))
        if option := offers.option(f"Ready the {strike.name} against {foe.name}", "Ready", [held]):
            yield option


def _routines(game: Game, actor: Creature, own: dict[str, Strike]) -> list[tuple[str, ...]]:
    """Each way through a Multiattack that sticks to its first, second... choice in every place."""
    return [
        tuple(place[pick if pick < len(place) else 0] for place in routine)
        for routine in game.sheet(actor).multiattack
        for pick in range(min(max(map(len, routine)), MAX_ROUTINES))
    ]


def _attack_on(
    offers: offering.Offers,
    own: dict[str, Strike],
    routine: tuple[str, ...],
    lead: Strike,
    foe: Creature,
) -> Option | None:
    """Closes to melee if it can, and leaves out those parts of a routine that the rules refuse."""
    parts = [own[name] for name in routine if name in own]
    ranges = sorted({feet for one in parts for feet in (one.reach_ft, *one.range_ft) if feet})
    approaches = (offers.approach(foe.at, foe.squares, feet) for feet in ranges)
    moves = next((moves for moves in approaches if moves is not None), None)
    if moves is None:
        return None
    option = None
    made: list[Act] = []
    for name in (*routine, *_extra_attack(offers, own, lead)):
        act = _act(offers, own, name, foe)
        used = [own[one.weapon] for one in (*made, act) if isinstance(one, Attack)] or [lead]
        label = offering.attack_label(foe, used)
        if besides := [_name_of(one) for one in (*made, act) if isinstance(one, Cast | Use)]:
            label += f", and use {listed(dict.fromkeys(besides), 'and')}"
        if longer := offers.option(label, lead.name, [*moves, *made, act], len(moves)):
            option = longer
            made.append(act)
    if option and len(made) < len(routine) and offers.game.sheet(offers.actor).multiattack:
        # What was left out may hang on a hit, so the seat is asked again.
        return option.model_copy(update={"end_turn": False})
    return option


def _name_of(act: Cast | Use) -> str:
    return act.spell if isinstance(act, Cast) else act.name


def _extra_attack(offers: offering.Offers, own: dict[str, Strike], lead: Strike) -> list[str]:
    """A second Light weapon in hand, or a Monk's free strike."""
    if hooks.standing(offers.game, offers.actor, "bonus_action", (strikes.UNARMED,)):
        return [strikes.UNARMED]
    if not lead.weapon or "light" not in lead.weapon.properties:
        return []
    return [
        gear.name
        for item, gear in offers.game.kit(offers.actor).items
        if item.equipped and item is not lead.origin.item and gear.weapon
        and "light" in gear.weapon.properties and gear.name in own
    ][:1]  # fmt: skip


def _act(offers: offering.Offers, own: dict[str, Strike], name: str, foe: Creature) -> Act:
    if name in own:
        return Attack(target=foe.name, weapon=name)
    if name in offers.game.kit(offers.actor).spells:
        return Cast(spell=name, targets=[foe.name])
    return Use(name=name, targets=[foe.name])
