import json

import pytest

from tablewright.scenarios.loader import ScenarioError, built_in_scenarios, load_scenario

AMBUSH = built_in_scenarios()["goblin-ambush"].read_text("utf-8")
SMALL = """\
name: den
title: The Den
scene: A damp cave.
map: {width: 8, height: 8, walls: [[3, 3]]}
party:
  - name: Kira
    at: [1, 1]
    species: Human
    class: Fighter
    level: 3
    scores: {str: 16, dex: 12, con: 14, int: 10, wis: 12, cha: 8}
    equipped: [Longsword]
monsters:
  - {name: Rat, stat_block: Bog Rat, at: [5, 5]}
homebrew:
  monsters:
    Bog Rat:
      size: small
      type: beast
      cr: 1/8
      xp: 25
      ac: 12
      hp: 7
      speed_ft: {walk: 30}
      scores: {str: 7, dex: 15, con: 11, int: 2, wis: 10, cha: 4}
      immunities: [poisoned]
      attacks:
        - name: Bite
          bonus: 4
          reach_ft: 5
          hit:
            - {damage: 1d4 + 2, type: piercing}
"""
RAT = "homebrew.monsters.Bog Rat"


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def load(text, name="den.yaml"):
        (tmp_path / name).write_bytes(text.encode())
        return load_scenario(name)

    return load


def faults(load, text):
    with pytest.raises(ScenarioError) as refused:
        load(text)
    return str(refused.value).splitlines()


@pytest.mark.parametrize("name", built_in_scenarios())
def test_a_built_in_scenario_goes_by_its_own_name(name):
    assert load_scenario(name).name == name


@pytest.mark.parametrize("text", [AMBUSH, SMALL], ids=["built-in", "homebrew"])
def test_a_scenario_as_a_run_stores_it_loads_again(load, text):
    scenario = load(text)
    stored = scenario.model_dump(mode="json", exclude_unset=True, by_alias=True)
    assert load(json.dumps(stored), "stored.json") == scenario


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("\n", "\r\n"),
        ("name: den", "\ufeff%YAML 1.2\n---\nname: den"),
        ("stat_block", "Stat Block"),
        ("reach_ft", "reach-ft"),
        ("size: small", "size: Small"),
        ("walk:", "Walk:"),
        ("str:", "STR:"),
        ("[poisoned]", "Poisoned"),
        ("hp: 7", 'hp: "7"'),
        ("hp: 7", "hp: 7.0"),
        ("cr: 1/8", "cr: 0.125"),
    ],
)
def test_a_file_as_people_type_it_gives_the_same_scenario(load, clean, typed):
    assert clean in SMALL
    assert load(SMALL.replace(clean, typed)) == load(SMALL)


@pytest.mark.parametrize("title", ["1984", "1.10", "true", "No", "2024-01-02"])
def test_text_that_looks_like_another_type_stays_as_written(load, title):
    assert load(SMALL.replace("The Den", title)).title == title


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("width", "widht", "4: map.widht: is not a field. Did you mean `width`?"),
        ("    at: [1, 1]\n", "", "6: party[0].at: is missing. Add it."),
        ("[1, 1]", "[1]", "7: party[0].at: has too few values: [1]. Add the rest."),
        ("[1, 1]", "1, 1", "7: party[0].at: should be a list, such as [a, b], but is '1, 1'."),
        ("level: 3", "level: true", "10: party[0].level: should be a whole number, but is 'true'."),
        ("level: 3", "level:", "10: party[0].level: should be a whole number, but is empty."),
        ("beast", "beest", f"19: {RAT}.type: cannot be 'beest'. Did you mean `beast`?"),
        ("ac: 12", "ac: 0", f"22: {RAT}.ac: should be greater than or equal to 1, but is 0."),
        ("walk", "wlak", f"24: {RAT}.speed_ft.wlak: cannot be 'wlak'. Did you mean `walk`?"),
        (
            "[poisoned]",
            "[blined]",
            f"26: {RAT}.immunities[0]: cannot be 'blined'. Did you mean `blinded`?",
        ),
        (
            "type: piercing",
            "type: piercing, wen: x",
            f"32: {RAT}.attacks[0].hit[0].wen: is not a field of this step. Did you mean `when`?",
        ),
        (
            "damage:",
            "damge:",
            f'32: {RAT}.attacks[0].hit[0]: unknown mechanic "damge". Did you mean "damage"?',
        ),
    ],
)
def test_one_mistake_gives_one_line_with_its_place_and_fix(load, right, wrong, message):
    assert faults(load, SMALL.replace(right, wrong)) == [f"den.yaml:{message}"]


def test_what_the_referee_finds_has_its_line_too(load):
    [fault] = faults(load, SMALL.replace("[5, 5]", "[3, 3]"))
    assert fault.startswith("den.yaml:14: monsters[0].at: ")


def test_every_mistake_is_listed_in_the_order_of_the_file(load):
    found = faults(load, SMALL.replace("hp: 7", "hp: many").replace("title", "titel"))
    assert [fault.split(":")[1] for fault in found] == ["2", "23"]


def test_a_flood_of_mistakes_is_cut_short_and_holds_no_escape(load):
    found = faults(load, SMALL + "".join(f'"\\e[2J{number}": 1\n' for number in range(80)))
    assert found[50:] == ["den.yaml: and 30 more faults."]
    assert all(fault.isprintable() for fault in found)


def test_a_mistyped_name_suggests_the_built_in_one():
    with pytest.raises(ScenarioError, match="Did you mean `goblin-ambush`"):
        load_scenario("Goblin_Ambush")


def test_a_folder_is_no_scenario(tmp_path):
    with pytest.raises(ScenarioError, match=r"cannot be read: .* Name a YAML or JSON file"):
        load_scenario(str(tmp_path))
