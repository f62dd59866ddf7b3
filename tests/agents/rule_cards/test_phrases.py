import pytest

from tablewright.agents.rule_cards.phrases import Finder, phrases
from tablewright.agents.rule_cards.stems import stems


@pytest.mark.parametrize(
    "forms",
    [
        "climb climbs climbed Climbing",
        "hide hides hiding hid",
        "swim swimming swam",
        "shimmy shimmies shimmied",
        "pry pries pried prying",
        "lie lies lied lying",
        "search searches searching",
        "stabilise stabilize stabilizing",
        "travel travelled traveling",
        "flee flees fleeing fled",
        "goblin goblins goblin's",
    ],
)
def test_the_forms_of_a_word_are_one(forms):
    assert len(set(stems(forms))) == 1


@pytest.mark.parametrize("pair", ["hopping hoping", "rob robe", "con cone", "dying dies"])
def test_words_that_look_alike_stay_apart(pair):
    assert len(set(stems(pair))) == 2


@pytest.mark.parametrize(
    ("text", "is_found"),
    [
        ("I knock out the guard", True),
        ("She clubbed the big guard out", True),
        ("I knock. Out comes a guard", False),
        ("I knock twice and then wait until someone comes out", False),
        ("Out I go, and knock", False),
    ],
)
def test_a_gap_spans_a_few_words_of_one_sentence(text, is_found):
    assert bool(list(Finder(phrases("knock/club * out")).find(stems(text)))) is is_found
