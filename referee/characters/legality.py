"""What is wrong with a build: each fault with the path of its field, and the fix."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from tablewright.referee.characters import scores
from tablewright.referee.characters.build import POOLS, Build
from tablewright.referee.characters.completion import SUBCLASS_LEVEL
from tablewright.referee.characters.entries import Choice
from tablewright.referee.characters.features import spelt_like
from tablewright.referee.characters.places import Place, Places
from tablewright.referee.characters.sheets import scores_of
from tablewright.referee.refusal import did_you_mean, listed
from tablewright.referee.rulebook import Rulebook
from tablewright.referee.schema.parts import Path

Fault = tuple[Path, str]
MAX_SUGGESTIONS = 8


def unknown_origins(build: Build, rulebook: Rulebook) -> Iterator[Fault]:
    """Nothing else can be judged, or filled in, while there is one of these."""
    for field, name, shelf in (
        ("class", build.class_name, rulebook.classes),
        ("species", build.species, rulebook.species),
        ("background", build.background, rulebook.backgrounds),
    ):
        if name is not None and not shelf.has(name):
            yield (field,), f'"{name}" is not in the rulebook. {_suggestion(name, shelf.names())}'


def faults(build: Build, rulebook: Rulebook) -> Iterator[Fault]:
    """Of a build that has been completed."""
    places = Places(build, rulebook)
    yield from _class_faults(build, rulebook)
    sizes = rulebook.species[build.species].size
    if build.size and build.size not in sizes:
        yield ("size",), f"a {build.species} cannot be {build.size}. Use {listed(sizes)}."
    features = [one.feature for one in places.held]
    if why := scores.objection(scores_of(build), features, build.score_method):
        yield ("scores",), why
    yield from pick_faults(places)


def pick_faults(places: Places) -> Iterator[Fault]:
    build = places.build
    by_feature = [key for key in places.by_key if key not in POOLS]
    for key in (*POOLS, *by_feature):
        yield from _key_faults(places, key)
    for written in build.choices:
        if not spelt_like(written, by_feature):
            fix = _suggestion(written, by_feature) if by_feature else "Remove it."
            yield ("choices", written), f"is no feature with a choice to make. {fix}"
    for index, name in enumerate(build.copied):
        book = [*build.spellbook, *build.copied[:index]]
        if why := copying_objection(places, name, book):
            yield ("copied", index), f'"{name}" {why}. Remove it.'


def copying_objection(places: Places, name: str, book: Iterable[str]) -> str | None:
    pages = [one for one in places.by_key.get("spellbook", []) if not one.choice.school]
    if not pages:
        return f"needs a spellbook, which a {places.build.class_name} does not keep"
    if spelt_like(name, book):
        return "is in the spellbook already"
    if not places.rulebook.spells.has(name):
        return "is not in the rulebook"
    return places.objection(pages[0]._replace(level=places.build.level), name)


def _class_faults(build: Build, rulebook: Rulebook) -> Iterator[Fault]:
    kind = rulebook.classes[build.class_name]
    if build.subclass and build.subclass not in kind.subclasses:
        fix = _suggestion(build.subclass, kind.subclasses)
        yield ("subclass",), f'a {kind.name} has no subclass "{build.subclass}". {fix}'
    elif build.subclass and build.level < SUBCLASS_LEVEL:
        yield ("subclass",), f"comes at level {SUBCLASS_LEVEL}. Remove it, or raise the level."
    if len(build.hit_point_rolls) >= build.level:
        fix = f"Give at most {build.level - 1}."
        yield ("hit_point_rolls",), f"has one roll for each level after the first. {fix}"
    for index, face in enumerate(build.hit_point_rolls):
        if not 1 <= face <= kind.hit_die:
            fix = f"Use a number from 1 to {kind.hit_die}."
            yield ("hit_point_rolls", index), f"a d{kind.hit_die} cannot show {face}. {fix}"


def _key_faults(places: Places, key: str) -> Iterator[Fault]:
    path: Path = (key,) if key in POOLS else ("choices", key)
    names, seated = places.build.picked(key), places.match(key)
    offered, granted = places.by_key.get(key, []), places.granted(key)
    for index, name in enumerate(names):
        if index in seated:
            feature = places.feature_named(offered[seated[index]].choice, name)
            if spelt_like(name, names[:index]) and not (feature and feature.repeatable):
                yield (*path, index), f'"{name}" is there twice. Remove one.'
        elif not spelt_like(name, granted):
            yield (*path, index), f'"{name}" {_why_unplaced(places, offered, name)}'
    # A fault above may be what leaves a place empty.
    if len(seated) == sum(not spelt_like(name, granted) for name in names):
        for feature_name in dict.fromkeys(one.held.feature.name for one in places.empty(key)):
            yield path, f"has nothing that {feature_name} could take. Change the other choices."


def _why_unplaced(places: Places, offered: list[Place], name: str) -> str:
    build = places.build
    if not offered:
        return f"is not open to a level {build.level} {build.class_name} of this build. Remove it."
    kinds = [one for one in offered if places.proper_name(one.choice, name)]
    if not kinds:
        known = dict.fromkeys(n for choice in _choices(offered) for n in places.candidates(choice))
        return f"is not among the choices. {_suggestion(name, known)}"
    if fitting := [one for one in kinds if not places.objection(one, name)]:
        givers = listed(dict.fromkeys(one.held.feature.name for one in fitting), "and")
        return f"is one too many: there is room for {len(fitting)} such, from {givers}. Remove one."
    spell = places.rulebook.spells.get(name)
    is_cantrip = spell is not None and not spell.level
    # The objection of the place that it was most likely meant for.
    meant = max(kinds, key=lambda one: ((one.choice.level == 0) == is_cantrip, one.level))
    legal = [one for one in places.candidates(meant.choice) if not places.objection(meant, one)]
    unused = [
        one for one in legal if not spelt_like(one, build.picked(meant.held.key(meant.choice)))
    ]
    fix = f"Use {listed((unused or legal)[:MAX_SUGGESTIONS])}." if legal else "Remove it."
    return f"{places.objection(meant, name)}. {fix}"


def _choices(offered: list[Place]) -> Iterable[Choice]:
    return {id(one.choice): one.choice for one in offered}.values()


def _suggestion(name: str, known: Iterable[str]) -> str:
    names = list(known)
    are_many = len(names) > 2 * MAX_SUGGESTIONS
    return did_you_mean(name, names, "See `tablewright lookup`." if are_many else None)
