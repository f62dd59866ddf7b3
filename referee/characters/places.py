"""The places that a build's features offer, what may fill each, and what does."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from tablewright.referee.characters.build import Build
from tablewright.referee.characters.entries import Choice, Feature
from tablewright.referee.characters.features import (
    Held,
    ability_named,
    features_of,
    option_named,
    spell_named,
    spelt_like,
)
from tablewright.referee.characters.sheets import granted_spells, scores_of
from tablewright.referee.refusal import listed
from tablewright.referee.rulebook import Rulebook
from tablewright.referee.schema.entries import Spell
from tablewright.referee.schema.rule import STEPS, walk
from tablewright.referee.schema.terms import ABILITY_NAMES, SKILL_ABILITIES
from tablewright.referee.sheet import MENTAL_ABILITIES

SKILLS = "skills"
TOOLS = "tools"


class Place(NamedTuple):
    held: Held
    choice: Choice
    level: int  # What fills it must be open to a character of this level.


class Places:
    """Of one build. A pool's names are not tied to features, so they are matched to its places."""

    def __init__(self, build: Build, rulebook: Rulebook) -> None:
        self.build, self.rulebook = build, rulebook
        self.held = features_of(build, rulebook)
        self.by_key: dict[str, list[Place]] = {}
        for held in self.held:
            for choice in held.feature.choices:
                self.by_key.setdefault(held.key(choice), []).extend(self._of(held, choice))
        for places in self.by_key.values():
            # The narrowest are filled first, which leaves the widest open.
            places.sort(key=lambda one: (not (one.choice.category or one.choice.school), one.level))

    def _of(self, held: Held, choice: Choice) -> list[Place]:
        now = self.build.level
        gained = (
            next(level for level in range(held.level, now + 1) if choice.count[level - 1] > index)
            for index in range(choice.count[now - 1])
        )
        return [Place(held, choice, now if choice.change else level) for level in gained]

    def granted(self, key: str) -> list[str]:
        """What the character has anyway. A build may list these, and they take up no place."""
        features = [one.feature for one in self.held]
        if key == "skills":
            return [name for feature in features for name in feature.proficiencies]
        if key == "feats":
            return [name for feature in features for name in feature.feats]
        if key == "spells":
            return [n for one in features for n in granted_spells(one, self.build, self.rulebook)]
        return []

    def match(self, key: str) -> dict[int, int]:
        """The index of each name that has a place, with the index of that place."""
        places, granted = self.by_key.get(key, []), self.granted(key)
        names = self.build.picked(key)
        fitting = [
            [
                index
                for index, name in enumerate(names)
                if not spelt_like(name, granted) and not self.objection(place, name)
            ]
            for place in places
        ]
        seated: dict[int, int] = {}

        def fill(place: int, tried: set[int]) -> bool:
            for index in sorted(fitting[place], key=lambda index: index in seated):
                if index not in tried:
                    tried.add(index)
                    if index not in seated or fill(seated[index], tried):
                        seated[index] = place
                        return True
            return False

        for place in range(len(places)):
            fill(place, set())
        return seated

    def empty(self, key: str) -> list[Place]:
        filled = self.match(key).values()
        return [one for index, one in enumerate(self.by_key.get(key, [])) if index not in filled]

    def candidates(self, choice: Choice) -> Sequence[str]:
        """Every name of the kind that a choice takes. This may read a whole shelf."""
        rulebook = self.rulebook
        if choice.among:
            return [name for word in choice.among for name in self._group(word)]
        match choice.pick:
            case "option":
                return [option.name for option in choice.options]
            case "feats":
                return [*rulebook.feats.names(), *(option.name for option in choice.options)]
            case "ability":
                return sorted(MENTAL_ABILITIES, key=lambda one: -scores_of(self.build)[one])
            case "skills":
                return [*self._group(SKILLS), *self._group(TOOLS)]
            case "expertise":
                return self._group(SKILLS)
            case "masteries":
                return [gear.name for gear in rulebook.items.all() if gear.weapon]
            case "forms":
                return rulebook.monsters.names()
        if choice.pick == "known spell":
            return self.known_spells
        return self._book if choice.from_spellbook else rulebook.spells.names()

    def _group(self, word: str) -> list[str]:
        if word == SKILLS:
            return list(SKILL_ABILITIES)
        if word in SKILL_ABILITIES or self.rulebook.items.has(word):
            return [word]
        return [gear.name.lower() for gear in self.rulebook.items.all() if word in gear.tags]

    def proper_name(self, choice: Choice, name: str) -> str | None:
        """As the rulebook spells it, or None if there is no such thing of the choice's kind."""
        rulebook = self.rulebook
        match choice.pick:
            case "option" | "feats":
                feature = self.feature_named(choice, name)
                return feature.name if feature else None
            case "ability":
                return ability_named(name)
            case "skills" | "expertise":
                if skill := spelt_like(name, SKILL_ABILITIES):
                    return skill
                tool = rulebook.items.get(name) if choice.pick == "skills" else None
                return tool.name.lower() if tool and TOOLS in tool.tags else None
            case "masteries":
                gear = rulebook.items.get(name)
                return gear.name if gear and gear.weapon and not gear.base else None
        entry = (
            rulebook.monsters.get(name) if choice.pick == "forms" else spell_named(name, rulebook)
        )
        return entry.name if entry else None

    def feature_named(self, choice: Choice, name: str) -> Feature | None:
        option = option_named(name, choice.options)
        return option or (self.rulebook.feats.get(name) if choice.pick == "feats" else None)

    def objection(self, place: Place, written: str) -> str | None:
        """Why a name cannot fill a place, in words that follow the name."""
        choice = place.choice
        name = self.proper_name(choice, written)
        if name is None:
            return "is not among its choices"
        if choice.among and not self._is_among(name, choice.among):
            return f"is not among {listed(choice.among, 'and')}"
        judges: dict[str, Callable[[Place, str], str | None]] = {
            "option": self._against_feature,
            "feats": self._against_feature,
            "ability": self._against_ability,
            "skills": lambda place, name: None,
            "expertise": self._against_expertise,
            "masteries": self._against_mastery,
            "forms": self._against_form,
        }
        return judges.get(choice.pick, self._against_spell)(place, name)

    def _is_among(self, name: str, words: tuple[str, ...]) -> bool:
        if spelt_like(name, words):
            return True
        groups = (SKILLS,) if name in SKILL_ABILITIES else self.rulebook.items[name].tags
        return not set(groups).isdisjoint(words)

    @cached_property
    def _proficiencies(self) -> list[str]:
        return [*self.granted("skills"), *self.build.skills]

    @cached_property
    def _book(self) -> tuple[str, ...]:
        return *self.build.spellbook, *self.build.copied

    @cached_property
    def known_spells(self) -> list[str]:
        return [*self.build.spells, *self.granted("spells")]

    def _against_feature(self, place: Place, name: str) -> str | None:
        choice = place.choice
        feature = self.feature_named(choice, name)
        assert feature
        feat = None if option_named(name, choice.options) else self.rulebook.feats[name]
        if feat and choice.category and feat.category not in choice.category:
            return f"is no {listed(choice.category)} feat"
        needed, has = feature.prerequisite, [one.feature.name for one in self.held]
        if place.level < needed.level:
            return f"needs level {needed.level}"
        if lacking := [one for one in needed.features if one not in has]:
            return f"needs {listed(lacking, 'and')}"
        if not needed.is_met_by(scores_of(self.build)):
            scores = (f"{ABILITY_NAMES[one]} {least}" for one, least in needed.any_score.items())
            return f"needs {listed(scores)}"
        return None

    @staticmethod
    def _against_ability(place: Place, name: str) -> str | None:
        return None if name in MENTAL_ABILITIES else f"is not {listed(MENTAL_ABILITIES)}"

    def _against_expertise(self, place: Place, name: str) -> str | None:
        return None if spelt_like(name, self._proficiencies) else "is not among its skills"

    def _against_mastery(self, place: Place, name: str) -> str | None:
        weapon = self.rulebook.items[name].weapon
        assert weapon
        if place.choice.melee and weapon.ranged:
            return "is no Melee weapon"
        trained = weapon.category in self._proficiencies or spelt_like(name, self._proficiencies)
        return None if trained else "is a weapon that it is not proficient with"

    def _against_form(self, place: Place, name: str) -> str | None:
        beast, most = self.rulebook.monsters[name], place.choice.max_cr[place.level - 1]
        if beast.type != "beast" or "swarm" in beast.tags:
            return "is no single Beast"
        if beast.challenge > Fraction(most):
            return f"is above CR {most}"
        return "can fly" if "fly" in beast.speed_ft else None

    def _against_spell(self, place: Place, name: str) -> str | None:
        choice, spell = place.choice, self.rulebook.spells[name]
        highest = len(self.rulebook.classes[self.build.class_name].slots_at(place.level))
        if choice.level is None and not 1 <= spell.level <= highest:
            return f"is of level {spell.level}, and its slots go up to level {highest}"
        if choice.level not in (None, spell.level):
            return f"is no level {choice.level} spell" if choice.level else "is no cantrip"
        if choice.lists and set(choice.lists).isdisjoint(spell.classes):
            return f"is not on the {listed(choice.lists)} list"
        if choice.from_spellbook and not spelt_like(name, self._book):
            return "is not in its spellbook"
        if choice.pick == "known spell" and not spelt_like(name, self.known_spells):
            return "is not among its spells"
        return _against_nature(choice, spell)


def _against_nature(choice: Choice, spell: Spell) -> str | None:
    if choice.school not in (None, spell.school):
        return f"is not of the school of {choice.school}"
    if choice.ritual and not spell.ritual:
        return "is no ritual"
    for mechanic in choice.steps:
        if not any(isinstance(step, STEPS.get(mechanic)) for step in walk(spell.steps)):
            return f"has no {mechanic}"
    range_text = str(spell.range_ft or 0)
    if range_text.isdigit() and int(range_text) < choice.min_range_ft:
        return f"has a range of less than {choice.min_range_ft} ft"
    return None
