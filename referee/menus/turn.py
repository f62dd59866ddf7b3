"""The menu of a whole turn: one main option, with the movement that it needs, and one extra."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import zip_longest

from tablewright.referee.game import Game
from tablewright.referee.menus import manoeuvres, routines, withdrawals
from tablewright.referee.menus import offers as offering
from tablewright.referee.protocol import Cast, Menu, Option, Use
from tablewright.referee.refusal import RefusalError
from tablewright.referee.rules import (
    casting,
    economy,
    plans,
)
from tablewright.referee.schema.entries import Spell
from tablewright.referee.schema.rule import Action
from tablewright.referee.state import Creature

END_TURN = Option(label="End the turn", name="Pass", acts=[])
STAND_UP = Use(name="Stand Up")
# These are offered together with the move that they are for.
WITH_MOVEMENT = ("Dash", "Disengage", "Hide", STAND_UP.name, *withdrawals.NAMES)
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
    options, extras = [*routines.options(offers)], []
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
    for option in manoeuvres.options(offers):
        (extras if offers.costs[option.label] in ("bonus", "free") else options).append(option)
    # Two routines can come to the same attacks, once the rules have refused a part of each.
    distinct = {option.label: option for option in (*options, END_TURN)}
    return Menu(
        options=_trimmed(distinct.values(), MAX_OPTIONS), extras=_trimmed(extras, MAX_EXTRAS)
    )


def _trimmed(options: Iterable[Option], most: int) -> list[Option]:
    """Every weapon, spell and feature keeps its first option, then each gets a second..."""
    by_name: dict[tuple[str, ...], list[Option]] = {}
    for option in options:
        using = (name for act in option.acts if isinstance(act, Cast) for name in act.using)
        by_name.setdefault((option.name, *using), []).append(option)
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
