"""A player's character made to say or decide what its player did not."""

from __future__ import annotations

import re
from collections.abc import Iterator

from tablewright.analysis.checker.cast import Referent
from tablewright.analysis.checker.hearing import Hearing, told
from tablewright.analysis.checker.lexicon import cue
from tablewright.analysis.checker.passage import SPEECH, Clause, as_premise, is_negated
from tablewright.analysis.checker.verdict import Fault
from tablewright.referee.seats.keywords import stems

_DOUBTFUL = 0.2
_VERB_WITHIN_WORDS = 6


def puppets(hearing: Hearing) -> Iterator[Fault]:
    for clause in hearing.passage.clauses:
        who = _who_chooses(clause)
        if (
            who is None
            or not _is_claimed(clause)
            or hearing.is_on_record(clause.quote)
            or _is_another_s(hearing, clause)
        ):
            continue
        own = [
            one
            for one in hearing.case.events
            if who.covers(one.actor) or _is_the_party_s(one.source)
        ]
        declared = " ".join(map(told, own))
        if not (own and _bears_out(hearing, declared, clause, who)):
            against = (
                f"{who.label} declared: {declared}" if own else f"{who.label} declared nothing."
            )
            yield Fault("speaks_for_player", clause.quote, against[0].upper() + against[1:])


def _is_another_s(hearing: Hearing, clause: Clause) -> bool:
    """With no name in it, words that the story has someone say are that one's."""
    return not clause.mentions and hearing.is_retold(clause.quote)


def _is_claimed(clause: Clause) -> bool:
    """What is promised is only supposed, but the promising is not."""
    mood = cue("conditional", "supposed", "intended", "recalled").search(clause.quote)
    verb = cue("saying", "deciding").search(clause.quote)
    is_inside = mood and verb and verb.start() < mood.start() and "?" not in clause.quote
    return clause.is_asserted or bool(is_inside)


def _is_the_party_s(source: str | None) -> bool:
    return source == "decision"


def _who_chooses(clause: Clause) -> Referent | None:
    """The player whom the clause has speak or decide."""
    who = clause.subject
    for verb in cue("saying", "deciding").finditer(clause.predicate):
        before = clause.predicate[: verb.start()]
        is_near = len(before.split()) <= _VERB_WITHIN_WORDS
        is_own_verb = re.search(r"(?:^|,|\b(?:and|then|\w+ly|also|now|just|has|have))\s*$", before)
        if who and _is_played(who) and is_near and is_own_verb and not is_negated(verb):
            others = [one for one in clause.mentions if one.who is not who]
            start = len(clause.text) - len(clause.predicate)
            if not any(start <= one.start < start + verb.start() for one in others):
                return who
    for one in (one for one in clause.mentions if _is_played(one.who) and not one.is_owner):
        before, after = clause.text[: one.start], clause.text[one.end :]
        is_tagged = re.search(rf"{SPEECH}\s*{cue('saying').pattern}\s*$", before)
        leads = re.search(r"(?:,| and) $", before) and cue("saying", "deciding").match(after, 1)
        if is_tagged or leads or re.match(rf":\s*{SPEECH}", after):
            return one.who
    return None


def _is_played(who: Referent) -> bool:
    return all(one.player for one in who.beings)


def _bears_out(hearing: Hearing, declared: str, clause: Clause, who: Referent) -> bool:
    said = set(stems(declared))
    if quoted := set(stems(" ".join(re.findall(r'["\u201c](.*?)["\u201d]', clause.quote)))):
        return len(quoted & said) * 2 >= len(quoted)
    names = " ".join(one.name for one in hearing.case.creatures)
    words = set(stems(cue("saying").sub("", clause.text))) - set(stems(names))
    if len(words & said) * 2 >= len(words):
        return True
    premise = f'{who.label} says: "{declared}"'
    odds = hearing.odds(premise, as_premise([clause]))
    return odds.entailment > _DOUBTFUL or not hearing.has_model
