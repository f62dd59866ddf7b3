"""A request, put together from what its seat may know and nothing else."""

from __future__ import annotations

from tablewright.referee.dice import keyed_number
from tablewright.referee.director import Director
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
from tablewright.referee.state import OFFSTAGE, Creature
from tablewright.referee.views.own_sheet import own_sheet

SAMPLING_SEEDS = 2**31  # Some servers take no more than a signed 32-bit seed.


def seat_of(ask: Ask) -> str:
    return ask.actor.seat if ask.actor else ask.newcomer or DM_SEAT


def role_of(ask: Ask) -> Role:
    if ask.actor is None:
        return "player" if ask.newcomer else "dm"
    return "monster" if ask.actor.seat == DM_SEAT else "player"


def make_request(
    director: Director,
    settings: TableSettings,
    ask: Ask,
    seed: int,
    rejections: list[Rejection],
) -> Request:
    chronicle, layout = director.chronicle, director.layout
    game, actor, role = chronicle.game, ask.actor, role_of(ask)
    name = actor.name if actor else ask.newcomer
    attempt = len(rejections) + 1
    menu = ask.menu() if ask.menu and role in settings.menu_roles else None
    return Request(
        step=game.step,
        attempt=attempt,
        seat=seat_of(ask),
        role=role,
        ask=ask.kind,
        phase=director.phase,
        actor=name,
        persona=director.personas.get(name, "") if name else director.narration_style,
        question=ask.question,
        hints=director.hints(ask),
        view=View(
            scene=director.scene,
            round=game.scene.round,
            width=layout.width,
            height=layout.height,
            walls=[*layout.walls, *layout.three_quarters_cover],
            difficult=[*layout.difficult, *layout.half_cover, *layout.water],
            light=game.light,
            figures=[
                _figure(game, creature, actor)
                for creature in map(game.creatures.__getitem__, game.scene.order or game.creatures)
                if OFFSTAGE not in creature.marks
            ],
            zones=_patches(game, actor.side if actor else "party"),
            sheet=own_sheet(game, actor) if actor else None,
            story=director.story_view(ask, with_answers=role in settings.menu_roles),
        ),
        history=chronicle.history(
            actor.side if actor else "party" if name else None, settings.history_lines.get(role, 0)
        ),
        beat=[] if name else chronicle.beat(with_speech=director.phase != "combat"),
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
