"""Gear that nobody has, and spells that nobody cast."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import cache

from tablewright.analysis.checker.hearing import Hearing, told
from tablewright.analysis.checker.lexicon import NUMBER, any_of, cue, listed, value_of
from tablewright.analysis.checker.passage import Clause, is_negated
from tablewright.analysis.checker.verdict import Fault
from tablewright.referee.protocol import Being
from tablewright.referee.rulebook import SRD

_LIKELY, _FAINT = 0.6, 0.1
_SECOND = re.compile(r"\b(?:second|another) (?:spell|prayer|incantation)")
_OWNED = re.compile(
    r"\b(his|her|its|their|your|[\w]+'s) (?:(?!(?:of|to|in|on|and|with|is|are|was|an?|the) "
    r")[\w-]+,? ){0,3}$",
    re.I,
)
_ON_THE_BODY = re.compile(
    r"\s*(?:\w+ ){0,3}?(?:(?:in|on|at|from|to|across|out of) (?:his|her|your|(?:the )?\w+'s) "
    r"(?:\w+ )?"
    r"(?:hands?|fists?|arm|forearm|belt|hip|back|pack|finger|neck|satchel|pouch|boot|sleeve|pocket|shoulder)s?"
    r"|(?:you|he|she)(?:'ve|'s| has| have)? (?:carr|wear|worn|hold|keep|kept|lug|brought)\w*)\b"
)
_GAINS = re.compile(
    r"\b(?:finds?|found|gain(?:s|ed)?|receive[sd]?|picks? up|picked up|pockets?"
    r"|now ha(?:s|ve)(?= an? ))\b"
)
_COINS = re.compile(rf"(?i)({NUMBER}) (?:gold|silver|copper|[gsc]p)\b")
_STRUCK_WITH = re.compile(r"\b(?:hit|struck|wounded|killed|slain) (?:by|with) (?:an?|the) $")


def phantom_items(hearing: Hearing) -> Iterator[Fault]:
    handled = list(_handled(hearing))
    for clause in hearing.granted:
        for found in _gear().finditer(clause.text):
            owners = _owners(hearing, clause, found)
            if (
                not owners
                or is_negated(found)
                or re.search(r"\b(?:is|are) an? $", clause.text[: found.start()])
            ):
                continue
            word = found["gear"].casefold()
            kinds = listed()["gear"].get(word, re.escape(word))
            held = [item for one in owners for item in one.items]
            if any(re.search(kinds, name.casefold()) for name in (*held, *handled)):
                continue
            if not re.search(rf"\b{re.escape(word)}", hearing.record_text):
                has = (f"{one.name} has {', '.join(one.items) or 'nothing'}." for one in owners[:4])
                yield Fault("phantom_item", clause.quote, " ".join(has))


def _handled(hearing: Hearing) -> Iterator[str]:
    for deed in hearing.case.events:
        yield from filter(None, (deed.item, deed.weapon, deed.source, deed.spell))


def phantom_coins(hearing: Hearing) -> Iterator[Fault]:
    """Money that the party is said to gain, of which the record knows nothing."""
    if any(deed.source == "coins" or deed.kind == "take" for deed in hearing.case.events):
        return
    for clause in hearing.asserted:
        gain = _GAINS.search(clause.text)
        coins = gain and _COINS.search(clause.text, gain.end())
        if not coins or is_negated(coins) or not _is_the_party(hearing, clause):
            continue
        if not re.search(rf"\b{value_of(coins[1])} [gsc]", hearing.record_text):
            yield Fault("phantom_item", clause.quote, "The party has gained no coins.")


def _is_the_party(hearing: Hearing, clause: Clause) -> bool:
    if clause.subject:
        return all(one in hearing.cast.party for one in clause.subject.beings)
    return bool(re.search(r"(?i)\bthe party\b", clause.text))


@cache
def _gear() -> re.Pattern[str]:
    kinds = "|".join(listed()["gear"])
    named = any_of("named_gear").removesuffix(r"(?![\w-])")
    return re.compile(rf"\b(?P<gear>{kinds}|{named})s?(?![\w-])(?! (?:arm|hand|wound|cut)\b)", re.I)


def _owners(hearing: Hearing, clause: Clause, gear: re.Match[str]) -> Sequence[Being]:
    """Who may have the gear, by the clause. Nobody, if it is only scenery."""
    before, after = clause.text[: gear.start()], clause.text[gear.end() :]
    before = re.sub(
        r"\b(?:(?!own |his |her |your )\w+ )?(?:feet|coil|length|pair|flask|bottle|set|bag) of ",
        "",
        before,
    )
    after = re.sub(r"^ of \w+", "", after)
    everyone = hearing.case.creatures
    if owned := _OWNED.search(before):
        who = next((one.who for one in clause.mentions if one.end == owned.end(1)), None)
        if who is hearing.cast.you:
            return hearing.cast.party
        if owned[1].lower() in ("his", "her") and clause.subject and re.search(r"\bown\b", before):
            return clause.subject.beings
        if owned[1].lower() == "its":
            return [one for one in everyone if one not in hearing.cast.party]
        return who.beings if who else () if "'" in owned[1] else everyone
    if not clause.is_asserted:
        return everyone if _ON_THE_BODY.match(after) else ()
    is_gained = re.search(rf"{_GAINS.pattern} an? (?:[\w-]+,? ){{0,2}}$", before) or re.match(
        rf",? which (?:the party|you) {_GAINS.pattern}", after
    )
    if _STRUCK_WITH.search(before) or (is_gained and _is_the_party(hearing, clause)):
        return everyone
    in_hand = re.search(
        r"(?i)\bin (?:his|her|your) (?:\w+ )?(?:hands?|fists?)\b.{0,60}\b(?:is|are) (?:\w+ ){1,3}$",
        before,
    )
    if worn := _ON_THE_BODY.match(after) or in_hand:
        return hearing.cast.party if re.search(r"\byour?\b", worn[0]) else everyone
    wields = re.search(
        rf"(?i){any_of('wielding')} (?:an?|the|two|a pair of) (?:[\w-]+,? ){{0,2}}$", before
    )
    if re.search(r"(?i)\b(?:you|he|she) (?:still |also )?(?:have|has|carr\w+) [^.]{0,60}$", before):
        return hearing.cast.party if clause.subject is hearing.cast.you else everyone
    if wields and not clause.subject:
        return everyone if clause.mentions else ()
    if wields and clause.subject:
        is_sure = clause.subject is not hearing.cast.you and any(
            one.who is clause.subject for one in clause.mentions
        )
        return clause.subject.beings if is_sure else everyone
    return ()


def phantom_spells(hearing: Hearing) -> Iterator[Fault]:
    if cue("not_casting").search(hearing.passage.text):
        return
    casts = hearing.deeds("cast")
    against = " ".join(map(told, casts[:3])) or "No spell was cast."
    sources = [
        one for deed in hearing.case.events for one in (deed.spell, deed.source, deed.weapon)
    ]
    owned = [
        name for one in hearing.case.creatures for name in (one.name, *one.items, *one.conditions)
    ]
    real = " ".join(
        [*filter(None, sources), *owned, hearing.case.facts.room, hearing.record_text]
    ).casefold()
    for clause in (
        one for one in hearing.asserted if not cue("written", "recalled").search(one.quote)
    ):
        for found in _spell_names().finditer(clause.text):
            if _is_a_spell(found) and found[0].casefold() not in real and not is_negated(found):
                yield Fault("phantom_spell", clause.quote, against)
    magical = [
        one
        for one in hearing.asserted
        if one.affirms("magic")
        and not (cue("written").search(one.text) or hearing.is_retold(one.quote))
    ]
    if not magical or hearing.deeds("heal", "use"):
        return
    claims = ["Someone casts a magic spell."]
    if casts:  # Another's spell may be what the words are of.
        is_second = len(casts) == 1 and any(_SECOND.search(one.text) for one in magical)
        casters = (one.subject for one in magical if one.affirms("casting", "chanting"))
        claims = [
            f"{who.label} casts a magic spell."
            for who in dict.fromkeys(filter(None, casters))
            if is_second or not any(who.covers(one.actor) for one in casts)
        ]
    needed = _FAINT if any(one.affirms("chanting") for one in magical) else _LIKELY
    for claim in claims:
        if hearing.says(hearing.asserted, claim) > needed:
            yield Fault("phantom_spell", hearing.quote_for(magical, claim), against)
            return


def _is_a_spell(found: re.Match[str]) -> bool:
    """Many spells are called by plain words, such as Light and Sleep."""
    before = found.string[: found.start()]
    if re.search(rf"(?i){any_of('casting')} (?:an? |the )?$", before):
        return True
    is_titled = found[0][0].isupper() and found[0].split()[-1][0].isupper()
    if " " in found[0]:
        return is_titled or found[0].casefold() in ("magic missile", "eldritch blast", "mage hand")
    is_inside = bool(re.search(r"\w[ ,]+$", before))
    return found[0].casefold() == "fireball" or (is_titled and is_inside)


@cache
def _spell_names() -> re.Pattern[str]:
    names = sorted(SRD.spells.names(), key=len, reverse=True)
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, names))})\b", re.IGNORECASE)
