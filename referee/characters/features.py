"""The features that follow from a build."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tablewright.referee.characters.build import POOLS, Build
from tablewright.referee.characters.entries import Choice, Feature, Features
from tablewright.referee.refusal import match, spelling
from tablewright.referee.rulebook import Rulebook
from tablewright.referee.schema.entries import Spell
from tablewright.referee.schema.terms import ABILITIES, ABILITY_NAMES, Ability


class Held(NamedTuple):
    feature: Feature
    level: int  # At which it was gained.
    ability: Ability | None = None  # Chosen for it, or for the feature that it is an option of.
    innate: bool = False  # It comes with the species' body, so a borrowed shape lacks it.

    def key(self, choice: Choice) -> str:
        """Where the build keeps what was picked for one of its choices."""
        return choice.pick if choice.pick in POOLS else self.feature.name


def spelt_like(name: str, known: Iterable[str]) -> str | None:
    return next((one for one in known if spelling(one) == spelling(name)), None)


def ability_named(name: str) -> Ability | None:
    """From "wis" or "Wisdom"."""
    return next((one for one in ABILITIES if spelt_like(name, (one, ABILITY_NAMES[one]))), None)


def spell_named(name: str, rulebook: Rulebook) -> Spell | None:
    # Abilities stand among a feature's spells, and to look one up in vain reads the whole shelf.
    return None if ability_named(name) else rulebook.spells.get(name)


def option_named(name: str, options: Iterable[Feature]) -> Feature | None:
    return next((one for one in options if spelling(one.name) == spelling(name)), None)


def features_of(build: Build, rulebook: Rulebook) -> list[Held]:
    """A name that the rulebook lacks gives nothing here. `legality` reports it."""
    held = [one for root in _roots(build, rulebook) for one in _expand(root, build, rulebook)]
    stand_ins = [
        option
        for one in held
        for choice in one.feature.choices
        if choice.pick == "feats"
        for option in choice.options
    ]
    for name in build.feats:
        feat = option_named(name, stand_ins) or rulebook.feats.get(name)
        if feat and (feat.repeatable or all(one.feature is not feat for one in held)):
            held += _expand(Held(feat, build.level), build, rulebook)
    return held


def _roots(build: Build, rulebook: Rulebook) -> Iterator[Held]:
    kind = rulebook.classes[build.class_name]
    yield Held(Feature(name=kind.name, proficiencies=kind.proficiencies, choices=kind.choices), 1)
    yield from _gained(kind.features, build.level)
    if subclass := match(build.subclass or "", kind.subclasses):
        yield from _gained(kind.subclasses[subclass].features, build.level)
    if build.background:
        yield Held(rulebook.backgrounds[build.background], 1)
    for one in _gained(rulebook.species[build.species].features, build.level):
        yield one._replace(innate=True)


def _gained(features: Features, level: int) -> list[Held]:
    return [Held(one, at) for at, gained in features.items() if at <= level for one in gained]


def _expand(held: Held, build: Build, rulebook: Rulebook) -> Iterator[Held]:
    """A feature, then the options and feats that it brings."""
    feature = held.feature
    picks = build.picked(feature.name) if feature.choices else ()
    chosen = next(filter(None, map(ability_named, picks)), None)
    held = held._replace(ability=chosen or feature.ability or held.ability)
    yield held
    options = [
        one for choice in feature.choices if choice.pick == "option" for one in choice.options
    ]
    for name in picks:
        if option := option_named(name, options):
            yield from _expand(held._replace(feature=option), build, rulebook)
    for name in feature.feats:
        yield from _expand(Held(rulebook.feats[name], held.level), build, rulebook)


def always_prepared(feature: Feature, level: int) -> list[str]:
    return [name for at, names in feature.always_prepared.items() if at <= level for name in names]
