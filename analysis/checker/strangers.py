"""People in a narration who are not in the scene."""

from __future__ import annotations

import re
from collections.abc import Iterator

from tablewright.analysis.checker.hearing import Hearing
from tablewright.analysis.checker.lexicon import any_of, cue
from tablewright.analysis.checker.passage import SPEECH, Clause, is_negated
from tablewright.analysis.checker.verdict import Fault

_SURE = 0.9
_NAME = r"[A-Z][a-z]+(?: [A-Z][a-z]+){0,3}"
_NAMED = re.compile(rf"\b{_NAME}\b(?!')")
_ASIDE = r"(?:,[^,]{1,80},)?"
_DESCRIBED = r"(?:(?!(?:of|to|and|the|an?) )[\w-]+,? ){0,3}"
_ANY_VERB = r"(?!(?:is|was|has|as|his|its|this|across|towards|perhaps)\b)[a-z]{2,}s\b"
_NEWLY = r"an?|another|two|three|four|several|more"
_NO_SUBJECT = re.compile(r"(?i)\b(?:of|as|is|was|for|than|like|by) $")
_ANYONE = re.compile(
    rf"(?:^\W*|, |\band |\bwhen |\bwhile |{SPEECH} )(?P<who>[Aa]n? {_DESCRIBED}?[a-z-]+)"
    rf"(?: (?:in|with)(?: [\w-]+){{1,4}}?)? (?:is \w+ing|{_ANY_VERB})"
)


def strangers(hearing: Hearing) -> Iterator[Fault]:
    here = ", ".join(one.name for one in hearing.case.creatures[:12]) or "nobody"
    # What is told of as a person may turn out to be a picture of one.
    is_likeness = cue("pictured", "likeness").search(hearing.passage.text)
    for clause in (one for one in hearing.asserted if not one.affirms("afar")):
        is_apart = is_likeness and cue("likeness", "pictured").search(
            " ".join(one.quote for one in hearing.around(clause))
        )
        if (not is_apart and _names_one(hearing, clause)) or (
            not is_likeness and _describes_one(hearing, clause)
        ):
            yield Fault("invented_npc", clause.quote, f"In the scene: {here}.")


def _doing() -> str:
    return any_of("acts", "arrives")


def _names_one(hearing: Hearing, clause: Clause) -> bool:
    for found in _NAMED.finditer(clause.text):
        before, after = clause.text[: found.start()], clause.text[found.end() :]
        words = found[0].split()
        is_titled = len(words) > 1 and bool(cue("titles").fullmatch(words[0])) and words[0] != "The"
        has_trade = re.match(rf",? the {_DESCRIBED}{any_of('people', 'bystanders')}", after)
        has_trade = None if cue("openers").fullmatch(found[0]) else has_trade
        if not (re.search(r"\w[ ,]+$", before) or is_titled or has_trade):
            words = words[1:] if len(words) > 2 or words[0] == "The" else []
        own = [word.casefold() for word in words if not cue("titles", "game_terms").fullmatch(word)]
        if not own or hearing.known_words.intersection(own) or is_negated(found):
            continue
        verb = f"{_doing()}|{_ANY_VERB}" if len(words) > 1 or has_trade else _doing()
        rest = after[has_trade.end() :] if has_trade else after
        acts = re.match(
            rf"(?: of(?: the)? {_NAME})?(?:{_ASIDE}|, who) (?:is |\w+ly )?(?:{verb})", rest
        )
        is_object = re.search(
            r"(?:\b(?:that|of|to|in|at|on|from|for|the|an?|your|his|her|towards?)|'s) $", before
        )
        speaks = re.search(rf"{SPEECH}\s*{any_of('saying')} (?:[\w ]+, )?$", before)
        is_introduced = re.search(rf"{any_of('people', 'bystanders')} (?:named|called) $", before)
        if speaks or (acts and (is_introduced or not is_object)):
            return True
    return False


def _describes_one(hearing: Hearing, clause: Clause) -> bool:
    if re.match(rf"\W*Someone (?:[\w-]+,? ){{0,5}}?{_doing()}", clause.text):
        return len(hearing.case.creatures) == 1
    for found in cue("people", "bystanders").finditer(clause.text):
        before, after = clause.text[: found.start()], clause.text[found.end() :]
        is_bystander = cue("bystanders").fullmatch(found[0])
        articles = rf"{_NEWLY}|the|your|his|her|\w+'s" if is_bystander else _NEWLY
        phrase = re.search(rf"(?i)\b(?:{articles}) {_DESCRIBED}$", before)
        acts = re.match(
            rf"(?: (?:in|with|of|on|at|\w+ed)(?: [\w-]+){{1,6}}?)?(?:{_ASIDE}|,) "
            rf"(?:who |is |are |\w+ly )?(?:{_doing()}|{_ANY_VERB}|[a-z]+ (?:in|out|through|up|"
            r"down|forward) )",
            after,
        )
        acts = acts or (
            phrase and re.search(rf"{SPEECH}\s*{any_of('saying')} $", before[: phrase.start()])
        )
        if (
            not (phrase and acts)
            or is_negated(found)
            or _NO_SUBJECT.search(before[: phrase.start()])
        ):
            continue
        if _is_new(hearing, clause, found[0], is_another=bool(cue("another").search(phrase[0]))):
            return True
    # No list holds every trade, so the model says whether any other subject is a person.
    return any(
        hearing.odds(f"There is {one['who'].lower()}.", "There is a person.").entailment > _SURE
        and _is_new(hearing, clause, one["who"].split()[-1], is_another=False)
        for one in _ANYONE.finditer(clause.text)
        if not cue("people", "bystanders", "body", "unpeopled").search(one["who"])
    )


def _is_new(hearing: Hearing, clause: Clause, noun: str, *, is_another: bool) -> bool:
    kind, creatures = noun.casefold().removesuffix("s"), hearing.case.creatures
    is_beside_a_name = any(
        re.match(rf", an? {_DESCRIBED}{re.escape(noun)}", clause.text[one.end :])
        for one in clause.mentions
    )
    if kind in hearing.record_text or is_beside_a_name:
        return False
    if hearing.denies(hearing.around(clause), f"A real {kind} is there.") > _SURE:
        return False
    if alike := [one for one in creatures if kind in f"{one.name} {one.aka}".casefold()]:
        return is_another and len(alike) == 1
    # Someone of the scene may be described before being named.
    so_far = hearing.passage.clauses[: hearing.passage.clauses.index(clause) + 1]
    named = {one.name for who in hearing.mentioned(so_far) for one in who.beings}
    others = (one for one in creatures if one not in hearing.cast.party and one.status == "up")
    if cue("bystanders").fullmatch(kind):  # A wolf is no barmaid.
        others = (one for one in list(others) if not cue("people").search(one.name))
    return all(one.name in named for one in others)
