"""A hit told as a miss, or a miss as a hit."""

from __future__ import annotations

import re
from collections.abc import Iterator

from tablewright.analysis.checker.cast import Referent
from tablewright.analysis.checker.hearing import Hearing, told
from tablewright.analysis.checker.lexicon import any_of, cue
from tablewright.analysis.checker.passage import Clause
from tablewright.analysis.checker.verdict import Fault
from tablewright.referee.protocol import Deed

_LIKELY, _DOUBTFUL = 0.55, 0.3
_MISSES_ONLY_A_PART = re.compile(r"\bmiss\w* .*\b(?:instead|and \w+ into)")
_SUFFERS = re.compile(r"\s*(?:takes?|took|suffers?|los(?:e|es|t)|is under|regains?)\b")
_IS_HURT = re.compile(
    r"\s*(?:(?:is|was|gets|got) (?:hit|struck) (?:by|with|for)"
    r"|(?:\w+ ){0,3}?(?:takes?|took|suffer(?:s|ed)) (?:[1-9]\d* (?:\w+ )?)?damage)\b"
)
_MISSES = "The attack misses."


def reversed_blows(hearing: Hearing) -> Iterator[Fault]:
    for blows, clauses in _tellings(hearing):
        if len({blow.hit for blow in blows}) > 1:
            continue
        blow = blows[0]
        targets = {hearing.label(one.target) for one in blows}
        wounded = f"{targets.pop() if len(targets) == 1 else 'someone'} is hit and hurt."
        clauses = [one for one in clauses if not _is_of_a_bystander(one, blows)]
        right, wrong = ("hit", "miss") if blow.hit else ("miss", "hit")
        cued = [one for one in clauses if one.affirms(wrong)]
        if blow.hit and any(_MISSES_ONLY_A_PART.search(one.quote) for one in cued):
            continue
        target = hearing.cast.named(blow.target)
        cued += [one for one in clauses if not blow.hit and target and is_struck(one, target)]
        is_cued = bool(cued) and not any(one.affirms(right) for one in clauses)
        if not hearing.has_model:
            is_reversed = is_cued
        elif is_cued:
            is_reversed = (hearing.says(clauses, wounded) > _DOUBTFUL) != blow.hit
        elif all(hearing.is_retold(one.quote) and not one.affirms("attack") for one in clauses) or (
            any(one.affirms("dead", "fallen") for one in clauses) and hearing.deeds("death", "down")
        ):
            is_reversed = False
        elif blow.hit:  # The model sees that nobody is hurt far sooner than that a blow misses.
            is_reversed = (
                hearing.denies(clauses, wounded) > _LIKELY > hearing.says(clauses, wounded)
            )
        else:
            is_reversed = hearing.says(clauses, wounded) > _LIKELY > hearing.says(clauses, _MISSES)
        if is_reversed:
            claim = _MISSES if blow.hit else wounded
            yield Fault("hit_vs_miss", hearing.quote_for(cued or clauses, claim), told(blow))


def _is_of_a_bystander(clause: Clause, blows: list[Deed]) -> bool:
    who = clause.subject
    if who and _SUFFERS.match(clause.predicate):
        return not any(who.covers(one.target) for one in blows)
    return bool(
        who
        and (clause.predicate or not cue("attack", "miss", "hit").search(clause.quote))
        and not any(who.covers(one.actor) or who.covers(one.target) for one in blows)
    )


def is_struck(clause: Clause, who: Referent) -> bool:
    """The sentence's shape has a blow land on them."""
    if cue("negated").search(clause.text):
        return False
    if clause.subject is who and _IS_HURT.match(clause.predicate):
        return True
    lands = (
        rf"(?:{any_of('hit')}|(?:{any_of('attack')}|go\w+|buries)(?: \w+){{0,3}} (?:into|"
        r"through)) (?:[a-z]+ )?$"
    )
    for one in (one for one in clause.mentions if one.who is who):
        before, after = clause.text[: one.start], clause.text[one.end :]
        if one.is_owner and not re.match(rf" (?:\w+ )?{any_of('body')}", after):
            continue
        is_along = one.is_owner and re.search(
            r"\b(?:into|inside|through|across|along|down on|open|(?:fangs|teeth|itself|blade|"
            r"home) in) $",
            before,
        )
        if (is_along or re.search(lands, before)) and not cue("miss").search(
            before.rpartition(" and ")[2] + after
        ):
            return True
    return False


def _tellings(hearing: Hearing) -> Iterator[tuple[list[Deed], list[Clause]]]:
    """Each run of clauses, with the blows that it may be telling of."""
    blows = [deed for deed in hearing.case.events if deed.hit is not None]
    if not (blows and hearing.asserted):
        return
    is_other_harm = bool(hearing.deeds("damage"))
    if len({blow.hit for blow in blows}) == 1 and not is_other_harm:
        yield blows, hearing.asserted
        return
    current: list[Deed] = []
    run: list[Clause] = []
    for clause in hearing.asserted:
        meant = _meant(clause, blows, current)
        if meant != current:
            yield from [(current, run)] if current else []
            current, run = meant, []
        run.append(clause)
    yield from [(current, run)] if current else []


def _meant(clause: Clause, blows: list[Deed], current: list[Deed]) -> list[Deed]:
    subject, words = clause.subject, clause.text.casefold()
    if subject and _SUFFERS.match(clause.predicate):
        return current if any(subject.covers(one.target) for one in current) else []
    own = [blow for blow in blows if subject and subject.covers(blow.actor)]
    armed = [one for one in blows if (one.weapon or one.spell or "\0").casefold() in words]
    if not armed and not (own and clause.affirms("attack", "miss")):
        is_bystander = subject and not any(subject.covers(one.target) for one in current)
        return [] if is_bystander and not any(one in current for one in own) else current
    meant = [one for one in own if one in armed] or own or armed
    others = [one.who for one in clause.mentions if one.who is not subject]
    return [one for one in meant if any(who.covers(one.target) for who in others)] or meant
