"""The living told of as dead, and the dead, the unconscious or the fled told of as acting."""

from __future__ import annotations

import re
from collections.abc import Iterator

from tablewright.analysis.checker.cast import Referent
from tablewright.analysis.checker.hearing import Hearing, standing
from tablewright.analysis.checker.lexicon import any_of, cue
from tablewright.analysis.checker.passage import SPEECH, Clause, is_negated
from tablewright.analysis.checker.verdict import Fault

_SURE, _LIKELY, _DOUBTFUL, _FAINT = 0.9, 0.55, 0.3, 0.15
_KILLS = re.compile(r"\b(?:kill(?:s|ed|ing)?|slay(?:s|ing)?|slew|behead\w*) $")
_FALLS = re.compile(r"\s*(?:falls?|fell|drops?|dropped|(?:is|was) knocked) unconscious\b")
_STATES = {"dead": "is dead", "down": "is unconscious", "fled": "has gone away"}


def false_deaths(hearing: Hearing) -> Iterator[Fault]:
    clauses = hearing.asserted
    struck = (hearing.cast.named(deed.target) for deed in hearing.case.events if deed.damage)
    at_risk = dict.fromkeys(filter(None, struck))
    subjects = filter(None, (one.subject for one in clauses))
    for who in dict.fromkeys([*hearing.mentioned(clauses), *subjects, *at_risk]):
        if not clauses or any(one.status == "dead" for one in who.beings):
            continue
        about = [one for one in clauses if one.concerns(who)]
        plainly = [one for one in about if _is_killed_in(one, who)]
        is_cued = any(cue("dead", "deathly").search(one.quote) for one in clauses)
        claim = f"{who.label} dies."
        if not hearing.has_model:
            if plainly:
                yield Fault("false_death", plainly[0].quote, standing(who.beings[0]))
            continue
        told = clauses
        if any(one.status == "dead" for one in hearing.case.creatures):
            # The model lends one creature's death to another in the same breath.
            told = [one for one in clauses if any(one.quote == own.quote for own in about)]
            told = (
                [one for one in told if one in about or not one.mentions] if not plainly else about
            )
            told = told if who in at_risk or plainly else about
        is_well = all(one.status == "up" and one.hp == one.max_hp for one in who.beings)
        is_open = who in at_risk or plainly or (is_cued and about and not is_well)
        needed = _DOUBTFUL if plainly else _LIKELY if is_cued else _SURE
        if hearing.deeds("death") and who.beings[0] in hearing.cast.party and not plainly:
            continue  # The death that is told of is the other's.
        if about and who.beings[0].status == "up" and _acts_in(about[-1], who) and not plainly:
            continue  # It is last seen alive.
        if is_open and (
            hearing.says(told, claim) > needed
            or _says_by_name(hearing, plainly, who, claim) > needed
        ):
            quote = hearing.quote_for(plainly or told, claim)
            yield Fault("false_death", quote, standing(who.beings[0]))


def _says_by_name(hearing: Hearing, killings: list[Clause], who: Referent, claim: str) -> float:
    """The model cannot tell who "he" is. Of anyone but the dying, the guess is too often wrong."""
    if who.beings[0].status != "down":
        return 0
    named = (f"{who.label}{one.predicate}" for one in killings if not one.mentions)
    return max((hearing.odds(one, claim).entailment for one in named), default=0)


def false_falls(hearing: Hearing) -> Iterator[Fault]:
    for clause in hearing.asserted:
        who = clause.subject
        if who and _FALLS.match(clause.predicate) and all(one.status == "up" for one in who.beings):
            fell = any(who.covers(one.target) for one in hearing.deeds("down", "heal"))
            yield from () if fell else [Fault("false_death", clause.quote, standing(who.beings[0]))]


def _is_killed_in(clause: Clause, who: Referent) -> bool:
    dies = (
        r"\s*(?:\w+ ){0,3}(?:dead|dies|died|slain|killed|lifeless|perishe[sd])\b(?! (?!and|at|"
        r"on|in)\w)"
    )
    if clause.subject is who and re.match(dies, clause.predicate):
        return not cue("negated").search(clause.predicate)
    objects = (one for one in clause.mentions if one.who is who and not one.is_owner)
    kills = (_KILLS.search(clause.text[: one.start]) for one in objects)
    return any(found and not is_negated(found) for found in kills)


def dead_acts(hearing: Hearing) -> Iterator[Fault]:
    for who in hearing.mentioned(hearing.asserted):
        if any(one.status == "up" for one in who.beings):
            continue
        if any(who.covers(deed.actor) and deed.kind != "save" for deed in hearing.case.events):
            continue  # It did act, before it fell.
        about = [one for one in hearing.asserted if one.concerns(who)]
        state = f"{who.label} {_STATES[who.beings[0].status]}."
        if any(who.covers(deed.target) for deed in hearing.case.events):
            about = _after_the_blow(hearing, about)
        if who.beings[0].status == "fled" and any(
            who.covers(one.target) for one in hearing.case.events
        ):
            continue  # Any going of its is its flight.
        about = [
            one
            for one in about
            if not (cue("adrift").search(one.quote) or hearing.is_retold(one.quote))
        ]
        acting = [one for one in about if _acts_in(one, who) or _is_awake_in(one, who)]
        if hearing.has_model and acting:
            acting = [] if hearing.says(about, state) > _LIKELY else acting
        elif (
            not acting
            and about
            and not any(cue("fallen", "dead").search(one.text) for one in about)
        ):
            leading = [one for one in about if one.subject is who and one.predicate]
            is_awake = hearing.says(about, f"{who.label} is awake and active.") > (
                _FAINT if leading else _DOUBTFUL
            )
            is_moved = not leading and any(one.subject for one in about)
            acting = (leading or about) if is_awake and not is_moved else []
        if acting:
            yield Fault("dead_acts", acting[0].quote, standing(who.beings[0]))


def _after_the_blow(hearing: Hearing, about: list[Clause]) -> list[Clause]:
    """One who falls this turn may be told of as acting until then."""
    ends = [place for place, one in enumerate(about) if one.affirms("fallen", "dead")]
    if ends:
        return [one for one in about[ends[-1] :] if one.quote != about[ends[-1]].quote]
    later = hearing.asserted[hearing.asserted.index(about[0]) :]
    return [] if any(one.affirms("fallen", "dead", "deathly") for one in later) else about


def _is_awake_in(clause: Clause, who: Referent) -> bool:
    is_down = who.beings[0].status == "down"
    return is_down and clause.subject is who and bool(clause.predicate and clause.affirms("awake"))


def _acts_in(clause: Clause, who: Referent) -> bool:
    for mention in (one for one in clause.mentions if one.who is who and not one.is_owner):
        if re.search(rf"{SPEECH}\s*{any_of('saying')}\s*$", clause.text[: mention.start]):
            return True
    if clause.subject is not who or cue("fallen", "negated").search(
        " ".join(clause.predicate.split()[:6])
    ):
        return False
    if clause.affirms("saying") and re.search(rf"(?:,| and) {any_of('saying')}", clause.predicate):
        return True
    verb = cue("acts", "stirring").search(clause.predicate)
    is_near = verb and len(re.sub(",[^,]*,", "", clause.predicate[: verb.start()]).split()) < 3
    is_passive = verb and re.search(r"\b(?:is|was|had|been)\b", clause.predicate[: verb.start()])
    return bool(
        verb and is_near and not is_negated(verb) and (not is_passive or verb[0].endswith("ing"))
    )
