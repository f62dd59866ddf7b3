"""Every rule that a creature has right now, from its sheet, items and effects, indexed by hook."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

from tablewright.referee.moment import Origin, Power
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

EVERY_CREATURE = "Every Creature"


class Kit:
    def __init__(self, game: Game, creature: Creature) -> None:
        self._rulebook = game.rulebook
        self.sheet = game.sheet(creature)
        self.modifiers: dict[str, list[tuple[Modifier, Origin]]] = {}
        self.triggers: dict[str, list[tuple[Trigger, Origin]]] = {}
        self.actions: dict[str, tuple[Action, Origin]] = {}
        self.attacks: dict[str, tuple[StatAttack, Origin]] = {}
        self.spells: dict[str, list[tuple[SpellGrant, Origin]]] = {}
        self.responses: dict[str, list[Action]] = {}  # Actions and spells, by their window.
        self.resources: dict[str, tuple[Resource, Origin]] = {}
        self.zones: list[tuple[Zone, Origin]] = []
        self.traits: dict[str, Trait] = {}
        self.conditions: set[str] = set()
        self.items: list[tuple[Item, Gear]] = [
            (item, game.gear(item)) for item in game.items.values() if item.holder == creature.name
        ]
        self.effects: list[Effect] = [
            effect for effect in game.effects.values() if effect.holder == creature.name
        ]
        self._given: list[tuple[str, Origin]] = []
        for trait, origin in self._sources(game, creature):
            self._add(trait, origin)
        self._add_conditions()

    def _add_conditions(self) -> None:
        """Last, as an Immunity suspends one that was there before it. One can give another."""
        self._given.sort(key=lambda given: given[0] != "petrified")
        for name, origin in self._given:
            immunities = self.modifiers.get("immunity", ())
            if not any(name in rule.of and not rule.when for rule, _ in immunities):
                self.conditions.add(name)
                named = origin._replace(power=origin.power._replace(name=name.title()))
                self._add(self._rulebook.conditions[name], named)

    def _sources(self, game: Game, creature: Creature) -> Iterator[tuple[Trait, Origin]]:
        ability = self.sheet.spell_ability
        weapons = (game.rulebook.items[name].weapon for name in self.sheet.masteries)
        masteries = sorted({f"{one.mastery} mastery" for one in weapons if one and one.mastery})
        basics = (game.rulebook.basics[name] for name in (EVERY_CREATURE, *masteries))
        for trait in (*self.sheet.traits, *basics):
            yield trait, Origin(Power(trait.name, creature.name, trait.ability or ability))
        for item, gear in self.items:
            in_use = item.equipped or gear.works == "carried"
            # Gear melds into a borrowed shape.
            if in_use and (item.attuned or not gear.attunement) and not creature.form:
                power = Power(gear.name, creature.name, ability, magical=gear.rarity is not None)
                yield gear, Origin(power, item=item)
        for effect in self.effects:
            lasting, power = game.effect_rules[effect.id]
            yield lasting, Origin(power, effect)

    def _add(self, trait: Trait, origin: Origin) -> None:
        self.traits[trait.name] = trait
        withheld = origin.effect.withheld if origin.effect else ()
        self._given += [(name, origin) for name in trait.conditions if name not in withheld]
        for modifier in trait.modifiers:
            for hook in modifier.on:
                self.modifiers.setdefault(hook, []).append((modifier, origin))
        for trigger in trait.triggers:
            for hook in trigger.on:
                self.triggers.setdefault(hook, []).append((trigger, origin))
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
        self.spells.setdefault(spell.name, []).append((grant, origin))
        if grant.per_day:
            self.resources[grant.spell] = _limit(grant.per_day, None), origin

    def _add_response(self, action: Action) -> None:
        for hook in action.trigger.on if action.trigger else ():
            self.responses.setdefault(hook, []).append(action)


@cache
def _limit(per_day: int | None, recharge: int | None) -> Resource:
    uses = Formula(str(per_day or 1))
    return Resource(uses=uses, recharge=recharge, short_rest="all" if recharge else 0)
