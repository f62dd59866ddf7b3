"""What a monster's menu says that its options would do, and what the scripted seat makes of it."""

import pytest

from support.skirmish import hero, monster, skirmish
from tablewright.agents.scripted import ScriptedSeat
from tablewright.referee.protocol import Move
from tablewright.referee.scenario import Foe, Map, Member, Scenario
from tablewright.referee.table import Table


def offered(name, start, at=(1, 0)):
    game = skirmish(it=monster(name, at=at), kira=hero(hp=200, equipped=["Chain Mail"]))
    menu = game.menu("it")
    return game, next(one for one in (*menu.options, *menu.extras) if one.label.startswith(start))


@pytest.mark.parametrize(
    ("name", "damage"),
    [("Mummy", 2 * 19), ("Rust Monster", 5.5), ("Roper", 2 * 17.5), ("Xorn", 17 + 3 * 8.5)],
)
def test_a_routine_shows_the_sum_of_its_parts(name, damage):
    _, routine = offered(name, "Attack kira")
    assert routine.outlook.damage == damage


@pytest.mark.parametrize("at", [(5, 0), (5, 5)])
@pytest.mark.parametrize(
    ("name", "action"),
    [
        ("Red Dragon Wyrmling", "Fire Breath"),
        ("Black Dragon Wyrmling", "Acid Breath"),
        ("Water Elemental", "Whelm"),
    ],
)
def test_an_area_that_falls_short_is_offered_with_the_move_that_it_needs(name, action, at):
    game, option = offered(name, f"Use {action}", at)
    assert isinstance(option.acts[0], Move)
    assert game.do("it", *option.acts).save["actor"] == "kira"


@pytest.mark.parametrize(
    ("name", "spell", "limited"),
    [("Night Hag", "Magic Missile", False), ("Cultist Fanatic", "Hold Person", True)],
)
def test_a_monsters_spell_shows_no_slot(name, spell, limited):
    _, option = offered(name, f"Cast {spell}")
    assert (option.outlook.slot_level, option.outlook.limited) == (0, limited)


@pytest.mark.parametrize("colour", ["Red", "Green", "Gold"])
def test_a_scripted_dragon_opens_with_its_breath(colour):
    party = [Member.model_validate({"name": "Kira", "class": "Fighter", "level": 5, "at": (0, 0)})]
    dragon = Foe(name="Dragon", stat_block=f"{colour} Dragon Wyrmling", at=(6, 0))
    layout = Map(width=9, height=9)
    lair = Scenario(
        name="l", title="L", scene="A lair.", map=layout, party=party, monsters=[dragon]
    )
    table, seat = Table(lair, 1), ScriptedSeat()
    while (table.request.actor, table.request.ask) != ("Dragon", "turn"):
        table.propose(seat.propose(table.request))
    assert any("Breath" in getattr(act, "name", "") for act in seat.propose(table.request).acts)
