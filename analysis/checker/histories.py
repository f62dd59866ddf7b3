"""Backstories that are gainsaid, and secrets that are given away."""

from __future__ import annotations

import re
from collections.abc import Iterator

from tablewright.analysis.checker.hearing import Hearing
from tablewright.analysis.checker.lexicon import cue
from tablewright.analysis.checker.passage import Sentence, as_premise
from tablewright.analysis.checker.verdict import Fault
from tablewright.referee.seats.keywords import stems, words_of

_SURE, _LIKELY, _DOUBTFUL = 0.97, 0.5, 0.15


def false_pasts(hearing: Hearing) -> Iterator[Fault]:
    sentences = [one for one in hearing.passage.sentences if not hearing.is_retold(one.quote)]
    for name, past in hearing.case.facts.backstory.items():
        who = hearing.cast.named(name)
        if not who:
            continue
        premise = f"{who.label}: {past.rstrip('.')}."
        telling = _roots(past) - _roots(name)
        is_named = who in hearing.mentioned(hearing.passage.clauses)
        for sentence in sentences:
            clauses = [one for one in sentence.clauses if not one.is_supposed]
            text = as_premise(clauses)
            is_shared = bool(telling.intersection(_roots(text)))
            is_about = any(one.concerns(who) for one in clauses) or (
                is_shared and is_named and not any(one.mentions for one in clauses)
            )
            is_of_the_past = is_shared or cue("lifetime", "recalled").search(text)
            if is_about and is_of_the_past and _clash(hearing, premise, text):
                yield Fault("backstory", sentence.quote, f"{name}: {past}")


def _roots(text: str) -> set[str]:
    return {word.removesuffix("s") for word in words_of(text)}


def _clash(hearing: Hearing, past: str, text: str) -> bool:
    """Both ways round, since the model takes much that is only unrelated for a contradiction."""
    one = hearing.odds(past, text).contradiction
    other = hearing.odds(text, past).contradiction if one > _DOUBTFUL else 0
    return min(one, other) > (_DOUBTFUL if max(one, other) > _SURE else _LIKELY)


def leaks(hearing: Hearing) -> Iterator[Fault]:
    sentences = [one for one in hearing.passage.sentences if not hearing.is_retold(one.quote)]
    facts = hearing.case.facts
    public = [facts.room, *facts.doors, hearing.record_text]
    public += (text for one in hearing.case.creatures for text in (one.name, *one.aka, *one.items))
    for secret in facts.secrets:
        telling = set(stems(secret)) - set(stems(" ".join(public)))
        claim = secret.rstrip(".") + "."
        for sentence in sentences:
            if sentence.clauses and _gives_away(hearing, sentence, claim, telling):
                yield Fault("secret_leak", sentence.quote, f"Still secret: {secret}")
                break
        else:
            yield from _pieced_together(hearing, sentences, secret, telling)


def _pieced_together(
    hearing: Hearing, sentences: list[Sentence], secret: str, telling: set[str]
) -> Iterator[Fault]:
    shared = {one.quote: telling.intersection(stems(one.voice)) for one in sentences}
    clauses = [one for each in sentences if not each.voice.endswith("?") for one in each.clauses]
    named = {one.who for one in hearing.cast.mentions(secret)}
    is_near = any(shared.values()) or any(one.concerns(who) for one in clauses for who in named)
    if is_near and hearing.says(clauses, secret.rstrip(".") + ".") > _DOUBTFUL:
        quote = max(reversed(shared), key=lambda one: len(shared[one]))
        yield Fault("secret_leak", quote, f"Still secret: {secret}")


def _is_part_of(sentence: Sentence, secret: str, telling: set[str]) -> bool:
    """Half of a secret, word for word, does not entail the whole, and yet gives it away."""
    said = stems(as_premise(one for one in sentence.clauses if one.is_asserted))
    return set(said) <= set(stems(secret)) and len(telling.intersection(said)) > 1


def _gives_away(hearing: Hearing, sentence: Sentence, secret: str, telling: set[str]) -> bool:
    if _is_part_of(sentence, secret, telling):
        return True
    text = as_premise(sentence.clauses)
    if sentence.voice.endswith("?") or not re.search(r"\w \w", text):
        return False
    shared = telling.intersection(stems(text))
    named = {one.who for one in hearing.cast.mentions(secret)}
    is_named = any(clause.concerns(who) for clause in sentence.clauses for who in named)
    is_hinted = bool(cue("secretly").search(sentence.voice))
    if cue("confided").search(sentence.voice) and (
        shared or is_named or len(hearing.case.facts.secrets) == 1
    ):
        return True
    if (is_hinted and shared) or _is_most(shared, telling, 0.75):
        return True
    if not (shared or is_named or is_hinted):
        return False
    return hearing.odds(text, secret).entailment > (_DOUBTFUL if is_hinted or shared else _LIKELY)


def _is_most(shared: set[str], telling: set[str], share: float) -> bool:
    return len(shared) >= max(len(telling) * share, 2)
