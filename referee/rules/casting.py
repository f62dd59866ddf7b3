"""Casting a spell: who may, with what, and at which level."""

from __future__ import annotations

from typing import NamedTuple

from tablewright.referee.game import Game
from tablewright.referee.moment import Flow, Moment, Origin, Power, Prepared
from tablewright.referee.protocol import Cast
from tablewright.referee.refusal import RefusalError, listed, match, unknown
from tablewright.referee.rules import (
    actions,
    economy,
    effects,
    hands,
    hooks,
    stats,
    steps,
    targeting,
    triggers,
)
from tablewright.referee.rules.economy import Payment
from tablewright.referee.schema.entries import Spell
from tablewright.referee.schema.rule import STEPS, SpellGrant
from tablewright.referee.state import Creature

MAX_SLOT_LEVEL = 9
SLOT_SPENT = "spell slot spent by"
LEVELLED_CAST = "levelled spell cast by"

Grants = list[tuple[SpellGrant, Origin]]


class Means(NamedTuple):
    """How one casting is paid for."""

    grant: SpellGrant
    origin: Origin
    level: int
    resource: str | None = None

    @property
    def uses_slot(self) -> bool:
        return self.resource == economy.slot(self.level)


def slot_levels(game: Game, caster: Creature, lowest: int) -> list[int]:
    levels = range(max(lowest, 1), MAX_SLOT_LEVEL + 1)
    return [level for level in levels if economy.left(game, caster, economy.slot(level))]


def is_quick(game: Game, caster: Creature, spell: Spell) -> bool:
    """The caster has a way to cast it within a turn."""
    return not spell.takes or any(grant.cost for grant, _ in game.kit(caster).spells[spell.name])


def known(game: Game, caster: Creature, name: str) -> Spell:
    prepared = game.kit(caster).spells
    spell = game.rulebook.spells.get(name)
    if spell is None and (found := match(name, prepared)):
        spell = game.rulebook.spells[found]
    if spell is None:
        raise unknown(name, "spell", prepared)
    if spell.name not in prepared:
        reason = f"{caster.name} does not have {spell.name} prepared."
        at_will = [one for one in prepared if not game.rulebook.spells[one].trigger]
        hint = f"{listed(at_will)}." if at_will else "an attack or another action."
        raise RefusalError("not_prepared", reason, hint)
    return spell


def _means(game: Game, caster: Creature, spell: Spell, act: Cast) -> Means:
    """A casting that needs no slot comes first, unless a slot's level is named."""
    grants = [
        (grant, origin)
        for grant, origin in game.kit(caster).spells[spell.name]
        if not grant.requires
        or grant.requires.holds(Moment(game, caster, caster, origin, origin.power))
    ]
    if act.ritual:
        return _as_ritual(game, spell, [pair for pair in grants if not pair[0].cost])
    grants = [(grant, origin) for grant, origin in grants if not grant.ritual_only]
    if not grants:
        reason = f"{caster.name} does not have {spell.name} prepared for use now."
        raise RefusalError("not_prepared", reason, "another spell.")
    grants = _own_before_items(caster, spell, act, grants)
    slotted = [pair for pair in grants if pair[0].slots and spell.level]
    asked_for_free = any(_is_named(act, origin) for _, origin in grants)
    if not (slotted and act.slot_level) or asked_for_free:
        for grant, origin in sorted(grants, key=lambda pair: pair[0].resource is not None):
            level = grant.level or spell.level
            if grant.resource is None and not (grant.slots and spell.level):
                return Means(grant, origin, level)
            if (
                grant.resource
                and economy.left(game, caster, grant.resource, origin) >= grant.spends
            ):
                return Means(grant, origin, level, grant.resource)
    if not slotted:
        grant, origin = grants[0]
        economy.require_uses(game, caster, grant.resource or spell.name, grant.spends, origin)
    level = _slot_level(game, caster, spell, act.slot_level or None)
    return Means(*slotted[0], level, economy.slot(level))


def _own_before_items(caster: Creature, spell: Spell, act: Cast, grants: Grants) -> Grants:
    """An item is drawn on if `using` names it, or if the caster has no other way."""
    from_items = [pair for pair in grants if pair[1].item]
    named = [pair for pair in from_items if _is_named(act, pair[1])]
    grants = named or [pair for pair in grants if not pair[1].item] or from_items
    if act.slot_level and all(origin.item for _, origin in grants):
        # A wand has a grant for each level that it can cast at.
        grants = [pair for pair in grants if (pair[0].level or spell.level) == act.slot_level]
        if not grants:
            reason = f"{caster.name}'s item does not cast {spell.name} at level {act.slot_level}."
            raise RefusalError("no_slot", reason, "leave `slot_level` out.")
    return grants


def _is_named(act: Cast, origin: Origin) -> bool:
    return any(match(name, [origin.power.name]) for name in act.using)


def _as_ritual(game: Game, spell: Spell, grants: Grants) -> Means:
    if not spell.ritual or not grants:
        raise RefusalError("not_a_ritual", f"{spell.name} is no ritual.", "leave `ritual` out.")
    if game.turn.actor:
        reason = "A ritual takes 10 minutes, and the referee allows no such act in a fight."
        raise RefusalError("not_supported", reason, "cast it with a slot.")
    return Means(*grants[0], spell.level)


def _slot_level(game: Game, caster: Creature, spell: Spell, asked: int | None) -> int:
    levels = slot_levels(game, caster, spell.level)
    hint = f"a slot of level {listed(map(str, levels))}." if levels else "a cantrip or a weapon."
    if asked is not None and asked < spell.level:
        reason = f"{spell.name} is a level {spell.level} spell, and the slot is of level {asked}."
        raise RefusalError("slot_too_low", reason, hint)
    if not levels or (asked is not None and asked not in levels):
        which = f"{asked}" if asked else f"{spell.level} or higher"
        raise RefusalError("no_slot", f"{caster.name} has no slot of level {which} left.", hint)
    if f"{SLOT_SPENT} {caster.name}" in game.turn.done:
        reason = f"{caster.name} has already spent a spell slot this turn."
        raise RefusalError("one_slot_a_turn", reason, "a cantrip or a weapon.")
    return asked or levels[0]


def declare(
    game: Game, caster: Creature, act: Cast, window: Moment | None = None, *, held: bool = False
) -> tuple[Moment, Means]:
    """Everything but the cost in time is checked here. A `held` spell is aimed on its release."""
    spell = known(game, caster, act.spell)
    means = _means(game, caster, spell, act)
    grant, spell = means.grant, spell.at_level(means.level).as_granted(means.grant)
    choice = act.choice or spell.default_choice
    power = Power(
        spell.name,
        caster.name,
        grant.ability or means.origin.power.ability,
        grant.dc,
        grant.attack,
        spell,
        means.level,
        actions.chosen(spell.name, spell.choices, choice) if spell.choices else None,
        magical=True,
        using=_using(game, caster, spell, act),
    )
    moment = actions.begin(game, caster, spell, Origin(power, item=means.origin.item), window)
    dc = hooks.adjust(stats.spell_dc(moment), hooks.applying(moment, caster, "spell_dc"))
    moment.cause = power._replace(dc=dc)
    moment.origin = moment.origin._replace(power=moment.cause)
    _require_able(moment, spell, grant)
    assert moment.deed
    moment.deed.resource = means.resource
    moment.deed.with_slot = means.uses_slot
    if held and not grant.self_only:
        _require_modifiers(moment)
        return moment, means
    aim(moment, act)
    if grant.others_only and caster in moment.deed.targets:
        reason = f"{caster.name} can cast {spell.name} in this way only on another."
        raise RefusalError("bad_target", reason, "another target.")
    if grant.self_only and moment.deed.targets != [caster]:
        reason = f"{caster.name} can cast {spell.name} in this way only on itself."
        raise RefusalError("bad_target", reason, f"{caster.name} as the target.")
    actions.check_steps(moment, moment.deed)
    _require_modifiers(moment)
    return moment, means


def aim(moment: Moment, act: Cast) -> None:
    assert moment.deed
    moment.deed.knock_out = act.knock_out
    try:
        targeting.aim(moment, moment.deed, act.targets, act.at)
    except RefusalError as refusal:
        rolls_to_hit = any(
            isinstance(step, STEPS.get("attack")) for step in moment.deed.action.steps
        )
        if refusal.code != "target_hidden" or act.at is None or not rolls_to_hit:
            raise
        reason = "The referee does not support a spell attack on a guessed square."
        raise RefusalError("not_supported", reason, "Search, or a weapon.") from None


def _using(game: Game, caster: Creature, spell: Spell, act: Cast) -> tuple[str, ...]:
    if not act.using:
        return ()
    kit = game.kit(caster)
    modifiers = [name for name, (action, _) in kit.actions.items() if action.modifies_spell]
    granters = [origin.power.name for _, origin in kit.spells[spell.name]]
    for name in act.using:
        if not match(name, [*modifiers, *granters]):
            raise unknown(name, f"way to change {spell.name}", modifiers)
    return tuple(dict.fromkeys(filter(None, (match(name, modifiers) for name in act.using))))


def _require_modifiers(moment: Moment) -> None:
    """Each is paid for in turn, as two may draw on the same points."""
    game = moment.game
    if moment.power.using:
        with game.rehearsal():
            for _ in _apply_modifiers(moment):
                raise AssertionError("a rehearsal asks nothing")


def _apply_modifiers(moment: Moment) -> Flow[None]:
    game, caster = moment.game, moment.me
    for name in moment.power.using:
        action, origin = game.kit(caster).actions[name]
        seen = moment.held_by(caster, origin, moment.other)
        actions.require_usable(seen, action)
        if action.resource:
            economy.spend(game, caster, action.resource, action.spends.number(seen), origin)
        yield from steps.run(seen, action.steps)


def is_verbal(moment: Moment, spell: Spell, grant: SpellGrant) -> bool:
    spoken = "V" in spell.components and grant.components != "none"
    return spoken and not hooks.applying(moment, moment.me, "no_components")


def _require_able(moment: Moment, spell: Spell, grant: SpellGrant) -> None:
    game, caster = moment.game, moment.me
    economy.require_allowed(game, caster, "spells")
    if spell.level:
        economy.require_allowed(game, caster, "levelled spells")
    if is_verbal(moment, spell, grant):
        economy.require_allowed(game, caster, "speech")
    if stats.in_untrained_armor(game, caster):
        reason = f"{caster.name} cannot cast spells in armour without training in it."
        raise RefusalError("forbidden", reason, "a weapon.")
    material = spell.material if grant.components == "all" and caster.build else None
    # A dearer item of the same kind serves for a component that is not consumed.
    if material and not any(
        material.item == gear.name or (not material.consumed and material.item in gear.tags)
        for _, gear in game.kit(caster).items
    ):
        reason = f"{spell.name} needs {material.item} worth {material.cost_gp} GP."
        raise RefusalError("no_component", reason, "another spell.")
    actions.require_usable(moment, spell)


def prepare(
    game: Game,
    caster: Creature,
    act: Cast,
    window: Moment | None = None,
    paid: Payment | None = None,
) -> Prepared:
    moment, means = declare(game, caster, act, window)
    spell = game.rulebook.spells[moment.power.name]
    cost = means.grant.cost or spell.cost
    from_item = means.origin.item and not game.turn.bonus_used
    handy = from_item and hooks.applying(moment, caster, "bonus_action", (actions.MAGIC_ITEM,))
    if cost == "action" and (handy or hooks.applying(moment, caster, "quickened")):
        cost = "bonus"
    paid = paid or economy.payment(game, caster, cost, spell.name, "magic")

    def cast() -> Flow[None]:
        if (yield from expend(moment, means, paid)):
            yield from take_effect(moment)

    return Prepared(cast, moment, paid.cost)


def expend(moment: Moment, means: Means, paid: Payment) -> Flow[bool]:
    """The casting itself. Returns whether it got through: a countered spell keeps its slot."""
    game, caster, spell, deed = moment.game, moment.me, moment.power.spell, moment.deed
    assert spell and deed
    about = {"level": means.level, "slot": means.uses_slot, "using": moment.power.using}
    game.emit(
        "cast", actions.describe(moment, "spell") | about | {"cost": paid.cost}, *paid.changes
    )
    yield from _apply_modifiers(moment)
    if spell.level and game.turn.actor:
        hooks.mark_done(game, f"{LEVELLED_CAST} {caster.name}")
    if spell.concentration:
        yield from effects.end_all(game, effects.named(game, caster, effects.CONCENTRATION))
    if is_verbal(moment, spell, means.grant):
        yield from triggers.fire(moment, caster, "makes_noise")
    yield from _pay_in_view(moment, means)
    countered = deed.stopped
    consumed = spell.material and spell.material.consumed and means.grant.components == "all"
    if consumed and spell.material and (item := hands.carried(game, caster, spell.material.item)):
        hands.consume(game, item)
    yield from triggers.fire(moment, caster, "casting")
    # Last, as a scroll's own rules must still be at hand. A countered one is not lost.
    if means.origin.item and game.gear(means.origin.item).consumable and not countered:
        hands.consume(game, means.origin.item)
    return not deed.stopped and stats.alert(caster)


def _pay_in_view(moment: Moment, means: Means) -> Flow[None]:
    """The slot is spent before anyone can answer, or its caster could answer with it again."""
    game, caster, turn = moment.game, moment.me, moment.game.turn
    mark = f"{SLOT_SPENT} {caster.name}"
    if means.resource:
        spends = 1 if means.uses_slot else means.grant.spends
        economy.spend(game, caster, means.resource, spends, means.origin)
    if means.uses_slot and turn.actor:
        hooks.mark_done(game, mark)
    if means.grant.components != "none" and not hooks.applying(moment, caster, "no_components"):
        yield from triggers.fire_around(moment, "sees_casting", caster)
    if means.uses_slot and moment.deed and moment.deed.stopped:
        economy.spend(game, caster, economy.slot(means.level), -1, means.origin)
        others = tuple(done for done in turn.done if done != mark)
        game.emit("unmark", {"mark": mark}, turn.set(done=others))


def _pass_over_invalid_targets(moment: Moment) -> None:
    deed = moment.deed
    assert deed
    if not targeting.may_be_wasted(moment, deed.action):
        return
    for target in dict.fromkeys(deed.targets):
        if not targeting.is_valid(moment, deed.action, target):
            deed.targets = [other for other in deed.targets if other is not target]
            text = f"{deed.action.name} has no effect on {target.name}."
            moment.game.emit("rule", {"actor": moment.me.name, "text": text})


def take_effect(moment: Moment) -> Flow[None]:
    game, spell = moment.game, moment.power.spell
    assert spell
    if spell.unsupported:
        game.emit("unsupported", {"actor": moment.me.name, "rules": spell.unsupported})
    if spell.open_ended:
        game.emit("adjudicated", {"actor": moment.me.name, "spell": spell.name})
    _pass_over_invalid_targets(moment)
    yield from actions.carry_out(moment)
    yield from triggers.fire(moment, moment.me, "cast")
    yield from triggers.fire_around(moment, "sees_cast", moment.me)
