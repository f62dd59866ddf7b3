"""One narration, read and set beside its record: what each search for a fault is given."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property

from tablewright.agents.gateway.entailer import Odds
from tablewright.analysis.checker.cast import Cast, Referent
from tablewright.analysis.checker.passage import Clause, Passage, as_premise, windows
from tablewright.referee.protocol import Being, Case, Deed
from tablewright.referee.seats.keywords import stems

Weigh = Callable[[str, str], Odds]
_RETOLD = 0.65
_NO_ODDS = Odds(0, 0)


class Hearing:
    def __init__(self, case: Case, weigh: Weigh | None) -> None:
        self.case, self._weigh = case, weigh
        self.cast = Cast(case.creatures, case.narration)
        self.passage = Passage(case.narration, self.cast)
        self.has_model = weigh is not None
        # The record's own words are true, whatever a rule or a model makes of them.
        self.asserted = [one for one in self.passage.asserted if not self.is_on_record(one.quote)]
        # "Her wand might help" takes the wand for granted, though it asserts nothing.
        self.granted = [
            one
            for one in self.passage.clauses
            if not (one.is_conditional or one.is_recalled or self.is_on_record(one.quote))
        ]

    @cached_property
    def record_text(self) -> str:
        told = (deed.text or "" for deed in self.case.events if deed.kind != "speech")
        return _squeezed(" ".join([*self.case.facts.known, *told]))

    @cached_property
    def known_words(self) -> set[str]:
        case, facts = self.case, self.case.facts
        texts = [facts.room, *facts.doors, *facts.names, *facts.elsewhere, self.record_text]
        texts += (text for one in case.creatures for text in (one.name, *one.aka, *one.items))
        texts += (deed.spell or deed.to or deed.item or "" for deed in case.events)
        return set(re.findall(r"[^\W\d_]+", " ".join(texts).casefold()))

    @cached_property
    def has_arrived(self) -> bool:
        """The party came into the room in this turn."""
        return any(deed.source == "room" for deed in self.case.events)

    def is_on_record(self, words: str) -> bool:
        return len(words.split()) > 1 and _squeezed(words) in self.record_text

    def is_retold(self, words: str) -> bool:
        """It says again what one sentence of the record does, so it brings in nothing new."""
        own = set(stems(words))
        return len(own) > 1 and any(
            len(own & one) >= len(own) * _RETOLD for one in self._record_stems
        )

    @cached_property
    def _record_stems(self) -> list[set[str]]:
        return [set(stems(one)) for one in re.split(r"[.!?] ", self.record_text)]

    def deeds(self, *kinds: str) -> list[Deed]:
        return [deed for deed in self.case.events if deed.kind in kinds]

    def label(self, name: str | None) -> str:
        who = self.cast.named(name)
        return who.label if who else name or "someone"

    def mentioned(self, clauses: Iterable[Clause]) -> list[Referent]:
        return list(dict.fromkeys(one.who for clause in clauses for one in clause.mentions))

    def odds(self, premise: str, claim: str) -> Odds:
        return self._weigh(premise, claim[0].upper() + claim[1:]) if self._weigh else _NO_ODDS

    def says(self, clauses: Iterable[Clause], claim: str) -> float:
        """How surely the clauses bear the claim out."""
        return max((odds.entailment for odds in self._each(clauses, claim)), default=0)

    def denies(self, clauses: Iterable[Clause], claim: str) -> float:
        return max((odds.contradiction for odds in self._each(clauses, claim)), default=0)

    def around(self, clause: Clause) -> list[Clause]:
        """Its sentence and those on each side, in any mood: what follows may take it back."""
        quotes = list(dict.fromkeys(one.quote for one in self.passage.clauses))
        place = quotes.index(clause.quote)
        return [
            one
            for one in self.passage.clauses
            if one.quote in quotes[max(place - 1, 0) : place + 2]
        ]

    def quote_for(self, clauses: list[Clause], claim: str) -> str:
        """The sentence that comes nearest to making the claim by itself."""
        quotes = dict.fromkeys(one.quote for one in clauses)
        if len(quotes) == 1:
            return clauses[0].quote
        return max(quotes, key=lambda it: self.says((c for c in clauses if c.quote == it), claim))

    def _each(self, clauses: Iterable[Clause], claim: str) -> Iterator[Odds]:
        return (self.odds(as_premise(window), claim) for window in windows(clauses))


def told(deed: Deed) -> str:
    """An event in words."""
    if deed.text:
        return deed.text
    fields = deed.model_dump(exclude_none=True, exclude={"kind"})
    return f"{deed.kind}: " + ", ".join(f"{name} {value}" for name, value in fields.items()) + "."


def standing(being: Being) -> str:
    status = {"up": "is alive", "down": "is unconscious", "dead": "is dead", "fled": "has fled"}
    points = f", at {being.hp} of {being.max_hp} hit points" * (
        None not in (being.hp, being.max_hp)
    )
    return f"{being.name} {status[being.status]}{points}."


def _squeezed(text: str) -> str:
    return " ".join(text.casefold().split()).strip(".!? ")
