import json
from pathlib import Path

import pytest

from support import docs
from tablewright.referee.story.schema import Adventure
from tablewright.scenarios.loader import ScenarioError, load_party, load_scenario
from tablewright.scenarios.syntax import MAX_VALUES

BELL = docs.example("adventures.md")
SAGA = "name: saga\ntitle: Saga\npremise: On.\ncreate: [Ash, Brook]\nadventures:\n"


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "tales").mkdir()


def written(text, name="bell.yaml"):
    Path(name).write_bytes(text.encode())
    return name


def saga(*names):
    return written(SAGA + "".join(f"  - {name}\n" for name in names), "tales/saga.yaml")


def faults(what, load=load_scenario):
    with pytest.raises(ScenarioError) as refused:
        load(what)
    return str(refused.value).splitlines()


def line_of(words):
    return BELL[: BELL.index(words)].count("\n") + 1


def test_the_guide_s_adventure_passes_every_check():
    assert isinstance(load_scenario(written(BELL)), Adventure)


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("\n", "\r\n"),
        ("name: millers", "\ufeffname: millers"),
        ("rooms:", "Rooms:"),
        ("stat_block", "Stat Block"),
        ("{to: The Cellar", "{To: The Cellar"),
        ("check: athletics", "check: [Athletics]"),
        ("items: Brass Key", "items: {Brass Key: 1}"),
        ("doors: The Mill", "doors: [{to: The Mill}]"),
    ],
)
def test_an_adventure_as_people_type_it_is_the_same(clean, typed):
    assert clean in BELL
    assert load_scenario(written(BELL.replace(clean, typed))) == load_scenario(written(BELL))


@pytest.mark.parametrize("name", ["no", "true", "1984", "Zo\u00eb"])
def test_any_word_can_name_a_fact_or_a_room(name):
    bell = load_scenario(written(BELL.replace("bell_home", name).replace("The Cellar", name)))
    assert name in bell.facts and bell.rooms["The Mill"].doors[0].to == name


@pytest.mark.parametrize(
    ("right", "wrong", "words"),
    [
        ("doors: The Mill", "doors: The Mil", 'Did you mean "The Mill"?'),
        ("key: Brass Key", "key: Bras Key", 'Did you mean "Brass Key"?'),
        ("check: athletics", "check: athletcs", "Did you mean `athletics`?"),
        ("class: Wizard", "class: Wizard, hit points: 3", "Did you mean `hp`?"),
        ("bell_home: The", "odo_lied: Twice.\n  bell_home: The", "is a duplicate of the key"),
    ],
)
def test_a_mistake_inside_a_shorthand_has_its_line(right, wrong, words):
    [fault] = faults(written(BELL.replace(right, wrong)))
    assert fault.startswith(f"bell.yaml:{line_of(right)}: ") and words in fault


def test_a_wrong_value_hides_no_fault_of_the_story():
    found = faults(written(BELL.replace("dc: 13", "dc: 99").replace("count: 3", "count: 9")))
    assert [int(fault.split(":")[1]) for fault in found] == [line_of("dc: 13"), line_of("count: 3")]


def test_a_campaign_is_made_whole_from_names_and_paths_beside_it():
    written(BELL, "tales/bell.yaml")
    loaded = load_scenario(saga("bell.yaml", "the-cold-beacon"))
    assert [one.name for one in loaded.adventures] == ["millers-bell", "the-cold-beacon"]
    stored = loaded.model_dump(mode="json", exclude_unset=True, by_alias=True)
    assert load_scenario(written(json.dumps(stored), "stored.json")) == loaded


@pytest.mark.parametrize(
    ("right", "wrong"), [("light: dark", "gp: x"), ("room: The Yard", "room: Yard")]
)
def test_a_fault_in_a_named_adventure_names_that_file(right, wrong):
    written(BELL.replace(right, wrong), "tales/bell.yaml")
    [fault] = faults(saga("bell.yaml"))
    assert fault.startswith(f"{Path('tales/bell.yaml')}:{line_of(right)}: ")


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("saga.yaml", "is a campaign. Name an adventure"),
        ("goblin-ambush", "is a fight. Name an adventure"),
        ("costal-caves", "Did you mean `coastal-caves`?"),
        (".", "is no file"),
        ('"a\\0b"', "is neither a file nor"),
    ],
)
def test_a_campaign_can_name_only_an_adventure(name, words):
    [fault] = faults(saga(name))
    assert ":6: adventures[0]: " in fault and words in fault


def test_a_campaign_shares_the_limits_with_its_files():
    written(f"rooms: [{'1,' * (MAX_VALUES // 2)}]", "tales/long.yaml")
    written(f"party: [{'1,' * (MAX_VALUES // 2)}]", "tales/wide.yaml")
    [fault] = faults(saga("wide.yaml", *["long.yaml"] * 99))
    assert 'adventures[1]: with "long.yaml", the campaign and its files together pass' in fault


def test_a_party_comes_from_its_own_file_or_from_any_scenario():
    party = written("party: [{name: Ash, class: Monk, hp: 2}]", "party.yaml")
    assert load_party(party).party[0].hp == 2
    assert [one.name for one in load_party(written(BELL)).party] == ["Bryn", "Wren"]
    assert len(load_party("goblin-ambush").party) == len(load_scenario("goblin-ambush").party)
    assert "`--party`" in faults(party)[0]
    assert "0 ready characters" in faults(saga("the-cold-beacon"), load_party)[0]
