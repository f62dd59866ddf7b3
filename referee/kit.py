"""Every rule that a creature has right now, from its sheet, items and effects, indexed by hook."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING, Any

from tablewright.referee.moment import Origin, Power, Strike
from tablewright.referee.schema.entries import Gear
from tablewright.referee.schema.formula import Formula
from tablewright.referee.schema.rule import (
    Action,
    Modifier,
    Resource,
    SpellGrant,
    StatAttack,
    Trait,
    Trigger,
    Zone,
)
from tablewright.referee.state import Creature, Effect, Item

if TYPE_CHECKING:
    from tablewright.referee.game import Game
    from tablewright.referee.rulebook import Rulebook
    from tablewright.referee.sheet import Sheet

EVERY_CREATURE = "Every Creature"
_MAX_NOTEBOOKS = 256  # For one creature.


class Rules:
    """Traits, indexed. A list in an index is never changed in place, as copies share it."""

    def __init__(self, rulebook: Rulebook, like: Rules | None = None) -> None:
        self._rulebook = rulebook
        self.modifiers: dict[str, list[tuple[Modifier, Origin]]] = {}
        self.triggers: dict[str, list[tuple[Trigger, Origin]]] = {}
        self.actions: dict[str, tuple[Action, Origin]] = {}
        self.attacks: dict[str, tuple[StatAttack, Origin]] = {}
        self.spells: dict[str, list[tuple[SpellGrant, Origin]]] = {}
        self.responses: dict[str, list[Action]] = {}  # Actions and spells, by their window.
        self.resources: dict[str, tuple[Resource, Origin]] = {}
        self.zones: list[tuple[Zone, Origin]] = []
        self.traits: dict[str, Trait] = {}
        self._given: list[tuple[str, Origin]] = []
        if like:
            self.modifiers |= like.modifiers
            self.triggers |= like.triggers
            self.actions |= like.actions
            self.attacks |= like.attacks
            self.spells |= like.spells
            self.responses |= like.responses
            self.resources |= like.resources
            self.zones += like.zones
            self.traits |= like.traits
            self._given += like._given

    def _add(self, trait: Trait, origin: Origin) -> None:
        self.traits[trait.name] = trait
        for condition in trait.conditions:
            if not (origin.effect and condition in origin.effect.withheld):
                self._given.append((condition, origin))
        for modifier in trait.modifiers:
            for hook in modifier.on:
                self.modifiers[hook] = [*self.modifiers.get(hook, ()), (modifier, origin)]
        for trigger in trait.triggers:
            for hook in trigger.on:
                self.triggers[hook] = [*self.triggers.get(hook, ()), (trigger, origin)]
        for action in trait.actions:
            self._add_action(action, origin)
        for attack in trait.attacks:
            self.attacks.setdefault(attack.name, (attack, origin))
            if attack.recharge:
                self.resources[attack.name] = _limit(None, attack.recharge), origin
        for grant in trait.spells:
            self._add_spell(grant, origin)
        for name, resource in trait.resources.items():
            self.resources[name] = resource, origin
        for zone in trait.zones:
            self.zones.append((zone, origin))

    def _add_action(self, action: Action, origin: Origin) -> None:
        if action.name in self.actions:
            return
        self.actions[action.name] = action, origin
        self._add_response(action)
        if action.per_day or action.recharge:
            self.resources[action.name] = _limit(action.per_day, action.recharge), origin

    def _add_spell(self, grant: SpellGrant, origin: Origin) -> None:
        spell = self._rulebook.spells[grant.spell]
        if spell.name not in self.spells:
            self._add_response(spell)
        self.spells[spell.name] = [*self.spells.get(spell.name, ()), (grant, origin)]
        if grant.per_day:
            self.resources[grant.spell] = _limit(grant.per_day, None), origin

    def _add_response(self, action: Action) -> None:
        for hook in action.trigger.on if action.trigger else ():
            self.responses[hook] = [*self.responses.get(hook, ()), action]


class _Innate(Rules):
    """What a sheet gives, which is most of a kit and is indexed once for all games."""

    def __init__(self, rulebook: Rulebook, sheet: Sheet, name: str) -> None:
        super().__init__(rulebook)
        self.sheet = sheet  # Held, so that no other sheet gets its id.
        self.notebooks: dict[object, dict[object, Any]] = {}
        weapons = (rulebook.items[name].weapon for name in sheet.masteries)
        masteries = sorted({f"{one.mastery} mastery" for one in weapons if one and one.mastery})
        basics = (rulebook.basics[name] for name in (EVERY_CREATURE, *masteries))
        for trait in (*sheet.traits, *basics):
            self._add(trait, Origin(Power(trait.name, name, trait.ability or sheet.spell_ability)))


class Kit(Rules):
    def __init__(self, game: Game, creature: Creature, sheet: Sheet) -> None:
        rulebook, name = game.rulebook, creature.name
        innate = rulebook.derived((id(sheet), name), lambda: _Innate(rulebook, sheet, name))
        super().__init__(rulebook, innate)
        self.sheet = sheet
        self.conditions: set[str] = set()
        self.items: list[tuple[Item, Gear]] = [
            (item, rulebook.items[item.name]) for item in game.items.values() if item.holder == name
        ]
        self.effects: list[Effect] = [one for one in game.effects.values() if one.holder == name]
        self.strikes: dict[str, Strike] | None = None  # Filled in when they are first needed.
        likeness: list[object] = []
        for item, gear in self.items:
            likeness += item.name, item.equipped, item.attuned
            in_use = item.equipped or gear.works == "carried"
            # Gear melds into a borrowed shape.
            if in_use and (item.attuned or not gear.attunement) and not creature.form:
                self._add_gear(item, gear, name)
        lastings = []
        for effect in self.effects:
            lasting, power = game.effect_rules[effect.id]
            likeness += id(lasting), effect.withheld, power.name, power.choice, power.ability
            lastings.append(lasting)
            self._add(lasting, Origin(power, effect))
        if self._given:
            self._add_conditions()
        self.cues = {*self.triggers, *self.responses}
        self.hooks = self.cues.union(self.modifiers)
        if len(innate.notebooks) >= _MAX_NOTEBOOKS:
            innate.notebooks.clear()
        # Shared by kits with the same sheet and name, items in the same use, and like effects.
        # It holds the effects' rules, so that no others get their ids.
        self.notes = innate.notebooks.setdefault(tuple(likeness), {Kit: lastings})

    def _add_gear(self, item: Item, gear: Gear, holder: str) -> None:
        if gear.has_rules:
            magical = gear.rarity is not None
            power = Power(gear.name, holder, self.sheet.spell_ability, magical=magical)
            self._add(gear, Origin(power, item=item))
        else:
            self.traits[gear.name] = gear

    def _add_conditions(self) -> None:
        """Last, as an Immunity suspends one that was there before it. One can give another."""
        self._given.sort(key=lambda given: given[0] != "petrified")
        for name, origin in self._given:
            immunities = self.modifiers.get("immunity", ())
            if not any(name in rule.of and not rule.when for rule, _ in immunities):
                self.conditions.add(name)
                named = origin._replace(power=origin.power._replace(name=name.title()))
                self._add(self._rulebook.conditions[name], named)


@cache
def _limit(per_day: int | None, recharge: int | None) -> Resource:
    uses = Formula(str(per_day or 1))
    return Resource(uses=uses, recharge=recharge, short_rest="all" if recharge else 0)
