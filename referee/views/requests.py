"""A request, put together from what its seat may know and nothing else."""

from __future__ import annotations

from tablewright.referee.dice import keyed_number
from tablewright.referee.game import Game
from tablewright.referee.moment import Ask
from tablewright.referee.protocol import (
    DM_SEAT,
    Figure,
    Health,
    Menu,
    Option,
    Patch,
    Rejection,
    Request,
    Role,
    TableSettings,
    View,
)
from tablewright.referee.rules import effects, senses, stats, zones
from tablewright.referee.scenario import Scenario
from tablewright.referee.state import Creature
from tablewright.referee.views.chronicle import Chronicle
from tablewright.referee.views.own_sheet import own_sheet

SAMPLING_SEEDS = 2**31  # Some servers take no more than a signed 32-bit seed.


def seat_of(ask: Ask) -> str:
    return ask.actor.seat if ask.actor else DM_SEAT


def role_of(ask: Ask) -> Role:
    if ask.actor is None:
        return "dm"
    return "monster" if ask.actor.seat == DM_SEAT else "player"


def make_request(
    scenario: Scenario,
    settings: TableSettings,
    chronicle: Chronicle,
    ask: Ask,
    seed: int,
    rejections: list[Rejection],
) -> Request:
    game, actor, role = chronicle.game, ask.actor, role_of(ask)
    attempt = len(rejections) + 1
    personas = {one.name: one.persona for one in (*scenario.party, *scenario.monsters)}
    menu = ask.menu() if ask.menu and role in settings.menu_roles else None
    return Request(
        step=game.step,
        attempt=attempt,
        seat=seat_of(ask),
        role=role,
        ask=ask.kind,
        actor=actor.name if actor else None,
        persona=personas.get(actor.name, "") if actor else scenario.narration_style,
        question=ask.question,
        view=View(
            scene=scenario.scene,
            round=game.scene.round,
            width=scenario.map.width,
            height=scenario.map.height,
            walls=[*scenario.map.walls, *scenario.map.three_quarters_cover],
            difficult=[*scenario.map.difficult, *scenario.map.half_cover, *scenario.map.water],
            light=game.light,
            figures=[
                _figure(game, game.creatures[name], actor)
                for name in game.scene.order or game.creatures
            ],
            zones=_patches(game, actor.side if actor else "party"),
            sheet=own_sheet(game, actor) if actor else None,
        ),
        history=chronicle.history(
            actor.side if actor else None, settings.history_lines.get(role, 0)
        ),
        beat=[] if actor else chronicle.beat(),
        menu=menu
        and Menu(
            options=_shuffled(menu.options, seed, game.step),
            extras=_shuffled(menu.extras, seed, game.step),
        ),
        rejections=rejections,
        sampling_seed=keyed_number(seed, "sampling", game.step, attempt) % SAMPLING_SEEDS,
    )


def _patches(game: Game, side: str) -> list[Patch]:
    """The first zone of each spell or trait. What only sheds light is left out."""
    patches: dict[object, Patch] = {}
    for zone, origin, holder in zones.known_to(game, side):
        key = origin.effect or (origin.power.name, holder)
        is_placed = origin.effect and origin.effect.at
        only_light = zone.light and not zone.triggers
        given_away = not is_placed and holder.side != side and senses.hiding(game, holder)
        if key not in patches and not only_light and not given_away:
            squares = list(game.board.squares(zones.squares(game, zone, origin, holder)))
            patches[key] = Patch(name=origin.power.name, source=holder.name, squares=squares)
    return [patch for patch in patches.values() if patch.squares]


def _shuffled(options: list[Option], seed: int, step: int) -> list[Option]:
    return sorted(options, key=lambda option: keyed_number(seed, "menu", step, option.label))


def _figure(game: Game, creature: Creature, viewer: Creature | None) -> Figure:
    """With no viewer it is the narrator's, who is told no more than the party knows of places."""
    ally = creature.side == (viewer.side if viewer else "party")
    found = (
        senses.located(game, viewer, creature)
        if viewer
        else ally or not senses.hiding(game, creature)
    )
    if not found:
        return Figure(
            name=creature.name,
            kind=creature.kind,
            ally=ally,
            at=None,
            distance_ft=None,
            health=_health(creature),
        )
    placed = creature.present
    return Figure(
        name=creature.name,
        kind=creature.form or creature.kind,
        ally=ally,
        at=creature.at if placed else None,
        distance_ft=stats.distance_ft(viewer, creature) if viewer and placed else None,
        health=_health(creature),
        hp=creature.hp if ally else None,
        max_hp=creature.max_hp if ally else None,
        conditions=list(creature.conditions) if placed else [],
        effects=_effect_names(game, creature) if placed else [],
    )


def _effect_names(game: Game, creature: Creature) -> list[str]:
    names = (effect.name for effect in game.kit(creature).effects if effect.at is None)
    shown = (
        n for n in names if n != effects.CONCENTRATION and n.lower() not in creature.conditions
    )
    return list(dict.fromkeys(shown))


def _health(creature: Creature) -> Health:
    if creature.status != "up":
        return creature.status
    if creature.bloodied:
        return "bloodied"
    return "hurt" if creature.hp < creature.max_hp else "unhurt"
