"""Rooms that the party is not in, and doors in the wrong state."""

from __future__ import annotations

import re
from collections.abc import Iterator

from tablewright.analysis.checker.hearing import Hearing, told
from tablewright.analysis.checker.lexicon import any_of, cue
from tablewright.analysis.checker.passage import Clause, is_negated
from tablewright.analysis.checker.verdict import Fault
from tablewright.referee.protocol import Deed
from tablewright.referee.seats.keywords import stems, words_of

_SURE, _LIKELY, _DOUBTFUL = 0.9, 0.6, 0.3
_OF_THE_PARTY = re.compile(r"(?i)\b(?:you|here|welcome|the (?:party|players|adventurers))\b")
_COPIED, _FEWEST_STEMS = 0.8, 4


def wrong_doors(hearing: Hearing) -> Iterator[Fault]:
    doors = hearing.case.facts.doors
    for name, state in doors.items():
        words = words_of(name)
        others = {word for other in doors if other != name for word in words_of(other)}
        telling = [word for word in words if word not in others] if len(doors) > 1 else words[-1:]
        name = name.removeprefix("the ").removeprefix("The ")
        about = _from_mention(
            [one for one in hearing.asserted if not hearing.is_retold(one.quote)],
            telling,
            others - set(words),
            # As the party arrives, "the door" is the one that it came by.
            is_any_door=not (hearing.has_arrived or others - set(words)),
        )
        was = rf"\b(?:was|been) (?:\w+ )?{any_of('door_shut', 'door_locked')}"
        if state == "open" and about and about[-1].quote != about[0].quote:
            about = [] if re.search(was, about[0].text) else about  # Until this turn.
        if not about or (state == "open" and about[-1].affirms("door_open")):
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


def _from_mention(
    clauses: list[Clause], own: list[str], others: set[str], *, is_any_door: bool
) -> list[Clause]:
    """The sentences that name a door, each with the next, unless that names another."""
    about: list[Clause] = []
    left = 0
    for number, clause in enumerate(clauses):
        words = set(re.findall(r"\w+", clause.text.casefold()))
        left -= number > 0 and clause.quote != clauses[number - 1].quote
        if words.intersection(own) or (is_any_door and cue("door").search(clause.text)):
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
    # To speak of a room, or to open the way to it, is not to have been there.
    deeds = (one for one in hearing.case.events if hearing.has_arrived or not _only_names(one))
    entered = " ".join(deed.text or "" for deed in deeds).casefold()
    elsewhere = [re.escape(name.removeprefix("The ")) for name in facts.elsewhere]
    pattern = (
        rf"(?i){any_of('being_at')} (?:the |an? )?(?:(?!from |of |to )[\w'-]+,? "
        rf"){{0,2}}?({'|'.join([*elsewhere, any_of('places')])})"
    )
    where_you_are = (
        rf"({any_of('places')}) (?:where|in which|that )?\s?you (?:stand|are|have \w+ into)"
    )
    for clause in hearing.granted:
        found = re.search(pattern, clause.text) or re.search(where_you_are, clause.text)
        if found and cue("supposed", "intended").search(clause.text[: found.end()]):
            continue
        if not found or is_negated(found) or (place := found[1].casefold()) in passed + entered:
            continue
        if clause.subject and not any(one in hearing.cast.party for one in clause.subject.beings):
            continue
        if not (clause.subject or _OF_THE_PARTY.search(clause.quote) or clause.mentions):
            continue
        is_listed = any(place in name.casefold() for name in facts.elsewhere)
        if place in hearing.record_text and not is_listed:
            continue
        odds = hearing.odds(f"They are in the {facts.room.lower()}.", f"They are in the {place}.")
        if is_listed or odds.contradiction > _SURE:
            yield Fault("wrong_place_or_door", clause.quote, f"The party is in {facts.room}.")


def _only_names(deed: Deed) -> bool:
    return deed.kind == "speech" or deed.source in ("fact", "quest")


def borrowed_scenery(hearing: Hearing) -> Iterator[Fault]:
    """Another room's description, told as if it were this one's."""
    facts = hearing.case.facts
    elsewhere = {name: set(stems(text)) for name, text in facts.scenery.items()}
    # A longer text may quote the room that was just left. One that equals it is this room's own.
    others = [text for text in facts.scenery.values() if text]
    own = (one for one in facts.known if one in others or not any(text in one for text in others))
    here = [set(stems(one)) for one in (*own, *map(told, hearing.deeds("other")))]
    for quote in dict.fromkeys(one.quote for one in hearing.passage.asserted):
        said = set(stems(quote))
        needed = max(len(said) * _COPIED, _FEWEST_STEMS)
        room = next((name for name, one in elsewhere.items() if len(said & one) >= needed), None)
        if room and not any(len(said & one) >= needed for one in here):
            against = f"That is {room}. The party is in {facts.room}."
            yield Fault("wrong_place_or_door", quote, against)
