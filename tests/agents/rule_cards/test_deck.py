import re
from pathlib import Path
from typing import get_args

import pytest

from tablewright.agents.rule_cards import TAGS
from tablewright.agents.rule_cards.deck import deck
from tablewright.agents.rule_cards.situation import CONDITIONS
from tablewright.referee.protocol import AskKind, Phase, Role

ROOT = Path(__file__).parents[3]


def test_a_card_is_one_or_two_sentences_of_thirty_words_at_most():
    for card in deck().cards:
        assert len(re.findall(r"\S*\w\S*", card.text)) <= 30, card.name
        assert len(re.findall(r"\.(?: |$)", card.text)) in (1, 2), card.name


def test_cards_use_only_the_vocabulary():
    fields = {"role": Role, "phase": Phase, "ask": AskKind}
    settings = {f"{name}:{value}" for name, kind in fields.items() for value in get_args(kind)}
    used = {tag for needs, _, _ in deck().tags for tag in needs}
    assert used - settings - set(TAGS) == set()


def test_cards_name_only_refusals_that_the_referee_gives():
    source = "".join(file.read_text() for file in (ROOT / "referee").rglob("*.py"))
    # Some codes are put together at run time, and are spelled out only in the docs.
    documented = re.findall(r"`(\w+)`", (ROOT / "docs/referee.md").read_text())
    codes = {*re.findall(r'RefusalError\(\s*"(\w+)"', source), *documented}
    assert set(deck().refusals) - codes == set()


@pytest.mark.parametrize("condition", CONDITIONS)
def test_every_condition_has_its_card(condition):
    from_tag = [place for needs, place, _ in deck().tags if needs == {f"self:{condition}"}]
    assert condition.title() in [deck().cards[place].name for place in from_tag]
