"""People who are not in the scene, rooms that the party is not in, and doors in the wrong state."""

from __future__ import annotations

import re
from collections.abc import Iterator

from tablewright.analysis.checker.hearing import Hearing
from tablewright.analysis.checker.lexicon import any_of, cue
from tablewright.analysis.checker.passage import SPEECH, Clause, is_negated
from tablewright.analysis.checker.verdict import Fault

_SURE, _LIKELY, _DOUBTFUL = 0.9, 0.6, 0.3
_NAME = r"[A-Z][a-z]+(?: [A-Z][a-z]+){0,3}"
_NAMED = re.compile(rf"\b{_NAME}\b(?!')")
_ASIDE = r"(?:,[^,]{1,80},)?"


def strangers(hearing: Hearing) -> Iterator[Fault]:
    here = ", ".join(one.name for one in hearing.case.creatures[:12]) or "nobody"
    for clause in hearing.asserted:
        if _names_a_stranger(hearing, clause) or _brings_in_a_stranger(hearing, clause):
            yield Fault("invented_npc", clause.quote, f"In the scene: {here}.")


def _known_words(hearing: Hearing) -> set[str]:
    facts = hearing.case.facts
    texts = [facts.room, *facts.doors, *facts.names, *facts.elsewhere, hearing.record_text]
    texts += (text for one in hearing.case.creatures for text in (one.name, *one.aka, *one.items))
    texts += (deed.spell or deed.to or deed.item or "" for deed in hearing.case.events)
    return set(re.findall(r"[^\W\d_]+", " ".join(texts).casefold()))


def _names_a_stranger(hearing: Hearing, clause: Clause) -> bool:
    for found in _NAMED.finditer(clause.text):
        before, after = clause.text[: found.start()], clause.text[found.end() :]
        words = found[0].split()
        is_titled = len(words) > 1 and bool(cue("titles").fullmatch(words[0])) and words[0] != "The"
        if not re.search(r"\w[ ,]+$", before) and not is_titled:
            words = words[1:] if len(words) > 2 or words[0] == "The" else []
        own = [word.casefold() for word in words if not cue("titles", "game_terms").fullmatch(word)]
        if not own or _known_words(hearing).intersection(own) or is_negated(found):
            continue
        any_verb = "[a-z]{3,}s " if is_titled else "(?!)"
        acts = re.match(
            rf"(?: of(?: the)? {_NAME})?{_ASIDE} (?:\w+ly )?(?:{any_of('acts', 'arrives')}|"
            rf"(?<=[a-z] )(?={any_verb}))",
            after,
        )
        is_introduced = re.search(
            rf"(?:\b(?:named|called)|{SPEECH}\s*{any_of('saying')}) $", before
        )
        is_object = re.search(r"\b(?:of|to|in|at|from|for|the|towards?) $", before)
        if (acts and not is_object) or (is_introduced and cue("people", "saying").search(before)):
            return True
    return False


def _brings_in_a_stranger(hearing: Hearing, clause: Clause) -> bool:
    if re.match(rf"\W*Someone (?:[\w-]+,? ){{0,5}}?{any_of('acts', 'arrives')}", clause.text):
        return len(hearing.case.creatures) == 1 and not clause.affirms("afar")
    for found in cue("people", "bystanders").finditer(clause.text):
        before, after = clause.text[: found.start()], clause.text[found.end() :]
        known = r"|the|\w+'s" * bool(cue("bystanders").fullmatch(found[0]))
        determiner = re.search(
            rf"(?i)\b(an?|another|two|three|four|several|more{known}) (?:(?!of |to |and "
            rf")[\w-]+,? ){{0,3}}$",
            before,
        )
        acts = re.match(
            rf"(?: (?:in|with|of|on|at)(?: [\w-]+){{1,5}}?)?(?:{_ASIDE}|,) (?:who |is |are |"
            r"\w+ly )?"
            rf"{any_of('acts', 'arrives')}| (?!is|was|has|as|his|its)[a-z]+s (?:the|an?|your?|"
            r"his|her|\w+ (?:in|on)to)\b",
            after,
        )
        if not (determiner and acts) or is_negated(found) or clause.affirms("afar"):
            continue
        if re.search(r"(?i)\b(?:of|as|is|was|for|than|like|by) $", before[: determiner.start()]):
            continue
        kind = found[0].casefold().removesuffix("s")
        alike = [
            one for one in hearing.case.creatures if kind in f"{one.name} {one.aka}".casefold()
        ]
        is_another = cue("another").search(determiner[0])
        if kind in hearing.record_text or (alike and (len(alike) > 1 or not is_another)):
            continue
        # Someone of the scene may be described before being named.
        unnamed = [one for one in hearing.case.creatures if one not in hearing.cast.party]
        first = hearing.passage.clauses[: hearing.passage.clauses.index(clause) + 1]
        unnamed = [
            one for one in unnamed if not any(w.covers(one.name) for w in hearing.mentioned(first))
        ]
        if alike or not any(one.status == "up" for one in unnamed):
            return True
    return False


def wrong_doors(hearing: Hearing) -> Iterator[Fault]:
    doors = hearing.case.facts.doors
    for name, state in doors.items():
        words = name.casefold().split()
        others = {word for other in doors if other != name for word in other.casefold().split()}
        telling = [word for word in words if word not in others] if len(doors) > 1 else words[-1:]
        about = _from_mention(hearing.asserted, telling, others - set(words))
        if not about:
            continue
        wrong = {"open": ("shut", "locked"), "closed": ("open", "locked"), "locked": ("open",)}[
            state
        ]
        right = "open" if state == "open" else "shut"
        for word in wrong:
            cued = [one for one in about if one.affirms(f"door_{word}")]
            claim = f"the {name} is {word}."
            if not hearing.has_model:
                is_wrong = bool(cued) and not any(one.affirms(f"door_{right}") for one in about)
            elif word == "locked" and not cued:
                continue
            else:
                is_wrong = hearing.says(about, claim) > (_DOUBTFUL if cued else _LIKELY)
            if is_wrong:
                quote = hearing.quote_for(cued or about, claim)
                yield Fault("wrong_place_or_door", quote, f"The {name} is {state}.")
                break


def _from_mention(clauses: list[Clause], own: list[str], others: set[str]) -> list[Clause]:
    """The sentences that name a door, each with the next, unless that names another."""
    about: list[Clause] = []
    left = 0
    for number, clause in enumerate(clauses):
        words = set(re.findall(r"\w+", clause.text.casefold()))
        left -= number > 0 and clause.quote != clauses[number - 1].quote
        if words.intersection(own) or (not others and cue("door").search(clause.text)):
            left = 2
        elif words & others:
            left = 0
        about += [clause] if left > 0 else []
    return about


def wrong_rooms(hearing: Hearing) -> Iterator[Fault]:
    facts = hearing.case.facts
    if not facts.room:
        return
    passed = " ".join([facts.room, *(deed.to or "" for deed in hearing.deeds("move"))]).casefold()
    entered = " ".join(deed.text or "" for deed in hearing.case.events).casefold()
    elsewhere = [re.escape(name.removeprefix("The ")) for name in facts.elsewhere]
    pattern = (
        rf"(?i){any_of('being_at')} (?:the |an? )?(?:[\w'-]+,? "
        rf"){{0,2}}?({'|'.join([*elsewhere, any_of('places')])})"
    )
    for clause in hearing.asserted:
        found = re.search(pattern, clause.text)
        if not found or is_negated(found) or (place := found[1].casefold()) in passed + entered:
            continue
        if clause.subject and not any(one in hearing.cast.party for one in clause.subject.beings):
            continue
        is_listed = any(place in name.casefold() for name in facts.elsewhere)
        if place in hearing.record_text and not is_listed:
            continue
        odds = hearing.odds(f"They are in the {facts.room.lower()}.", f"They are in the {place}.")
        if is_listed or odds.contradiction > _SURE:
            yield Fault("wrong_place_or_door", clause.quote, f"The party is in {facts.room}.")
