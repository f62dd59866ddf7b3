import json

import pytest

from tablewright.scenarios.document import Document
from tablewright.scenarios.faults import ScenarioError
from tablewright.scenarios.syntax import MAX_DEPTH, MAX_FILE_BYTES, read_tree


@pytest.fixture
def read(tmp_path):
    def read(content, name="game.yaml"):
        file = tmp_path / name
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        document = Document(read_tree(file), {})
        if document.faults:
            raise ScenarioError(str(file), *document.faults)
        return document.data

    return read


def test_values_mean_what_yaml_1_2_says(read):
    found = read("on: no\nlevel: 010\nat: 10:30\nday: 2024-01-02\nhidden: true")
    assert found == {"on": "no", "level": 10, "at": "10:30", "day": "2024-01-02", "hidden": True}


def test_json_is_read_with_tabs_and_escaped_emoji(read):
    data = {"title": "Dice \U0001f3b2", "path": "\\ud83c\\udfb2"}
    assert read(json.dumps(data, indent="\t"), "game.json") == data


def test_accents_read_the_same_however_they_are_stored(read):
    assert read("Zoe\u0308: Zoe\u0308") == {"Zo\u00eb": "Zo\u00eb"}


def test_a_merged_mapping_gives_way_to_its_own_keys(read):
    assert read("a: &a {x: 1, y: 2}\nb: {y: 3, <<: *a}")["b"] == {"x": 1, "y": 3}


def test_nesting_is_allowed_up_to_its_limit(read):
    text = "[" * MAX_DEPTH + "]" * MAX_DEPTH
    assert read(text) == json.loads(text)


def doubling(levels):
    return "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(levels))


BAD_FILES = {
    "empty": ("# Nothing yet.\n", r"game.yaml: is empty"),
    "tab": ("a:\n\tb: 1", r"game.yaml:2: is not valid YAML.*spaces, not tabs"),
    "fence": ("```yaml\na: 1\n```", r"game.yaml:1: .*Markdown fence"),
    "no-break space": ("a:\xa01\nb: 2", r"game.yaml:1: .*no-break space"),
    "comment": ('{\n// The map\n"a": 1}', r"game.yaml:2: .*cannot start with //"),
    "first comment": ('// Saved\n{\n"a": 1}', r"game.yaml:1: .*cannot start with //"),
    "colon": ("a: 1\nb: Motto: run", r"game.yaml:2: is not valid YAML.*quotes"),
    "bracket": ("a: [1, 2\nb: 3", r"game.yaml:2: is not valid YAML.*from line 1"),
    "two documents": ("a: 1\n---\nb: 2", r"game.yaml:2: .*single document"),
    "duplicate": ("a: 1\nb: 2\na: 3", r"game.yaml:3: a: is a duplicate of the key on line 1"),
    "windows-1252": (b"a: 1\nb: caf\xe9", r"game.yaml:2: is not UTF-8 text. Save"),
    "utf-16": ("a: 1".encode("utf-16"), r"game.yaml:1: is not UTF-8 text"),
    "control": ("a: \u00e9\u00e9\u00e9\nb: \x07\n\n\n", r"game.yaml:2: holds a control character"),
    "tag": ("a: !!python/name:os.getcwd x", r"game.yaml:1: a: starts with !!python/name"),
    "emphasis": ("a: *very* brave", r"game.yaml:1: .*quotes"),
    "cycle": ("a: &a [*a]", r"game.yaml:1: \*a needs a whole value"),
    "size": ("#" * (MAX_FILE_BYTES + 1), r"larger than the limit of 1,000,000 bytes"),
    "depth": ("[" * 100_000, r"game.yaml:1: is nested deeper than the limit of 32"),
    "depth by alias": (
        f"a: &a {'[' * 20}{']' * 20}\nb: {'[' * 20}*a{']' * 20}",
        r"game.yaml:2: is nested deeper",
    ),
    "aliases": (f"a: &a 1\nb: [{'*a,' * 1001}]", r"game.yaml:2: .*limit of 1,000 aliases"),
    "doubling aliases": (doubling(25), r"limit of 50,000 values"),
    "long aliases": (f"a: &a {'x' * 9000}\nb: [{'*a,' * 200}]", r"1,000,000 characters"),
}


@pytest.mark.parametrize(("content", "message"), BAD_FILES.values(), ids=BAD_FILES)
def test_a_bad_file_is_refused_with_its_line_and_cause(read, content, message):
    with pytest.raises(ScenarioError, match=message):
        read(content)
