"""A deed told in the game's own terms, such as a feature or a save, that the turn does not hold.

A model that copies its history tells an earlier turn's deeds again.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache

from tablewright.analysis.checker.cast import Referent
from tablewright.analysis.checker.hearing import Hearing, told
from tablewright.analysis.checker.verdict import Fault
from tablewright.referee.protocol import Deed
from tablewright.referee.rulebook import SRD
from tablewright.referee.schema.parts import parts
from tablewright.referee.schema.rule import Action, Trait

_USES = re.compile(r"\s*use[sd] (?:his |her |their )?(?P<what>[A-Z][a-z]+(?: [A-Z][a-z]+)*)")
_SAVES = re.compile(
    r"\s*(?:(?P<fails>fail(?:s|ed))|makes|made) (?:(?P<any>an?)|the|his|her) (?:\w+ )?"
    r"sav(?:(?P<against>e against)|e|ing)\b"
)


def stale_deeds(hearing: Hearing) -> Iterator[Fault]:
    for clause in hearing.asserted:
        if not (who := clause.subject):
            continue
        own = [one for one in hearing.case.events if who.covers(one.actor) and one.kind != "speech"]
        use = _USES.match(clause.predicate)
        if use and not _has_used(who, own, use["what"]) and use["what"] in _recorded_features():
            yield Fault(
                "wrong_actor", clause.quote, f"{who.label} has not just used {use['what']}."
            )
        elif (save := _SAVES.match(clause.predicate)) and not hearing.deeds("roll_requested"):
            saves = [one for one in own if one.kind in ("save", "check")]
            if not saves:
                yield Fault("wrong_actor", clause.quote, f"{who.label} has rolled no save.")
            elif _gives_result(save, clause.quote) and all(
                one.success is bool(save["fails"]) for one in saves
            ):
                yield Fault("hit_vs_miss", clause.quote, told(saves[-1]))


def _gives_result(save: re.Match[str], sentence: str) -> bool:
    """To "make a saving throw" is to roll it. The record's "makes a save against" is to pass."""
    passes = (save["against"] or not save["any"]) and not re.search(r"\bfail", sentence)
    return bool(save["fails"] or passes)


@cache
def _recorded_features() -> frozenset[str]:
    """Those whose every use is an event. One that works by itself, like Sneak Attack, has none."""
    shelves = SRD.basics, SRD.classes, SRD.species, SRD.feats, SRD.traits, SRD.monsters
    found = [part for shelf in shelves for entry in shelf.all() for _, part in parts(entry)]
    actions = (one for one in found if isinstance(one, Action))
    chosen = {one.name for one in actions if not one.trigger or one.cost == "reaction"}
    traits = (one for one in found if isinstance(one, Trait))
    return frozenset(chosen - {one.name for one in traits if one.modifiers or one.triggers})


def _has_used(who: Referent, deeds: list[Deed], what: str) -> bool:
    """Or might have: gear can be put to a use of which the record has no event."""
    owned = (name for one in who.beings for name in (*one.items, *one.conditions))
    return what.casefold() in " ".join([*map(told, deeds), *owned]).casefold()
