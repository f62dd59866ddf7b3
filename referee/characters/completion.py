"""Filling in what a build leaves out."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from tablewright.referee.characters import scores
from tablewright.referee.characters.build import Build
from tablewright.referee.characters.entries import Choice
from tablewright.referee.characters.features import features_of, spelt_like
from tablewright.referee.characters.places import Place, Places
from tablewright.referee.characters.sheets import scores_of
from tablewright.referee.refusal import match
from tablewright.referee.rulebook import Rulebook
from tablewright.referee.schema.entries import Scores
from tablewright.referee.schema.terms import Ability

SUBCLASS_LEVEL = 3
# Each kind can hang on those before it: feats bring skills, and skills allow Expertise.
PICK_ORDER = (
    *("option", "feats", "ability", "skills", "expertise", "masteries", "forms"),
    *("spellbook", "spells", "own spells", "known spell"),
)

_Build = TypeVar("_Build", bound=Build)
# The names to try for a choice, best first.
Taste = Callable[[Places, Choice], Iterable[str]]


def by_default(places: Places, choice: Choice) -> Iterator[str]:
    if choice.pick == "spellbook":
        yield from places.build.spells
    yield from choice.default
    yield from places.candidates(choice)


def complete(
    build: _Build,
    rulebook: Rulebook,
    taste: Taste = by_default,
    values: Sequence[int] = scores.STANDARD_ARRAY,
) -> _Build:
    """Whatever the build names is kept. `values` are the six scores to use if it names none."""
    kind = rulebook.classes[build.class_name]
    named = {
        "class_name": kind.name,
        "species": rulebook.species[build.species].name,
        "background": rulebook.backgrounds[build.background or _background(build, rulebook)].name,
    }
    build = with_subclass(build.model_copy(update=named), rulebook)
    if build.scores:
        return fill(build, rulebook, taste)
    # Prerequisites are judged on the scores of level 1.
    base = scores.assign(values, kind.priorities)
    origin = [rulebook.backgrounds[named["background"]]]
    build = with_scores(build, scores.increased(base, origin, kind.priorities))
    build = fill(build, rulebook, taste)
    later = [one.feature for one in features_of(build, rulebook) if one.feature is not origin[0]]
    return with_scores(build, scores.increased(scores_of(build), later, kind.priorities))


def with_subclass(build: _Build, rulebook: Rulebook) -> _Build:
    kind = rulebook.classes[build.class_name]
    if build.subclass:
        name: str | None = match(build.subclass, kind.subclasses) or build.subclass
    else:
        name = next(iter(kind.subclasses)) if build.level >= SUBCLASS_LEVEL else None
    return build.model_copy(update={"subclass": name})


def with_scores(build: _Build, by_ability: dict[Ability, int]) -> _Build:
    return build.model_copy(update={"scores": Scores.model_validate(by_ability)})


def _background(build: Build, rulebook: Rulebook) -> str:
    """The class's own, unless only another explains the scores that are given."""
    usual = rulebook.classes[build.class_name].background
    for name in (usual, *rulebook.backgrounds.names()) if build.scores else ():
        trial = fill(build.model_copy(update={"background": name}), rulebook, picks=PICK_ORDER[:2])
        features = [one.feature for one in features_of(trial, rulebook)]
        if not scores.objection(scores_of(build), features, build.score_method):
            return name
    return usual


def fill(
    build: _Build, rulebook: Rulebook, taste: Taste = by_default, picks: Sequence[str] = PICK_ORDER
) -> _Build:
    """Fills each empty place that some name can fill, and spells every name as the rules do."""
    places = Places(build, rulebook)
    waiting = list(picks)
    while waiting:
        pick = waiting.pop(0)
        for key in [
            k for k, some in places.by_key.items() if any(p.choice.pick == pick for p in some)
        ]:
            names = _filled(places, key, pick, taste)
            if names != build.picked(key):
                build = build.with_picks(key, names)
                places = Places(build, rulebook)
                # A new feature may offer choices, and a new name may free a place for another.
                waiting = list(picks) if pick in ("option", "feats") else [pick, *waiting]
    return build


def _filled(places: Places, key: str, pick: str, taste: Taste) -> tuple[str, ...]:
    names = list(places.build.picked(key))
    for index, place in places.match(key).items():
        choice = places.by_key[key][place].choice
        names[index] = places.proper_name(choice, names[index]) or names[index]
    taken = [*places.granted(key), *(places.known_spells if pick == "own spells" else ())]
    for empty in places.empty(key):
        if empty.choice.pick == pick and (name := _first_fit(places, empty, taste, names + taken)):
            names.append(name)
    return tuple(names)


def _first_fit(places: Places, place: Place, taste: Taste, taken: list[str]) -> str | None:
    for name in taste(places, place.choice):
        if not spelt_like(name, taken) and not places.objection(place, name):
            return places.proper_name(place.choice, name)
    return None
