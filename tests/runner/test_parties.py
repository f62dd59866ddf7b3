"""`run --party`, and the file that `party` writes for it."""

import json

import pytest

from tablewright.referee.scenario import Map
from tablewright.referee.story.saving import SavedParty
from tablewright.referee.story.schema import Adventure
from tablewright.runner.parties import with_party
from tablewright.runner.party_file import write_party
from tablewright.scenarios.loader import ScenarioError, load_party, load_scenario

STORY = Adventure.model_validate(
    {
        "name": "cell",
        "title": "A Cell",
        "premise": "Get out.",
        "party": [{"name": "Old", "class": "Rogue", "background": "Criminal", "level": 2}],
        "create": ["New"],
        "items": {"Brass Key": {"facts": "free"}},
        "homebrew": {"items": {"Pin": {"cost_cp": 1}}},
        "npcs": {"Warden": {"description": "Stern."}},
        "facts": {"free": "Free."},
        "rooms": {"Cell": {"description": "Bare.", "items": "Brass Key"}},
        "endings": {"Out": {"text": "Out.", "requires": "free"}},
    }
)


def fighter(name, **fields):
    return {"name": name, "class": "Fighter", "background": "Soldier", **fields}


@pytest.fixture
def bring(tmp_path):
    def bring(played, *party, notify=pytest.fail, **fields):
        file = tmp_path / "party.json"
        file.write_text(json.dumps({"party": party, **fields}))
        return with_party(played, str(file), notify)

    return bring


def test_newcomers_take_the_old_squares_and_then_free_ones_on_the_same_side_of_a_wall(bring):
    ambush = load_scenario("goblin-ambush")
    fight = ambush.model_copy(
        update={
            "map": Map(width=6, height=1, walls=[(1, 0)]),
            "party": (ambush.party[0].model_copy(update={"at": (2, 0), "surprised": True}),),
            "monsters": (ambush.monsters[0].model_copy(update={"at": (5, 0)}),),
        }
    )
    joined = bring(fight, *map(fighter, "ABC"))
    assert [(one.at, one.surprised) for one in joined.party] == [((x, 0), True) for x in (2, 3, 4)]
    with pytest.raises(ScenarioError, match="has 4 characters, and goblin-ambush has room for 3"):
        bring(fight, *map(fighter, "ABCD"))


def test_a_prop_can_be_carried_into_a_fight(bring):
    carrier = fighter("Ann", carried={"Locket": 1})
    joined = bring(load_scenario("goblin-ambush"), carrier, items={"Locket": {"gp": 3}})
    assert joined.homebrew.items["Locket"].cost_cp == 300


def test_a_story_keeps_its_own_prop_and_says_so(bring):
    said = []
    carrier = fighter("Ann", carried={"brass key": 1, "Locket": 1})
    joined = bring(
        STORY, carrier, items={"brass key": "Old.", "Locket": "Tin."}, notify=said.append
    )
    assert {name: prop.facts for name, prop in joined.items.items()} == {
        "Brass Key": ("free",),
        "Locket": (),
    }
    assert "own brass key" in said[0]
    assert joined.create == ()


def test_a_clash_or_an_illegal_character_is_refused(bring):
    with pytest.raises(ScenarioError, match=r"party\[0\].name: .* someone else in cell"):
        bring(STORY, fighter("warden"))
    with pytest.raises(ScenarioError, match=r'"Goblin 1" is taken'):
        bring(load_scenario("goblin-ambush"), fighter("Goblin 1"))
    with pytest.raises(ScenarioError, match=r"homebrew\.items\.Pin: differs"):
        bring(STORY, fighter("Ann"), homebrew={"items": {"Pin": {"cost_cp": 2}}})
    with pytest.raises(ScenarioError, match="Fireball"):
        bring(STORY, fighter("Ann", spells=["Fireball"]))


def test_create_takes_the_names_and_level_of_a_story_s_party():
    made = with_party(STORY, "create", pytest.fail)
    assert (made.party, made.create, made.level) == ((), ("Old", "New"), 2)
    with pytest.raises(ScenarioError, match="is one fight"):
        with_party(load_scenario("goblin-ambush"), "create", pytest.fail)


@pytest.mark.parametrize(
    "words",
    ["no", "null", "012", "1e3", "a: b # c", "*a &b !c", " a\n\n b\r\n", "\x1b\x85\u2028é🎲"],
)
def test_any_words_come_back_from_the_file(tmp_path, words):
    data = {"party": [fighter("Ann", persona=words)]}
    write_party(tmp_path / "party.yaml", SavedParty(data, []), replace=False)
    assert load_party(str(tmp_path / "party.yaml")).party[0].persona == words


def test_the_command_saves_any_step_and_replaces_a_file_only_if_told_to(
    scripted, command, tmp_path
):
    saving = "party", scripted.folder, "--out", "party.yaml"
    command(*saving, "--step", 0)
    assert {one.xp for one in load_party("party.yaml").party} == {900}
    assert "--force" in command(*saving, status=2).err
    assert "Give a --step from 0 to" in command(*saving, "--step", 9999, status=2).err
    assert {one.xp for one in load_party("party.yaml").party} == {900}
    command(*saving, "--force")
    assert {one.xp for one in load_party("party.yaml").party} == {962}
