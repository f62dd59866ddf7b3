import json

import pytest
from jsonschema import Draft7Validator
from ruamel.yaml import YAML

from support import docs
from tablewright.referee.rulebook import CONTENT
from tablewright.scenarios.editor_schema import SHIPPED, editor_schema
from tablewright.scenarios.loader import built_in_scenarios

VALIDATOR = Draft7Validator(json.loads(SHIPPED.read_text("utf-8")))
GUIDE = docs.example("adventures.md")


def refused(text):
    return [
        list(error.absolute_path) for error in VALIDATOR.iter_errors(YAML(typ="safe").load(text))
    ]


def test_the_shipped_schema_is_up_to_date():
    Draft7Validator.check_schema(VALIDATOR.schema)
    is_fresh = SHIPPED.read_text("utf-8") == editor_schema()
    assert is_fresh, "Run `python -m tablewright.scenarios.editor_schema`."


@pytest.mark.parametrize("name", built_in_scenarios())
def test_an_editor_accepts_a_built_in_file(name):
    assert refused(built_in_scenarios()[name].read_text("utf-8")) == []


@pytest.mark.parametrize(
    "text", [GUIDE, docs.example("scenarios.md"), "party: [{name: A, class: Monk}]"]
)
def test_an_editor_accepts_the_manual_s_examples_and_a_party(text):
    assert refused(text) == []


@pytest.mark.parametrize("kind", ["monsters", "spells", "items"])
def test_an_editor_accepts_the_rulebook_s_entries_as_homebrew(kind):
    entries = {}
    for file in sorted((CONTENT / kind).glob("*.yaml"))[::5]:
        entries |= YAML(typ="safe").load(file)
    assert entries
    errors = VALIDATOR.iter_errors({"party": [], "homebrew": {kind: entries}})
    assert [(list(error.absolute_path), error.message[:80]) for error in errors] == []


@pytest.mark.parametrize(
    ("right", "wrong", "path"),
    [
        ("light: dark", "light: black", ["rooms", "The Cellar", "light"]),
        ("light: dark", "lihgt: dark", ["rooms", "The Cellar"]),
        ("key: Brass Key", "key: [1]", ["rooms", "The Mill", "doors"]),
        ("premise:", "promise:", []),
    ],
)
def test_an_editor_marks_a_mistake_where_it_is(right, wrong, path):
    assert right in GUIDE
    assert path in refused(GUIDE.replace(right, wrong))
