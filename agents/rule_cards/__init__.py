"""The few rules that bear on a request, for a model's prompt."""

from tablewright.agents.rule_cards.deck import Card
from tablewright.agents.rule_cards.ranking import relevant_rules
from tablewright.agents.rule_cards.reading import situation_of
from tablewright.agents.rule_cards.situation import TAGS, Situation

__all__ = ["TAGS", "Card", "Situation", "relevant_rules", "situation_of"]
