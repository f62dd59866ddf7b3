import pytest

from support.combatants import afflict, dummy, fight, harm, in_hand, labels
from support.leisure import at_leisure
from support.skirmish import hero, monster
from tablewright.referee.protocol import Attack, Cast, Use
from tablewright.referee.rules import senses

BLADE, CHAIN = "Pact of the Blade", "Pact of the Chain"


def warlock(*invocations, level=5, choices=None, **others):
    choices = {"Eldritch Invocations": list(invocations)} | (choices or {})
    spells = ["Eldritch Blast", "Poison Spray", "Hex"]
    return hero("Warlock", level, scores={"cha": 16}, spells=spells, choices=choices, **others)


def blaster(invocation, level=5):
    return warlock(invocation, level=level, choices={invocation: ["Eldritch Blast"]})


def with_familiar(form, *invocations, **choices):
    ada = warlock(CHAIN, *invocations, choices=choices, carried={"Incense": 1})
    game = fight(ada=ada, foe=dummy(at=(3, 0)))
    game.cast("ada", "Find Familiar", at=(2, 0), choice=form)
    game.turn("ada")
    return game


def test_agonizing_blast_adds_to_each_beam_of_the_chosen_cantrip():
    game = fight(ada=blaster("Agonizing Blast"), foe=dummy(at=(4, 0)))
    assert game.cast("ada", "Eldritch Blast", "foe").damage == [4, 4]
    game.turn("ada")
    assert game.cast("ada", "Poison Spray", "foe").damage == [2]


def test_repelling_blast_pushes_with_each_hit():
    game = fight(ada=blaster("Repelling Blast"), foe=dummy(at=(4, 0)))
    game.reacting("ada", Use(name="Repelling Blast"), Use(name="Repelling Blast", amount=5))
    game.cast("ada", "Eldritch Blast", "foe")
    assert game["foe"].at == (7, 0)


def test_eldritch_spear_adds_thirty_feet_a_level():
    foes = {"foe": dummy(at=(36, 0)), "far": dummy(at=(37, 1))}
    game = fight(ada=blaster("Eldritch Spear", 2), **foes, layout={"width": 40})
    with game.refused("ada", "out_of_range"):
        game.cast("ada", "Eldritch Blast", "far")
    assert game.cast("ada", "Eldritch Blast", "foe").attack["hit"]


@pytest.mark.parametrize(
    ("invocation", "spell", "choice"),
    [
        ("Armor of Shadows", "Mage Armor", None),
        ("Ascendant Step", "Levitate", None),
        ("Mask of Many Faces", "Disguise Self", None),
        ("Master of Myriad Forms", "Alter Self", "gills"),
        ("Misty Visions", "Silent Image", None),
        ("Otherworldly Leap", "Jump", None),
        ("Gift of the Depths", "Water Breathing", None),
    ],
)
def test_an_invocation_casts_without_a_slot(invocation, spell, choice):
    game = fight(ada=warlock(invocation))
    game.cast("ada", spell, choice=choice)
    assert game.has("ada", spell)
    assert game.left("ada", "slot 3") == 2


def test_fiendish_vigor_rolls_nothing():
    game = fight(ada=warlock("Fiendish Vigor"))
    game.cast("ada", "False Life")
    assert game["ada"].temp_hp == 12


def test_one_with_shadows_needs_them():
    lit, dim = (
        fight(ada=warlock("One with Shadows"), layout={"light": x}) for x in ("bright", "dim")
    )
    with lit.refused("ada", "not_prepared"):
        lit.cast("ada", "Invisibility")
    dim.cast("ada", "Invisibility")
    assert dim["ada"].conditions == ("invisible",)


def test_devils_sight_eldritch_mind_and_the_depths():
    ada = warlock("Devil's Sight", "Eldritch Mind", "Gift of the Depths")
    game = fight(ada=ada, foe=dummy(at=(9, 0)), layout={"light": "dark"})
    assert senses.visibility(game.game, game["ada"], (24, 0)) == "bright"
    assert senses.visibility(game.game, game["ada"], (25, 0)) == "dark"
    game.cast("ada", "Hex", "foe", choice="Strength")
    assert harm(game, "ada", 1).save["edge"] == 1
    assert game.speed_ft("ada", "swim") == 30


def test_gaze_of_two_minds_lends_eyes_while_it_is_kept_up():
    game = fight(ada=warlock("Gaze of Two Minds"), pal=hero(at=(0, 1)), foe=dummy(at=(9, 0)))
    afflict(game, "ada", "blinded")
    game.use("ada", "Gaze of Two Minds", "pal")
    game.turn("ada")
    game.use("ada", "Keep Gazing")
    game.turn("ada")
    assert senses.sees(game.game, game["ada"], game["foe"])
    game.end_turn()
    assert not senses.sees(game.game, game["ada"], game["foe"])


def test_a_pact_weapon_uses_charisma_and_training_and_there_is_only_one():
    game = fight(ada=warlock(BLADE), foe=dummy())
    assert "Conjure a pact weapon" in labels(game, "ada")
    acts = Use(name=BLADE, choice="Rapier"), Use(name="Pact Damage", choice="psychic")
    blow = game.do("ada", *acts, Attack(target="foe", weapon="Rapier"))
    assert (blow.attack["total"], blow.one("damage")["types"]) == (16, {"psychic": 4})
    game.turn("ada")
    with game.refused("ada", "unknown_name"):
        game.use("ada", BLADE, choice="Longbow")
    game.use("ada", BLADE, choice="Maul")
    assert (in_hand(game, "ada"), game.count("ada", "Rapier")) == (["Maul"], 0)
    harm(game, "ada", 200)
    assert not game.game.items


def test_thirsting_blade_is_for_the_pact_weapon_alone():
    game = fight(ada=warlock(BLADE, "Thirsting Blade"), foe=dummy())
    game.use("ada", BLADE)
    sword, fist = (Attack(target="foe", weapon=name) for name in ("Longsword", "Unarmed Strike"))
    for acts in ((sword, fist), (fist, sword)):
        with game.refused("ada", "no_action"):
            game.do("ada", *acts)
    assert len(game.do("ada", sword, sword).all("attack")) == 2


def test_eldritch_smite_spends_a_slot_and_knocks_prone():
    game = fight(ada=warlock(BLADE, "Eldritch Smite"), foe=dummy())
    game.use("ada", BLADE, choice="Rapier")
    game.reacting("ada", Use(name="Eldritch Smite")).with_dice(d8=2)
    blow = game.attack("ada", "foe", "Rapier")
    assert blow.one("damage")["types"] == {"piercing": 5, "force": 8}
    assert (game["foe"].conditions, game.left("ada", "slot 3")) == (("prone",), 1)


def test_pact_of_the_chain_gives_up_an_attack_for_the_familiars():
    game = with_familiar("Imp")
    assert "Let the familiar attack foe" in labels(game, "ada")
    assert game.use("ada", "Familiar's Attack", "foe").attack["actor"] == "Familiar"
    assert (game["Familiar"].reaction_used, game.game.turn.actions) == (True, ())
    with game.refused("Familiar", "forbidden"):
        game.attack("Familiar", "foe", "Sting")


def test_investment_of_the_chain_master():
    game = with_familiar("Skeleton", "Investment of the Chain Master")
    assert game.speed_ft("Familiar", "fly") == 40
    game.use("ada", "Familiar's Damage", choice="radiant")
    assert list(game.use("ada", "Quick Attack", "foe").one("damage")["types"]) == ["radiant"]
    assert game.inflict("foe", {"save": "con", "dc": 5}, by="Familiar").save["dc"] == 14
    game.reacting("ada", Use(name="Shield Familiar"))
    assert harm(game, "Familiar", 4).damage + harm(game, "Familiar", 4).damage == [2, 4]


def test_an_aquatic_familiar_swims_and_does_not_fly():
    investment = "Investment of the Chain Master"
    game = with_familiar("Skeleton", investment, **{investment: ["Aquatic Familiar"]})
    assert [game.speed_ft("Familiar", kind) for kind in ("swim", "fly")] == [40, 0]


def test_pact_of_the_tome_prepares_spells_from_any_list():
    book = {"Pact of the Tome": ["Sacred Flame", "Alarm"]}
    game = fight(ada=warlock("Pact of the Tome", choices=book), foe=dummy())
    assert game.cast("ada", "Sacred Flame", "foe").save["dc"] == 14
    game.end_turn()
    assert not at_leisure(game, "ada", Cast(spell="Alarm", ritual=True)).one("cast")["slot"]


@pytest.mark.parametrize(("level", "slot"), [(2, "slot 1"), (4, "slot 2"), (5, "slot 3")])
def test_magical_cunning_restores_one_slot_outside_a_fight(level, slot):
    game = fight(ada=warlock(level=level))
    game.inflict("ada", {"regain": slot, "uses": -2})
    at_leisure(game, "ada", Use(name="Magical Cunning"))
    assert (game.left("ada", slot), game.left("ada", "Magical Cunning")) == (1, 0)


@pytest.mark.parametrize(("slayer", "x", "temp_hp"), [("ada", 9, 8), ("pal", 2, 8), ("pal", 3, 0)])
def test_dark_ones_blessing_follows_a_kill_of_ones_own_or_one_close_by(slayer, x, temp_hp):
    game = fight(ada=warlock(subclass="Fiend"), pal=hero(at=(0, 1)), foe=monster(at=(x, 0)))
    game.inflict("foe", {"damage": 50, "type": "fire"}, by=slayer)
    assert game["ada"].temp_hp == temp_hp
