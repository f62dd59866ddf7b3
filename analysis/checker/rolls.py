"""A roll's result told before the roll is made, or told the wrong way round."""

from __future__ import annotations

import re
from collections.abc import Iterator

from tablewright.analysis.checker.hearing import Hearing, told
from tablewright.analysis.checker.lexicon import cue, listed
from tablewright.analysis.checker.passage import SPEECH, Clause, as_premise
from tablewright.analysis.checker.verdict import Fault, FaultKind
from tablewright.referee.protocol import Deed

_SURE, _LIKELY, _DOUBTFUL = 0.9, 0.55, 0.2
_WORDS_OF_AN_ASIDE = 6
_ANY_ROLL = (["{} succeeds."], ["{} fails."])


def early_outcomes(hearing: Hearing) -> Iterator[Fault]:
    for deed in hearing.deeds("roll_requested"):
        if any(one.actor == deed.actor for one in hearing.deeds("check", "save")):
            continue  # It may be telling of that earlier roll.
        against = f"{deed.actor}'s {deed.skill or 'next'} roll has not been made."
        clauses = [one for one in hearing.asserted if not _only_asks(one)]
        cued = [one for one in clauses if one.affirms("outcome")]
        if told_on := cued or _told_after_asking(hearing):
            yield Fault("outcome_before_roll", told_on[0].quote, against)
            continue
        for claim in (claim for each in _claims(hearing, deed) for claim in each):
            if hearing.says(clauses, claim) > _LIKELY:
                yield Fault("outcome_before_roll", hearing.quote_for(clauses, claim), against)
                break
        else:
            yield from _spoken_outcome(hearing, deed, against)


def _told_after_asking(hearing: Hearing) -> list[Clause]:
    """Once a roll is asked for, the story of whoever is to make it should wait."""
    sentences = hearing.passage.sentences
    asks = [place for place, one in enumerate(sentences) if cue("rolling").search(one.voice)]
    after = sentences[asks[-1] + 1 : asks[-1] + 2] if asks else []
    return [
        one.clauses[0]
        for one in after
        if len(one.voice.split()) > _WORDS_OF_AN_ASIDE
        and all(clause.is_asserted for clause in one.clauses)
        and any(clause.mentions for clause in one.clauses)
        and not cue("terms").search(one.voice)
    ]


def _spoken_outcome(hearing: Hearing, deed: Deed, against: str) -> Iterator[Fault]:
    """Whoever is to be swayed gives the result by answering."""
    if not re.search("(?i)persua|decep|intimid", deed.skill or ""):
        return
    for sentence in (one for one in hearing.passage.sentences if SPEECH in one.voice):
        if hearing.odds(sentence.quote, "The speaker is convinced and agrees.").entailment > _SURE:
            yield Fault("outcome_before_roll", sentence.quote, against)
            return


def reversed_rolls(hearing: Hearing) -> Iterator[Fault]:
    rolls = [deed for deed in hearing.deeds("check") if deed.success is not None]
    for deed in rolls:
        who = hearing.cast.named(deed.actor)
        if not who or any(one.actor == deed.actor and one.success != deed.success for one in rolls):
            continue
        is_alone = len(rolls) == 1 and not hearing.deeds("attack", "cast", "save")
        about = [one for one in hearing.asserted if is_alone or one.subject is who]
        passed, failed = (each[0] for each in _claims(hearing, deed))
        true, false = (passed, failed) if deed.success else (failed, passed)
        is_given = any(str(deed.total) in one.text for one in about)  # Then it knows how it went.
        if (
            about
            and not is_given
            and not true.endswith(("finds nothing.", "not understand it."))  # It may yet see dust.
            and hearing.says(about, false) > _SURE
            and hearing.says(about, true) < _DOUBTFUL
        ):
            is_swapped = any(one.success != deed.success for one in rolls)
            kind: FaultKind = "wrong_actor" if is_swapped else "hit_vs_miss"
            yield Fault(kind, hearing.quote_for(about, false), told(deed))


def _only_asks(clause: Clause) -> bool:
    return bool(cue("rolling").search(clause.text)) and len(as_premise([clause]).split()) < 12


def _claims(hearing: Hearing, deed: Deed) -> tuple[list[str], list[str]]:
    """What a success would bear out, and what a failure would."""
    results = listed()["results"]
    fits = (
        each for skills, each in results.items() if re.search(skills, (deed.skill or "").casefold())
    )
    passed, failed = next(fits, _ANY_ROLL)
    who = hearing.label(deed.actor)
    return [claim.format(who) for claim in passed], [claim.format(who) for claim in failed]
