"""A deed given to the wrong creature, or told as done to the wrong one.

The entailment model often mistakes who did what, so the sentence's shape must agree with it.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from tablewright.analysis.checker.blows import is_struck
from tablewright.analysis.checker.cast import Referent
from tablewright.analysis.checker.hearing import Hearing, told
from tablewright.analysis.checker.lexicon import any_of
from tablewright.analysis.checker.passage import Clause
from tablewright.analysis.checker.verdict import Fault
from tablewright.referee.protocol import Deed

_LIKELY, _MARGIN, _FAINT = 0.5, 0.2, 0.1
_MOST_SWAPS = 8  # A long round has too many ways to be told wrongly to try them all.
_DOING = {
    "attack": ("attacks {target}", ("attack", "hit")),
    "cast": ("casts a spell", ("magic", "casting")),
    "heal": ("heals {target}", ("healing",)),
    "take": ("takes the {item}", ()),
    "use": ("uses the {item}", ()),
}


def wrong_actors(hearing: Hearing) -> Iterator[Fault]:
    tried: set[str] = set()
    for who in hearing.mentioned(hearing.asserted):
        for deed in hearing.case.events:
            for clauses, false, true, needed in (
                *_as_its_doer(hearing, deed, who),
                *_as_its_target(hearing, deed, who),
            ):
                if false in tried or len(tried) >= _MOST_SWAPS:
                    continue
                tried.add(false)
                if _is_told_so(hearing, clauses, false, true, needed):
                    yield Fault("wrong_actor", hearing.quote_for(clauses, false), told(deed))
                    return


def _is_told_so(
    hearing: Hearing, clauses: list[Clause], false: str, true: str, needed: float
) -> bool:
    if not needed:
        return True
    said = hearing.says(clauses, false)
    return said > needed and (not true or hearing.says(hearing.asserted, true) < said - _MARGIN)


def _if_named(hearing: Hearing, name: str | None, words: str) -> str:
    """The model would find a creature in any "it", so nothing is asked of one that is not named."""
    who = hearing.cast.named(name)
    return (
        f"{who.label} {words}." if who and who in hearing.mentioned(hearing.passage.clauses) else ""
    )


_Swap = tuple[list[Clause], str, str, float]


def _as_its_doer(hearing: Hearing, deed: Deed, who: Referent) -> Iterator[_Swap]:
    if deed.kind not in _DOING or not deed.actor:
        return
    alike = [one for one in hearing.case.events if one.kind == deed.kind and one.item == deed.item]
    if deed.kind == "attack":
        alike += hearing.deeds("cast", "damage")
    if any(who.covers(one.actor) for one in alike):
        return
    if deed.item and any(one.weapon == deed.item for one in hearing.case.events):
        return  # A weapon that is drawn and then used is the attack's to answer for.
    doing, cues = _DOING[deed.kind]
    thing = (deed.weapon or deed.spell or deed.item or "\0").casefold().split()[-1]
    own = [one for one in hearing.asserted if one.subject is who or _is_source(one, who)]
    if who.covers(deed.target):  # "Take 7 slashing, Bryn" is no attack of Bryn's.
        own = [one for one in own if not re.search(r"(?i)\b(?:takes?|took|suffers?)\b", one.text)]
    own += (one for one in hearing.asserted if not cues and one.concerns(who) and one not in own)
    telling = [one for one in own if thing in one.quote.casefold() or (cues and one.affirms(*cues))]
    telling = telling or [one for one in own if re.match(r"(?i)\W*it(?: is|'s| was) ", one.text)]
    is_idle = not any(
        who.covers(one.actor) or who.covers(one.target) for one in hearing.case.events
    )
    if is_idle and deed.kind != "attack" and not _if_named(hearing, deed.actor, ""):
        telling = telling or own
    if telling and not (deed.kind == "heal" and who.covers(deed.target)):
        did = doing.format(target=hearing.label(deed.target), item=(deed.item or "").lower())
        true = _if_named(hearing, deed.actor, did)
        yield _sentences(hearing, telling), f"{who.label} {did}.", true, _LIKELY


def _as_its_target(hearing: Hearing, deed: Deed, who: Referent) -> Iterator[_Swap]:
    is_healed = deed.kind == "heal"
    alike = hearing.deeds("heal") if is_healed else hearing.deeds("attack", "cast", "damage")
    if not (is_healed or deed.hit) or any(who.covers(one.target) for one in alike):
        return
    state = "is healed" if is_healed else "is hit and hurt"
    telling = [one for one in hearing.asserted if _is_object(one, who)]
    if telling:
        lands = not is_healed and any(is_struck(one, who) for one in telling)
        true = _if_named(hearing, deed.target, state)
        is_its_own = who.covers(deed.actor) and not lands
        needed = 0 if lands else 1 - _FAINT if is_its_own else _LIKELY
        yield _sentences(hearing, telling), f"{who.label} {state}.", true, needed


def _sentences(hearing: Hearing, clauses: list[Clause]) -> list[Clause]:
    quotes = {one.quote for one in clauses}
    return [one for one in hearing.asserted if one.quote in quotes]


def _before(clause: Clause, who: Referent) -> list[str]:
    return [clause.text[: one.start] for one in clause.mentions if one.who is who]


def _is_source(clause: Clause, who: Referent) -> bool:
    return any(
        re.search(
            r"\b(?:came from|(?:leaps?|springs?|flies|streaks?) from(?: the \w+ of)?|word from|"
            r"by|it is|it's|it "
            r"was) $",
            it,
        )
        for it in _before(clause, who)
    )


def _is_object(clause: Clause, who: Referent) -> bool:
    if clause.subject is not who:
        return any(
            re.search(r"\w $", it) and not re.search(r"(?:from|gash|wound|cut) $", it)
            for it in _before(clause, who)
        )
    suffers = rf"\s*(?:who |is \w+|takes? |{any_of('hurting')})"
    return bool(re.match(suffers, clause.predicate)) or is_struck(clause, who)
