"""Parts a narration into what its narrator asserts of the present, and all the rest.

Characters may lie, and a simile, a wish or a memory claims nothing about this turn.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from tablewright.analysis.checker.cast import Cast, Mention, Referent
from tablewright.analysis.checker.lexicon import cue

SPEECH = "\ue000"  # Stands where a character's words were.
_WINDOW_WORDS = 60
_PLAIN = str.maketrans({"\u2019": "'", "\u2018": "'", "\u201c": '"', "\u201d": '"', SPEECH: " "})
_MARKUP = re.compile(r"[*_#>`|\[\]]|^\s*[-+] ", re.MULTILINE)
_QUOTED = re.compile(
    r'"[^"\n]*(?:"|$)|(?<![\w.,!?])\'[A-Z][^\n]{0,400}?[,.!?]\'(?!\w)'
    r"|(?<=[,:] )'[A-Z](?:[^\n']|\b'\b)*$",  # Speech that is never closed.
    re.MULTILINE,
)
_SENTENCE = re.compile(r"\S[^\n]*?(?:(?<!\.)[.!?]\)?(?=\s|$)|$)", re.MULTILINE)
_SIMILE = re.compile(
    r"\b(?:(?<!\bwould )(?<!'d )like (?:an?|the|some|so much|\w+ing|\w+s)\b|as (?:if|though)\b"
    r"|as \w+ as (?:an?|the|any)\b|the way an?\b)(?:(?! and \w+s )[^,;.!?])*",
    re.IGNORECASE,
)
_TURN = re.compile(
    r";|\s[-\u2013]\s|\u2014|,? (?<!nothing )(?<!all )but\b|, yet\b|, (?:al)?though\b|\binstead\b",
    re.IGNORECASE,
)
_CLAUSE = re.compile(r",\s+(?:and then|and|then|so|for)\b|\b(?:while|as|when|until|before)\b(?= )")
_PRONOUN = re.compile(r"\W*(?:\w+,? ){0,2}?(he|she|it|his|her|its)\b", re.IGNORECASE)
_LEAD_WORDS = 5


@dataclass(slots=True)
class Clause:
    text: str
    quote: str  # Its whole sentence, as it was written.
    mentions: list[Mention]
    subject: Referent | None
    predicate: str  # What follows the subject. Empty if it only owns what the clause is about.
    is_supposed: bool
    is_recalled: bool
    is_conditional: bool

    @property
    def is_asserted(self) -> bool:
        return not (self.is_supposed or self.is_recalled)

    @property
    def plain(self) -> str:
        """With one name for each creature."""
        text = self.text
        for start, end, who, is_owner in reversed(self.mentions):
            text = text[:start] + who.label + "'s" * is_owner + text[end:]
        return text

    def concerns(self, who: Referent) -> bool:
        return self.subject is who or any(one.who is who for one in self.mentions)

    def affirms(self, *lists: str) -> re.Match[str] | None:
        return next((one for one in cue(*lists).finditer(self.text) if not is_negated(one)), None)


@dataclass(slots=True)
class Sentence:
    quote: str
    voice: str  # The narrator's own words, with `SPEECH` for a character's.
    clauses: list[Clause] = field(default_factory=list)


def is_negated(found: re.Match[str]) -> bool:
    before = re.split(r"[,:.]| and ", found.string[max(found.start() - 60, 0) : found.start()])[-1]
    return bool(cue("negated").search(before))


def as_premise(clauses: Iterable[Clause]) -> str:
    text, last = "", None
    for clause in clauses:
        text += ". " * (last not in (None, clause.quote)) + clause.plain.rstrip(".!? ")
        last = clause.quote
    words = " ".join(text.replace(SPEECH, " ").split()).strip(",;: ")
    return re.sub(r"(^|\. )[,;: ]*(\w)", lambda first: first[1] + first[2].upper(), words) + "."


def windows(clauses: Iterable[Clause]) -> Iterator[list[Clause]]:
    """Runs of whole sentences, short enough for the entailment model to attend to."""
    window: list[Clause] = []
    for clause in clauses:
        is_full = sum(len(one.text.split()) for one in window) > _WINDOW_WORDS
        if is_full and clause.quote != window[-1].quote:
            yield window
            window = []
        window.append(clause)
    if window:
        yield window


class Passage:
    def __init__(self, narration: str, cast: Cast) -> None:
        self._cast = cast
        self._last: Referent | None = None
        self.text = _MARKUP.sub(_blank, narration.translate(_PLAIN))
        voice = _QUOTED.sub(_hushed, self.text)
        self.sentences = [
            self._sentence(narration[found.start() : found.end()], found[0])
            for found in _SENTENCE.finditer(voice)
        ]
        self.clauses = [clause for sentence in self.sentences for clause in sentence.clauses]
        self.asserted = [clause for clause in self.clauses if clause.is_asserted]

    def _sentence(self, quote: str, voice: str) -> Sentence:
        voice = re.sub(f"{SPEECH}+", SPEECH, " ".join(voice.split()))
        sentence = Sentence(quote.strip(), voice)
        is_a_death_save = re.search(r"(?i)\bdeath sav", voice)  # It is neither a deed nor a death.
        literal = "" if is_a_death_save else cue("idioms").sub("", _SIMILE.sub("", voice))
        is_apart = voice.endswith("?")
        for part in _cut(_TURN, literal):
            is_conditional, is_supposed, is_recalled = is_apart, False, False
            for text in self._clauses_of(part):
                is_conditional |= bool(cue("conditional", "pictured").search(text))
                is_recalled |= bool(cue("recalled").search(text))
                goes_on = is_supposed and not re.match(
                    r"\W*(?:\w+ ){1,2}(?:[A-Z]|the |you |s?he )", text
                )
                is_supposed = (
                    is_conditional or goes_on or bool(cue("supposed", "intended").search(text))
                )
                mentions = list(self._cast.mentions(text))
                subject, predicate = self._subject(text, mentions, sentence)
                moods = is_supposed, is_recalled, is_conditional
                clause = Clause(text, sentence.quote, mentions, subject, predicate, *moods)
                sentence.clauses += [clause] if re.search(r"\w", text) else []
        return sentence

    def _clauses_of(self, part: str) -> Iterator[str]:
        for whole in _cut(_CLAUSE, part):
            starts = [0]
            for one in self._cast.mentions(whole):  # A name after a comma may begin another.
                joint = re.search(r"\w+ \w+ \w+(,| and) $", whole[starts[-1] : one.start])
                if (
                    joint
                    and not one.is_owner
                    and re.match(r" (?!is|as|has|was)[a-z]+s\b", whole[one.end :])
                ):
                    starts.append(starts[-1] + joint.start(1))
            for start, end in pairwise([*starts, len(whole)]):
                yield from _before_mood(whole[start:end])

    def _subject(
        self, text: str, mentions: list[Mention], sentence: Sentence
    ) -> tuple[Referent | None, str]:
        pronoun = _PRONOUN.match(text)
        first = mentions[0] if mentions else None
        if pronoun and not (first and first.start < pronoun.end()):
            word = pronoun[1].lower()
            is_thing = (
                word in ("it", "its") and self._last and self._last.beings[0] in self._cast.party
            )
            predicate = text[pronoun.end() :] if word in ("he", "she", "it") else ""
            return (None, "") if is_thing else (self._last, predicate)
        others = [one.who for one in mentions if one.who is not self._cast.you]
        self._last = others[0] if others else self._last
        if first and _leads(text[: first.start]):
            return first.who, "" if first.is_owner else text[first.end :]
        before = sentence.clauses[-1] if sentence.clauses else None
        goes_on = re.match(r"\W*(?:and then|and|then|but)\s+(?=\w+(?:s|ed)\b)", text)
        if before and before.predicate and goes_on:
            return before.subject, text[goes_on.end() :]
        return None, ""


def _before_mood(clause: str) -> list[str]:
    """In "It rises, ready to strike", it does rise."""
    mood = cue("conditional", "supposed", "intended", "pictured", "recalled").search(clause)
    if not mood or mood[0].casefold() in ("if", "unless"):
        return [clause]
    cut = max(
        clause.rfind(mark, 0, mood.start()) for mark in (", ", " and ", " that ", " which ", " who")
    )
    if mood[0].casefold().startswith("before") and ", " in clause[mood.end() :]:
        return [clause[: (comma := clause.index(", ", mood.end()))], f", and{clause[comma + 1 :]}"]
    if cue("intended").fullmatch(mood[0]) and len(clause[: mood.start()].split()) > 4:
        cut = mood.start()
    return [clause[:cut], clause[cut:]] if len(clause[: max(cut, 0)].split()) > 2 else [clause]


def _leads(before: str) -> bool:
    """Nothing but an opening phrase, or a verb of speech, stands before the name."""
    words = re.split(r"[,:]", before)[-1].replace(SPEECH, " ").split()
    is_object = words and re.fullmatch(
        r"(?i)\w+s|\w+ed|of|to|at|on|in|into|over|past|from|with|by", words[-1]
    )
    return len(words) < _LEAD_WORDS and (not is_object or words[-1].lower() in ("as", "is", "it's"))


def _cut(pattern: re.Pattern[str], text: str) -> Iterator[str]:
    start = 0
    for found in pattern.finditer(text):
        yield text[start : found.start()]
        start = found.start()
    yield text[start:]


def _blank(found: re.Match[str]) -> str:
    return re.sub(r"\S", " ", found[0])


def _hushed(quoted: re.Match[str]) -> str:
    """Of the same length. It ends a sentence only if a new one follows."""
    if re.fullmatch(r'"[a-z]+(?: [a-z]+)?"', quoted[0]):  # A word that the narrator cites.
        return quoted[0]
    ends = quoted[0].rstrip("\"'")[-1:] in ".!?" and re.match(
        r"\s*(?:$|[A-Z\"])", quoted.string[quoted.end() :][:9]
    )
    return SPEECH * (len(quoted[0]) - 1) + ("." if ends else SPEECH)
