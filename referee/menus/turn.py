"""The menu of a whole turn: one main option, with the movement that it needs, and one extra."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice, product, zip_longest

from tablewright.referee.game import Game
from tablewright.referee.menus import offers as offering
from tablewright.referee.menus import withdrawals
from tablewright.referee.moment import Strike
from tablewright.referee.protocol import Act, Attack, Cast, Menu, Move, Option, Ready, Use
from tablewright.referee.refusal import RefusalError, listed
from tablewright.referee.rules import (
    casting,
    economy,
    hooks,
    paths,
    plans,
    senses,
    stats,
    strikes,
    zone_risks,
)
from tablewright.referee.schema.entries import Spell
from tablewright.referee.schema.rule import Action
from tablewright.referee.state import Creature

END_TURN = Option(label="End the turn", name="Pass", acts=[])
STAND_UP = Use(name="Stand Up")
# These are offered together with the move that they are for.
WITH_MOVEMENT = ("Dash", "Disengage", "Hide", STAND_UP.name, *withdrawals.NAMES)
MAX_ROUTINES = 3
MAX_OPTIONS = 24
MAX_EXTRAS = 8


def turn_menu(game: Game, actor: Creature) -> Menu:
    """One that is Prone and can stand does so first, whatever it goes on to do."""
    try:
        standing = plans.prepare(game, actor, STAND_UP) if "prone" in actor.conditions else None
    except RefusalError:
        standing = None
    if standing is None:
        return _menu(game, actor)
    with game.rehearsal():
        plans.rehearse(standing)
        menu = _menu(game, actor)
    upright = [o.model_copy(update={"acts": [STAND_UP, *o.acts]}) for o in menu.options]
    # Extras were tried on its feet, so one that cannot be done lying down comes after.
    lying = offering.Offers(game, actor)
    extras = [
        extra
        if extra.goes_first and lying.option(extra.label, extra.name, extra.acts)
        else extra.model_copy(update={"goes_first": False})
        for extra in menu.extras
    ]
    return Menu(options=upright, extras=extras)


def _menu(game: Game, actor: Creature) -> Menu:
    offers = offering.Offers(game, actor)
    options, extras = [*_attacks(offers)], []
    for action, offered in _offered(offers):
        for option in offered:
            more_attacks = action.cost == "attack" and economy.attacks_per_action(game, actor) > 1
            if more_attacks or action.opens_options:
                options.append(option.model_copy(update={"end_turn": False}))
            elif offers.costs[option.label] not in ("bonus", "free"):
                options.append(option)
            elif len(option.acts) > 1:
                options.append(option.model_copy(update={"end_turn": not game.turn.actions}))
            else:
                first = not option.outlook.damage or option.outlook.helps
                extras.append(
                    option.model_copy(
                        update={"goes_first": first, "end_turn": not option.outlook.extra_action}
                    )
                )
    options += withdrawals.options(offers)
    extras += withdrawals.extras(offers)
    for option in _manoeuvres(offers):
        (extras if offers.costs[option.label] in ("bonus", "free") else options).append(option)
    # Two routines can come to the same attacks, once the rules have refused a part of each.
    distinct = {option.label: option for option in (*options, END_TURN)}
    return Menu(
        options=_trimmed(distinct.values(), MAX_OPTIONS), extras=_trimmed(extras, MAX_EXTRAS)
    )


def _trimmed(options: Iterable[Option], most: int) -> list[Option]:
    """Every weapon, spell and action keeps its first option. Then each gets a second, and so on."""
    by_name: dict[str, list[Option]] = {}
    for option in options:
        by_name.setdefault(option.name, []).append(option)
    in_turns = [one for rank in zip_longest(*by_name.values()) for one in rank if one]
    return in_turns[: max(most, len(by_name))]


def _offered(offers: offering.Offers) -> Iterator[tuple[Action, Iterable[Option]]]:
    """Spells that are open-ended, or not made for a fight, take turns at one place."""
    actions = list(_actions(offers.game, offers.actor))
    aside = deque(action for action in actions if action.open_ended or action.takes)
    usual = [action for action in actions if not (action.open_ended or action.takes)]
    yield from ((action, offers.of_action(action)) for action in usual)
    yield from _modified(offers, [action for action in usual if isinstance(action, Spell)])
    aside.rotate(offers.game.scene.round)
    yield from _first_offered(offers, aside)


def _first_offered(
    offers: offering.Offers, actions: Iterable[Action], *modifiers: str
) -> Iterator[tuple[Action, Iterable[Option]]]:
    for action in actions:
        if option := next(offers.of_action(action, modifiers), None):
            yield action, [option]
            return


def _modified(
    offers: offering.Offers, spells: list[Spell]
) -> Iterator[tuple[Action, Iterable[Option]]]:
    """Each feature that changes a spell is offered once, on the highest spell that it fits."""
    game, actor = offers.game, offers.actor
    variants: dict[str, list[str]] = {}
    for name, (action, origin) in game.kit(actor).actions.items():
        if action.modifies_spell and (
            not action.resource or economy.left(game, actor, action.resource)
        ):
            variants.setdefault(origin.power.name, []).append(name)
    # Among equals, those that the build chose come before those that a feature gave.
    spells = sorted(spells, key=lambda spell: spell.level)[::-1]
    for names in variants.values():
        yield from _first_offered(offers, spells, names[game.scene.round % len(names)])


def _actions(game: Game, actor: Creature) -> Iterator[Action]:
    kit = game.kit(actor)
    spells = (game.rulebook.spells[name] for name in kit.spells)
    quick = (spell for spell in spells if casting.is_quick(game, actor, spell))
    for action in (*quick, *(action for action, _ in kit.actions.values() if not action.takes)):
        if not (action.trigger or action.modifies_spell or action.name in WITH_MOVEMENT):
            yield action


def _attacks(offers: offering.Offers) -> Iterator[Option]:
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
    option, made = None, list[Act]()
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


def _manoeuvres(offers: offering.Offers) -> Iterator[Option]:
    game, actor = offers.game, offers.actor
    candidates: list[tuple[str, str, list[Act]]] = []
    for foe in offers.foes[:1]:
        toward, away = Move(toward=foe.name), Move(away_from=foe.name)
        if stats.distance_ft(actor, foe) > strikes.REACH_FT:
            candidates.append((f"Dash toward {foe.name}", "Dash", [Use(name="Dash"), toward]))
            candidates.append((f"Move toward {foe.name}", "Move", [toward]))
        candidates.append(
            (f"Disengage and back away from {foe.name}", "Disengage", [Use(name="Disengage"), away])
        )
        candidates.append((f"Move away from {foe.name}", "Move", [away]))
    unsafe = zone_risks.unsafe(game, actor)
    if unsafe & game.board.bit(actor.at):
        for at in islice(paths.reach(game, actor).nearest_first(game.board.inside & ~unsafe), 1):
            candidates.append(("Move out of the harmful area", "Move", [Move(to=at)]))
    for label, name, acts in candidates:
        option = offers.option(label, name, acts, 0)
        if option and option.outlook.ends_at != actor.at:
            yield option
    if "Hide" in game.kit(actor).actions and not senses.hiding(game, actor):
        yield from _hiding(offers)


def _hiding(offers: offering.Offers) -> Iterator[Option]:
    hide = Use(name="Hide")
    if option := offers.option("Hide", "Hide", [hide]):
        yield option.model_copy(update={"goes_first": True})
        return
    game, actor, board = offers.game, offers.actor, offers.game.board
    beside_cover = board.neighbours(board.walls | board.three_quarters_cover, board.inside)
    for at in paths.reach(game, actor).nearest_first(beside_cover):
        watchers = (foe for foe in offers.foes if stats.alert(foe))
        if not any(
            senses.clear_line(game, foe.at, foe.squares, at, actor.squares) for foe in watchers
        ):
            if option := offers.option("Take cover and Hide", "Hide", [Move(to=at), hide]):
                yield option
            return
