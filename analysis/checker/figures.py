"""Numbers in a narration that the record does not have: damage, hit points, rolls and levels."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import accumulate

from tablewright.analysis.checker.hearing import Hearing, standing, told
from tablewright.analysis.checker.lexicon import NUMBER, ORDINAL, cue, value_of
from tablewright.analysis.checker.passage import Clause, is_negated
from tablewright.analysis.checker.verdict import Fault
from tablewright.referee.protocol import Being, Deed

_SURE = 0.9
_N = f"({NUMBER})"
_POINTS = r"(?:hit ?points?|hp|health)\b"
_BARE = r"(?=\s*(?:$|[,.;:!)]|(?:more|and|but|as|from|to|out of|off|on|in all|against)\b))"


def _forms(*forms: str) -> list[re.Pattern[str]]:
    return [re.compile(form, re.IGNORECASE) for form in forms]


_STANDING = _forms(
    rf"{_N}\s*(?:/|out of|of)\s*(?:your |his |her |its )?{NUMBER}\s*{_POINTS}",
    rf"\b{_POINTS}:?\s*{_N}\s*/",
    rf"\b(?:at|on|to) {_N}\s*(?:/|out of|of)\s*{NUMBER}",
    rf"\bfrom {NUMBER}(?: {_POINTS})? (?:up |down )?to {_N}",
    rf"\b(?:(?:down|up|back) (?:to|at)|(?:is|are|you're|now|still|sits?|stands?) (?:at|on)"
    rf"|(?:leav\w+|left|puts?|bring\w*|drop\w*) (?:[\w']+ ){{1,3}}(?:at|on|to|with))"
    rf" (?:just |only |a mere |a |your full |exactly )?{_N}(?:\s*{_POINTS}|{_BARE})",
    rf"{_N} (?:{_POINTS} )?(?:left|remain\w*)\b(?=\s*(?:$|[,.;:!)]))",
    rf"\b(?:has|have|with|at) (?:just |only |a )?{_N} {_POINTS}(?! (?:back|restored|regained|"
    r"healed|lost|gone|less|fewer|more))",
    rf"\bfull {_N}",
)
_CHANGES = _forms(
    rf"{_N} (?:more )?(?:points?'? )?(?:of |worth of )?(?:\w+ )?(?:damage|dmg|healing|"
    r"hurt)\b(?! word)",
    rf"\b(?:damage|healing|healed):\s*{_N}",
    rf"{_N} (?:more )?(?:{_POINTS}|points? (?:of|come|back|off|worth)\b|slashing|piercing|"
    r"bludgeoning|necrotic|radiant)",
    rf"\b(?:for|takes?|took|taking|deal\w*|los(?:e|es|t|ing)|regain\w*|recover\w*|heal\w*|knock"
    rf"|costs? \w+|mark off) (?:another |a (?:\w+ )?)?{_N}(?:{_BARE}|(?= points?\b))",
)
_ROLLS = _forms(
    r"\b(?:roll(?:s|ed)?|total|result|needed|needs?|dc|difficulty)(?: of| is| was|:)? (?:an? |"
    rf"the )?{_N}"
    rf"(?!\s*(?:d\d|feet|more))(?:{_BARE}|(?= \w+ check| (?:falls|beats|is|was|clears|you|he|"
    r"she)\b))",
    rf"\b(?:an?|your|his|her|that) (?!single|dozen|one\b){_N}"
    rf"(?:{_BARE}|(?= (?:beats|is|was|isn't|does|doesn't|clears|meets|falls|gets|for|won't)\b))",
    rf"\bthe {_N} you needed",
    rf"{_N} (?:in total|all told|against an? dc)",
)
_FULL = re.compile(
    r"(?i)\b(?:full (?:health|hit points|strength)|fully (?:healed|restored)"
    r"|(?:at|to) (?:\w+ )?(?:maximum|max|full)\b(?! (?:speed|tilt|height|force|length|range|draw)))"
)
_LAST_POINT = re.compile(r"(?i)\blast hit point\b")
_STILL_TO_GO = re.compile(
    r"(?i)\b(?:until|short of|shy of|(?:away|more|xp) from|towards?|close|closer|when you|"
    r"climb\w*|ladder|"
    r"stairs?|steps)\b"
)
_LEVELS = _forms(
    rf"\blevel:? {_N}",
    rf"\bwelcome to {_N}{_BARE}",
    rf"(?:\u2192|->) ?(?:\w+ )?{_N}\W*$",
    rf"({ORDINAL})[- ]level\b(?![- ](?:spell|slot|of\b))",
)


def wrong_numbers(hearing: Hearing) -> Iterator[Fault]:
    for clause in hearing.asserted:
        claimed: set[int] = set()  # Where each number starts, so that only one form reads it.
        beings = _whose(hearing, clause)
        points = {one.hp for one in beings} | _earlier_points(hearing, beings)
        stands = " ".join(map(standing, beings[:4]))
        is_known = bool(beings) and None not in points
        for number in _numbers(_STANDING, clause, claimed):
            if is_known and number not in points and _is_about_points(hearing, clause):
                yield Fault("wrong_number", clause.quote, stands)
        for phrase, holds in (
            (_FULL, any(one.hp == one.max_hp for one in beings)),
            (_LAST_POINT, any((one.hp or 0) <= 1 for one in beings)),
        ):
            found = phrase.search(clause.text)
            if found and is_known and not (holds or is_negated(found)):
                yield Fault("wrong_number", clause.quote, stands)
        yield from _wrong_changes(hearing, clause, claimed)
        rolls = [deed for deed in hearing.case.events if deed.total is not None]
        allowed = {number for deed in rolls for number in (deed.total, deed.dc)}
        for number in _numbers(_ROLLS, clause, claimed) if rolls else ():
            if number not in allowed | _on_record(hearing):
                yield Fault("wrong_number", clause.quote, " ".join(map(told, rolls[:3])))


def _wrong_changes(hearing: Hearing, clause: Clause, claimed: set[int]) -> Iterator[Fault]:
    changes = [deed for deed in hearing.case.events if _amount(deed)]
    named = [one.who for one in clause.mentions]
    # With everyone in it named, a clause is about their deeds and no others.
    own = [
        deed
        for deed in changes
        if all(who.covers(deed.actor) or who.covers(deed.target) for who in named)
    ]
    meant = own or changes
    allowed = {sum(map(_amount, meant)), *map(_amount, meant)}
    for side in ("actor", "target"):
        for name in {getattr(deed, side) for deed in meant}:
            allowed.update(accumulate(_amount(one) for one in meant if getattr(one, side) == name))
    if not re.search(r"(?i)\b(?:damage|dmg|deal|takes?|heal|regain|los[et])", clause.text):
        allowed.update(one.hp for who in named for one in who.beings if one.hp is not None)
    numbers = list(_numbers(_CHANGES, clause, claimed))
    # A blow of two types of damage is told in its parts.
    for number in numbers if sum(numbers) not in allowed else ():
        is_explicit = re.search(rf"(?i)\bdamage\b|\b{_POINTS}", clause.text)
        is_a_count = number == 1 and not re.search(
            r"(?i)\b(?:1|one|single) (?:\w+ )?(?:damage|point|hit|hp)", clause.text
        )
        if number and number not in allowed and (changes or is_explicit) and not is_a_count:
            against = " ".join(map(told, meant[:3])) or "Nobody was hurt or healed."
            yield Fault("wrong_number", clause.quote, against)


def false_levels(hearing: Hearing) -> Iterator[Fault]:
    party = [one for one in hearing.cast.party if one.level is not None]
    if hearing.deeds("level") or not party:
        return
    against = " ".join(f"{one.name} is level {one.level}, and gained none." for one in party[:4])
    for clause in hearing.asserted:
        levels = {one.level for one in hearing.case.creatures if one.level}
        named = [one.level for who in hearing.mentioned([clause]) for one in who.beings]
        highest = max(filter(None, named), default=max(levels))
        is_of_party = clause.subject or clause.mentions or clause.affirms("levelled")
        is_higher = is_of_party and any(one > highest for one in _numbers(_LEVELS, clause, set()))
        is_far = _STILL_TO_GO.search(clause.text)
        is_of_a_place = hearing.deeds("move") and not re.search(
            r"(?i)\b(?:xp|experience|milestone)", clause.quote
        )
        if is_far or is_of_a_place:
            continue
        is_gained = clause.affirms("level_up") or is_higher
        is_restated = re.search(r"(?i)^\W*as an? ", clause.text)
        if not (is_gained or is_restated) and clause.affirms("progress"):
            claim = f"{hearing.cast.you.label} advances to a higher level."
            is_gained = (
                hearing.says((one for one in hearing.around(clause) if one.is_asserted), claim)
                > _SURE
            )
        if is_gained:
            yield Fault("level_up", clause.quote, against)


def _numbers(forms: list[re.Pattern[str]], clause: Clause, claimed: set[int]) -> Iterator[int]:
    for found in (found for form in forms for found in form.finditer(clause.text)):
        is_in_a_name = any(one.start <= found.start(1) < one.end for one in clause.mentions)
        if found.start(1) not in claimed and not is_in_a_name:
            claimed.update(range(*found.span()))
            if not is_negated(found):
                yield value_of(found[1])


def _whose(hearing: Hearing, clause: Clause) -> list[Being]:
    """Whose hit points a clause may be giving."""
    named = hearing.mentioned([clause])
    changed = (hearing.cast.named(deed.target) for deed in hearing.case.events if _amount(deed))
    meant = named or list(filter(None, [clause.subject, *changed]))
    return [one for who in dict.fromkeys(meant) for one in who.beings] or hearing.case.creatures


def _earlier_points(hearing: Hearing, beings: list[Being]) -> set[int]:
    """Between one change and the next, within this turn."""
    points: set[int] = set()
    for being in (one for one in beings if one.hp is not None):
        own = [deed for deed in hearing.case.events if deed.target == being.name and _amount(deed)]
        undone = (-_amount(one) if one.kind == "heal" else _amount(one) for one in own[:0:-1])
        points.update(accumulate(undone, initial=being.hp or 0))
    return points


def _is_about_points(hearing: Hearing, clause: Clause) -> bool:
    is_named = re.search(rf"(?i)\b{_POINTS}", clause.quote) or cue("healing").search(clause.quote)
    return bool(is_named) or (" left" not in clause.text and any(map(_amount, hearing.case.events)))


def _on_record(hearing: Hearing) -> set[int]:
    """Such as a die before its bonus."""
    return set(map(int, re.findall(r"\b\d{1,4}\b", hearing.record_text)))


def _amount(deed: Deed) -> int:
    return deed.damage or deed.amount or 0
