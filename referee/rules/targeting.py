"""Whom and where an action may be aimed at."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile

from tablewright.referee.game import Game
from tablewright.referee.grid.board import SQUARE_FT, gap, straight_line
from tablewright.referee.grid.cover import corners
from tablewright.referee.moment import Deed, Moment
from tablewright.referee.protocol import Square
from tablewright.referee.refusal import RefusalError, find, listed, square_text
from tablewright.referee.rules import hooks, paths, senses, stats, zones
from tablewright.referee.schema.rule import Action, Area, Targets
from tablewright.referee.state import Creature


def creature_named(game: Game, name: str) -> Creature:
    return game.creatures[find(name, "creature", game.creatures)]


def require_on_map(game: Game, at: Square) -> None:
    board = game.board
    if not board.holds(at):
        corner = square_text((board.width - 1, board.height - 1))
        nearest = max(0, min(at[0], board.width - 1)), max(0, min(at[1], board.height - 1))
        reason = f"{square_text(at)} is off the map, which runs from (0, 0) to {corner}."
        raise RefusalError("off_map", reason, f"{square_text(nearest)}.")


def require_targetable(
    moment: Moment, target: Creature, *, hostile: bool, guessed: bool = False
) -> None:
    game, me = moment.game, moment.me
    if not target.present:
        others = game.enemies(me) if hostile or target.side != me.side else game.allies(me)
        known = [other.name for other in others if senses.located(game, me, other)]
        state = {"dead": "is dead", "fled": "has fled"}.get(target.status, "is gone")
        raise RefusalError("target_gone", f"{target.name} {state}.", f"{listed(known)}.")
    if not guessed and not senses.located(game, me, target):
        reason = f"{target.name} is hidden from {me.name}."
        raise RefusalError("target_hidden", reason, "Search, or attack a square given as `at`.")
    if hooks.cut_off(game, me, target):
        reason = f"{target.name} is cut off from {me.name}, as by Total Cover."
        raise RefusalError("total_cover", reason, "another target.")
    barred = hostile and hooks.applying(moment, me, "cannot_harm", other=target)
    barred = barred or hooks.applying(moment, target, "cannot_be_targeted", other=me)
    if barred and target is not me:
        reason = f"{me.name} cannot target {target.name} ({barred[0][1].power.name})."
        raise RefusalError("bad_target", reason, "another target.")


def require_in_range(
    moment: Moment, name: str, range_ft: int, at: Square, squares: int, what: str
) -> None:
    game, me = moment.game, moment.me
    require_on_map(game, at)
    away_ft = gap(me.at, me.squares, at, squares) * SQUARE_FT
    if away_ft > range_ft:
        code, reason = (
            "out_of_range",
            f"{what} is {away_ft} ft away and {name} reaches {range_ft} ft.",
        )
    elif not senses.clear_line(game, me.at, me.squares, at, squares):
        code, reason = "total_cover", f"{what} has Total Cover from {square_text(me.at)}."
    else:
        return
    hint = "something else, or move closer."
    if game.turn.actor == me.name and not game.listing:
        spot = paths.reach(game, me).approach(at, squares, range_ft)
        hint = f"move to {square_text(spot)} first." if spot else hint
    raise RefusalError(code, reason[0].upper() + reason[1:], hint)


def range_ft(moment: Moment, action: Action) -> int:
    if action.range_ft is None:
        return 0
    return hooks.adjust(action.range_ft.number(moment), hooks.applying(moment, moment.me, "range"))


def most_targets(moment: Moment, targets: Targets) -> int:
    return hooks.adjust(targets.count.number(moment), hooks.applying(moment, moment.me, "targets"))


def aim(moment: Moment, deed: Deed, names: Sequence[str], at: Square | None) -> None:
    """Fills in the deed's targets and square, or refuses."""
    game, action = moment.game, deed.action
    named = [creature_named(game, name) for name in names]
    deed.origins = corners(moment.me.at, moment.me.squares)
    if action.area:
        _aim_area(moment, deed, action.area, named, at)
        return
    if action.point == "by_step":
        deed.at, deed.targets = at, named or [moment.me]
        return
    instead = action.point == "or target"
    may_go_without = at is None and (instead or action.open_ended)
    if action.point and not may_go_without and not (instead and named):
        deed.at = _point(moment, action, at)
    if action.targets and not (instead and deed.at):
        named = named or ([] if action.point else _standing_at(moment, at))
        deed.targets = _named_targets(moment, action, action.targets, named)
    else:
        deed.targets = [moment.me]
        if moment.power.spell is action and not moment.outer and not deed.at:
            _require_within_scope(moment, action, named, at)


def _require_within_scope(
    moment: Moment, spell: Action, named: list[Creature], at: Square | None
) -> None:
    """For a spell that takes no targets: it is for its caster, unless the DM rules on it."""
    others = [one for one in named if one is not moment.me]
    if others and not spell.open_ended:
        reason = f"{spell.name} works on its caster alone, and cannot target {others[0].name}."
        raise RefusalError("bad_target", reason, "leave `targets` out.")
    if spell.open_ended and spell.range_ft is not None:
        reach_ft = range_ft(moment, spell)
        for one in others:
            require_in_range(moment, spell.name, reach_ft, one.at, one.squares, one.name)
        if at:
            require_in_range(moment, spell.name, reach_ft, at, 1, square_text(at))


def _standing_at(moment: Moment, at: Square | None) -> list[Creature]:
    """A square may stand for the creature that is known to be in it."""
    game = moment.game
    there = (one for one in game.present() if at and not gap(at, 1, one.at, one.squares))
    return [one for one in there if senses.located(game, moment.me, one)][:1]


def _named_targets(
    moment: Moment, action: Action, targets: Targets, named: list[Creature]
) -> list[Creature]:
    most = most_targets(moment, targets)
    if not named and moment.outer and moment.outer.other:
        named = [moment.outer.other]
    elif not named and not action.hostile and not targets.others and not targets.dead:
        named = [moment.me]
    if not named:
        raise RefusalError("no_target", f"{action.name} needs a target.", "name one in `targets`.")
    counterpart = moment.outer.other if moment.outer and action.range_ft is None else None
    if counterpart and named != [counterpart]:
        reason = f"{action.name} answers {counterpart.name}, and nobody else."
        raise RefusalError("bad_target", reason, f"{counterpart.name}.")
    _require_few_enough(action, named, most)
    if targets.repeat:
        named = [named[i % len(named)] for i in range(most)]
    elif len(set(named)) < len(named):
        reason = f"{action.name} cannot target a creature twice."
        raise RefusalError("bad_target", reason, "name each target once.")
    for target in dict.fromkeys(named):
        require_target(moment, action, targets, target)
    return named


def _require_few_enough(action: Action, named: list[Creature], most: int) -> None:
    if len(named) > most:
        reason = f"{action.name} takes {most} target(s) here, not {len(named)}."
        raise RefusalError(
            "too_many_targets", reason, f"only {listed((c.name for c in named[:most]), 'and')}."
        )


def require_target(moment: Moment, action: Action, targets: Targets, target: Creature) -> None:
    game, me = moment.game, moment.me
    if not (targets.dead and target.status == "dead"):
        require_targetable(moment, target, hostile=action.hostile)
    if action.range_ft is not None:
        reach_ft = range_ft(moment, action)
        require_in_range(moment, action.name, reach_ft, target.at, target.squares, target.name)
    if targets.sight and not senses.sees(game, me, target):
        reason = f"{action.name} needs a target that {me.name} can see, and {target.name} is not."
        raise RefusalError("not_seen", reason, "a target in sight.")
    unfit = (
        (targets.others and target is me and "another creature")
        or (targets.dead and target.status != "dead" and "a dead creature")
        or (targets.willing and target.side != me.side and "a willing creature")
        or (
            (game.listing or not may_be_wasted(moment, action))
            and not is_valid(moment, action, target)
            and (action.needs or "another kind of target")
        )
    )
    if unfit:
        reason = f"{action.name} cannot target {target.name}: it needs {unfit}."
        raise RefusalError("bad_target", reason, "another target.")


def is_valid(moment: Moment, action: Action, target: Creature) -> bool:
    when = action.targets.when if action.targets else None
    return when is None or when.holds(moment.but(target=target, other=target))


def may_be_wasted(moment: Moment, action: Action) -> bool:
    """A spell may be cast on a creature that it cannot affect. No menu offers that."""
    named = action.targets is not None and not action.targets.dead and not action.area
    return named and action is moment.power.spell and moment.outer is None


def _point(moment: Moment, action: Action, at: Square | None) -> Square:
    game, me = moment.game, moment.me
    if at is None:
        raise RefusalError("no_target", f"{action.name} needs a square.", "give one as `at`.")
    require_in_range(moment, action.name, range_ft(moment, action), at, 1, square_text(at))
    board = game.board
    needs_room = action.point in ("empty", "free")
    taken = needs_room and board.bit(at) & (senses.bodies(game) | ~board.floor)
    if taken or board.bit(at) & board.walls:
        raise RefusalError("blocked", f"{square_text(at)} is not free.", "an empty square.")
    if action.point == "empty" and senses.visibility(game, me, at) == "dark":
        raise RefusalError("not_seen", f"{me.name} cannot see {square_text(at)}.", "one in sight.")
    return at


def _near_side(moment: Moment, action: Action, at: Square) -> Square:
    """An area that is placed in or behind a wall comes into being just before it."""
    game, me = moment.game, moment.me
    in_range = gap(me.at, me.squares, at, 1) * SQUARE_FT <= range_ft(moment, action)

    def is_open(square: Square) -> bool:
        walled = game.board.bit(square) & game.board.walls
        return not walled and senses.clear_line(game, me.at, me.squares, square)

    if game.listing or not in_range or is_open(at):
        return at
    line = straight_line(me.at, at, gap(me.at, 1, at, 1) - 1)
    return [me.at, *takewhile(is_open, line)][-1]


def _aim_area(
    moment: Moment, deed: Deed, area: Area, named: list[Creature], at: Square | None
) -> None:
    """Named creatures are the chosen ones. With no square given, the first one marks the spot."""
    game, me, action = moment.game, moment.me, deed.action
    placed = action.range_ft is not None
    if area.affects == "chosen" and action.targets and "count" in action.targets.model_fields_set:
        _require_few_enough(action, named, most_targets(moment, action.targets))
    if placed or area.shape != "emanation":
        if at is None and named:
            require_targetable(moment, named[0], hostile=False)
            at = named[0].at
        if at is None or (not placed and gap(me.at, me.squares, at, 1) == 0):
            reason = f"{action.name} needs a square to aim at."
            raise RefusalError("no_target", reason, "give one as `at`.")
        require_on_map(game, at)
        deed.at = _point(moment, action, _near_side(moment, action, at)) if placed else at
    if placed and deed.at:
        deed.origins = (deed.at,) if area.shape in ("sphere", "cylinder") else corners(deed.at)
    deed.targets = caught(moment, action, area, deed.at, named)
    for target in deed.targets if action.hostile else ():
        if hooks.applying(moment, me, "cannot_harm", other=target):
            require_targetable(moment, target, hostile=True, guessed=True)


def caught(
    moment: Moment, action: Action, area: Area, at: Square | None, named: Sequence[Creature] = ()
) -> list[Creature]:
    game, me, targets = moment.game, moment.me, action.targets
    mask = zones.area_squares(moment, area, at, placed=action.range_ft is not None)

    def is_affected(creature: Creature) -> bool:
        if not mask & game.board.space(creature.at, creature.squares):
            return False
        if hooks.cut_off(game, me, creature):
            return False
        if targets and targets.sight and not senses.sees(game, me, creature):
            return False
        if targets and targets.when:
            seen = moment.but(target=creature, other=creature)
            if not targets.when.holds(seen):
                return False
        if area.affects != "chosen":
            return zones.affects(area, me, creature)
        return creature in named if named else (creature.side != me.side) == action.hostile

    inside = [creature for creature in game.present() if is_affected(creature)]
    if targets and "count" in targets.model_fields_set:
        inside = sorted(inside, key=lambda one: stats.distance_ft(me, one))
        return inside[: most_targets(moment, targets)]
    return inside
