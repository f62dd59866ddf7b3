"""Which cards a situation calls for."""

from __future__ import annotations

from collections import Counter, defaultdict

from tablewright.agents.rule_cards.deck import Card, Deck, deck
from tablewright.agents.rule_cards.phrases import Phrase
from tablewright.agents.rule_cards.situation import Situation
from tablewright.agents.rule_cards.stems import stems

MAX_CARDS = 3
THRESHOLD = 6
# Hints and background together stay below one phrase that a card `says`, so the rule for what is
# being tried is never crowded out.
SAID = 30
HINT = 4
MAX_HINTS = 3
MAX_BACKGROUND = 11
# A narrator needs only the rules of what happened. Those who vote, build or sum up apply none.
BACKGROUND_SHARE = {"narration": 0.4, "vote": 0.0, "creation": 0.0, "summary": 0.0}
# Prose is full of walls and fires that nobody is doing anything with.
NARRATION_HINT = 1.5
MAX_ACTION_CHARS = 1500  # Bounds the time. The end is kept, as the latest that happened.


def relevant_rules(situation: Situation) -> list[Card]:
    """At most three, best first. Of equals, the one that is first in the deck."""
    scores = _scores(deck(), situation)
    fitting = [place for place, score in scores.items() if score >= THRESHOLD]
    fitting.sort(key=lambda place: (-scores[place], place))
    return [deck().cards[place] for place in fitting[:MAX_CARDS]]


def _scores(cards: Deck, situation: Situation) -> dict[int, float]:
    whole, parts = _phrases_in(cards, situation.action)
    said = Counter(place for phrase in whole for place in cards.says.get(phrase, ()))
    hints = Counter(place for phrase in whole | parts for place in cards.hints.get(phrase, ()))
    hints.update(place for phrase in parts for place in cards.says.get(phrase, ()))
    hints.update({place: count - 1 for place, count in said.items()})
    excused = {place for phrase in whole | parts for place in cards.unless.get(phrase, ())}

    is_idle = situation.ask == "ruling" and not said and not cards.small_talk.isdisjoint(whole)
    if is_idle:
        return dict(cards.refusals.get(situation.refusal, {}))

    hint = _hint_weight(situation, anything_said=bool(said))
    scores: dict[int, float] = defaultdict(float, cards.refusals.get(situation.refusal, {}))
    for place in said:
        scores[place] += SAID
    for place, count in hints.items():
        scores[place] += hint * min(count, MAX_HINTS)
    for place, weight in _background(cards, situation).items():
        if place not in excused:
            scores[place] += min(weight, MAX_BACKGROUND) * BACKGROUND_SHARE.get(situation.ask, 1)
    return scores


def _hint_weight(situation: Situation, *, anything_said: bool) -> float:
    if situation.ask == "narration":
        return NARRATION_HINT
    # The DM must rule on the try whatever its words, so a guess is better than nothing.
    return THRESHOLD if situation.ask == "ruling" and not anything_said else HINT


def _phrases_in(cards: Deck, action: str) -> tuple[set[Phrase], set[Phrase]]:
    """Those that stand whole, and those only inside a longer one, as "sneak" in "sneak attack"."""
    found = list(cards.finder.find(stems(action[-MAX_ACTION_CHARS:])))
    idiomatic = {at for phrase, places in found if phrase in cards.idioms for at in places}
    longer: dict[int, list[frozenset[int]]] = defaultdict(list)
    for phrase, places in found:
        if len(places) > 1 and phrase in cards.says:
            for at in places:
                longer[at].append(places)
    whole: set[Phrase] = set()
    parts: set[Phrase] = set()
    for phrase, places in found:
        if not places <= idiomatic:
            inside = any(places < other for other in longer.get(min(places), ()))
            (parts if inside else whole).add(phrase)
    return whole, parts - whole


def _background(cards: Deck, situation: Situation) -> Counter[int]:
    setting = {f"role:{situation.role}", f"phase:{situation.phase}", f"ask:{situation.ask}"}
    holding = situation.tags | setting
    weights: Counter[int] = Counter()
    for needs, place, weight in cards.tags:
        if needs <= holding:
            weights[place] += weight
    return weights
