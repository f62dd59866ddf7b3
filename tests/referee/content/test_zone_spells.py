"""Spells that leave an area on the map. A caster's DC is 14, and an unfixed d20 shows 10."""

import pytest

from support.leisure import at_leisure
from support.skirmish import caster, hero, monster, skirmish
from tablewright.referee.protocol import Cast, Move
from tablewright.referee.rules import senses

PASS = 20


def foe(at, **fields):
    return monster(at=at, hp=100, **fields)


def sees(game, viewer, target):
    return senses.sees(game.game, game[viewer], game[target])


def test_entangle_restrains_all_but_its_caster_until_an_athletics_check():
    game = skirmish(ada=caster("Entangle", at=(4, 4)), gob=foe((5, 5)))
    game.cast("ada", "Entangle", at=(5, 5))
    assert (game["ada"].conditions, game["gob"].conditions) == ((), ("restrained",))
    assert game.with_dice(d20=PASS).use("gob", "Escape").one("check")["dc"] == 14
    assert game.move("gob", (6, 5)).one("move")["feet"] == 10


def test_grease_trips_on_appearing_and_on_entering_and_two_patches_can_lie_at_once():
    game = skirmish(ada=caster("Grease"), near=foe((5, 5)), far=foe((8, 2)))
    game.cast("ada", "Grease", at=(5, 5))
    assert game["near"].conditions == ("prone",)
    game.turn("near")
    game.cast("ada", "Grease", at=(8, 5))
    game.move("far", (8, 5))
    assert game["far"].conditions == ("prone",)
    assert len(game.game.zones) == 2


def test_one_that_slips_on_grease_stops_where_it_falls():
    game = skirmish(layout={"height": 1}, ada=caster("Grease"), gob=foe((9, 0)))
    game.cast("ada", "Grease", at=(6, 0))
    walk = game.move("gob", (5, 0))
    assert (game["gob"].at, game["gob"].conditions) == ((6, 0), ("prone",))
    assert [move["feet"] for move in walk.all("move")] == [20]


def test_web_catches_at_the_start_of_a_turn_and_lets_go_with_the_spell():
    game = skirmish(ada=caster("Web", "Fog Cloud"), gob=foe((8, 8)))
    assert not game.cast("ada", "Web", at=(8, 8)).all("save")
    assert not game.turn("gob").save["passed"] and game["gob"].conditions == ("restrained",)
    game.cast("ada", "Fog Cloud", at=(15, 15))
    assert game["gob"].conditions == ()


def test_web_stops_a_walker_where_it_is_caught_and_frees_one_that_is_pushed_out():
    game = skirmish(ada=caster("Web", at=(15, 8)), gob=foe((4, 8)))
    game.cast("ada", "Web", at=(8, 8))
    game.move("gob", (7, 8))
    assert game["gob"].at[0] == 6 and game["gob"].conditions == ("restrained",)
    game.inflict("gob", {"push_ft": 5}, by="ada")
    assert game["gob"].conditions == ()


def test_spike_growth_wounds_for_each_square_walked_or_pushed_but_not_flown():
    game = skirmish(ada=caster("Spike Growth", at=(0, 9)), gob=foe((5, 9)), bat=monster("Bat"))
    game.cast("ada", "Spike Growth", at=(10, 10))
    walked = game.with_dice(d4=3).move("gob", (8, 9))
    assert walked.damage == [6, 6, 6] and game.game.turn.moved_ft == 30
    assert game.inflict("gob", {"push_ft": 10}, by="ada").damage == [6, 6]
    game.game.emit("mark", {}, game["bat"].set(at=(5, 10)))
    assert game.move("bat", (11, 10)).damage == []


def test_spirit_guardians_slow_and_hurt_enemies_once_in_a_turn_and_spare_friends():
    game = skirmish(ada=caster("Spirit Guardians"), pal=hero(at=(1, 0)), gob=foe((4, 0)))
    game.cast("ada", "Spirit Guardians")
    assert game.with_dice(d8=4).move("gob", (3, 0)).damage == [12]
    assert (game.speed_ft("gob"), game.speed_ft("pal")) == (15, 30)
    assert game.end_turn().damage == []
    game.turn("gob")
    assert game.with_dice(d20=PASS).end_turn().damage == [6]


def test_spirit_guardians_strike_whom_their_caster_walks_up_to():
    game = skirmish(ada=caster("Spirit Guardians"), gob=foe((6, 0)))
    game.cast("ada", "Spirit Guardians", choice="Necrotic")
    assert game.move("ada", (3, 0)).one("damage")["types"] == {"necrotic": 3}


def test_moonbeam_burns_on_appearing_and_all_that_it_sweeps_over_on_a_later_turn():
    game = skirmish(ada=caster("Moonbeam"), a=foe((5, 5)), b=foe((8, 5)), c=foe((12, 5)))
    assert game.with_dice(d10=5).cast("ada", "Moonbeam", at=(5, 5), slot_level=3).damage == [15]
    assert game.inflict("a", {"push_ft": 5}, {"push_ft": -5}, by="ada").damage == []
    game.turn("c")
    with game.refused("ada", "too_far"):
        game.use("ada", "Moonbeam", at=(18, 5))
    swept = game.use("ada", "Moonbeam", at=(12, 5))
    assert [hit["target"] for hit in swept.all("damage")] == ["b", "c"]


def test_flaming_sphere_stops_at_whom_it_rams_and_burns_those_who_end_a_turn_beside_it():
    game = skirmish(ada=caster("Flaming Sphere"), gob=foe((8, 0)))
    with game.refused("ada", "blocked"):
        game.cast("ada", "Flaming Sphere", at=(8, 0))
    assert game.with_dice(d6=3).cast("ada", "Flaming Sphere", at=(4, 0)).damage == []
    assert game.use("ada", "Flaming Sphere", at=(8, 0)).damage == [6]
    game.turn("gob")
    assert game.with_dice(d20=PASS).end_turn().damage == [3]


def test_spiritual_weapon_attacks_from_its_own_square_and_moves_20_ft():
    game = skirmish(ada=caster("Spiritual Weapon"), pal=hero(at=(4, 0)), a=foe((8, 0)))
    first = game.with_dice(d20=15, d8=4).cast("ada", "Spiritual Weapon", "a", slot_level=3)
    assert (first.attack["cover"], first.attack["bonus"], first.damage) == (0, 6, [11])
    game.move("a", (14, 0))
    with game.refused("ada", "out_of_range"):
        game.use("ada", "Spiritual Weapon", "a")
    assert not game.use("ada", "Spiritual Weapon", at=(11, 0)).all("attack")
    game.turn("a")
    assert game.use("ada", "Spiritual Weapon", "a").damage == [11]


def test_conjured_animals_maul_enemies_that_they_move_near_once_in_a_turn():
    game = skirmish(ada=caster("Conjure Animals"), pal=hero(at=(7, 6)), gob=foe((10, 5)))
    game.cast("ada", "Conjure Animals", at=(4, 5))
    mauled = game.with_dice(d10=2).use("ada", "Conjure Animals", at=(9, 5))
    assert [(hit["target"], hit["amount"]) for hit in mauled.all("damage")] == [("gob", 6)]
    with game.refused("ada", "no_uses"):
        game.use("ada", "Conjure Animals", at=(8, 3))


def test_call_lightning_strikes_again_only_under_its_cloud():
    game = skirmish(ada=caster("Call Lightning"), a=foe((5, 5)), b=foe((25, 5)))
    assert game.with_dice(d10=4).cast("ada", "Call Lightning", at=(5, 5)).damage == [12]
    game.turn("a")
    with game.refused("ada", "out_of_range"):
        game.use("ada", "Call Lightning", "b")
    assert game.use("ada", "Call Lightning", "a").damage == [12]


def test_gust_of_wind_pushes_doubles_the_way_in_and_goes_with_its_caster():
    game = skirmish(ada=caster("Gust of Wind", at=(0, 5)), gob=foe((3, 5)))
    game.cast("ada", "Gust of Wind", at=(10, 5))
    assert game["gob"].at == (6, 5)
    with game.refused("ada", "requirement"):
        game.use("ada", "Gust of Wind", at=(0, 0))
    game.move("gob", (5, 5))
    assert game.game.turn.moved_ft == 10
    assert game.end_turn().one("displaced")["to"] == (8, 5)
    game.move("ada", (0, 10))
    game.turn("gob")
    assert not game.end_turn().all("save")


def test_gust_of_wind_clears_fog():
    game = skirmish(ada=caster("Fog Cloud"), bo=caster("Gust of Wind", at=(0, 8)), gob=foe((8, 8)))
    game.cast("ada", "Fog Cloud", at=(8, 8))
    assert not sees(game, "ada", "gob") and not sees(game, "gob", "ada")
    game.cast("bo", "Gust of Wind", at=(8, 8))
    assert sees(game, "ada", "gob") and not game.has("ada", "Concentration")


def test_darkness_defeats_darkvision_and_light_and_falls_to_daylight():
    game = skirmish(
        ada=caster("Darkness"), bo=caster("Light", "Daylight", at=(9, 8)), gob=foe((8, 8))
    )
    game.cast("bo", "Light")
    game.cast("ada", "Darkness", at=(8, 8))
    assert not sees(game, "gob", "bo") and not game.has("bo", "Light")
    game.cast("bo", "Daylight", at=(12, 12))
    assert sees(game, "gob", "bo") and not game.has("ada", "Concentration")


def test_light_is_bright_for_20_ft_and_dim_for_20_more():
    game = skirmish(layout={"light": "dark"}, ada=caster("Light"))
    game.cast("ada", "Light")
    lit = [senses.light_on(game.game, (x, 0)) for x in (4, 5, 8, 9)]
    assert lit == ["bright", "dim", "dim", "dark"]


def test_dancing_lights_go_out_beyond_their_range():
    game = skirmish(layout={"light": "dark"}, ada=caster("Dancing Lights"), gob=foe((20, 0)))
    game.cast("ada", "Dancing Lights", at=(20, 1))
    assert sees(game, "ada", "gob")
    game.use("ada", "Dancing Lights", at=(25, 1))
    assert not game.game.zones


def test_silence_deafens_and_bars_verbal_spells_only_inside():
    game = skirmish(ada=caster("Silence"), bo=caster("Light", at=(7, 10)))
    game.cast("ada", "Silence", at=(10, 10))
    assert game["bo"].conditions == ("deafened",)
    assert game.inflict("bo", {"damage": 5, "type": "thunder"}).damage == [0]
    with game.refused("bo", "forbidden"):
        game.cast("bo", "Light")
    game.do("bo", Move(to=(4, 10)), Cast(spell="Light"))
    assert game["bo"].conditions == () and game.has("bo", "Light")


def test_sleet_storm_fells_and_breaks_concentration():
    game = skirmish(bo=caster("Pass without Trace", at=(9, 9)), ada=caster("Sleet Storm"))
    game.cast("bo", "Pass without Trace")
    game.cast("ada", "Sleet Storm", at=(10, 10))
    game.turn("bo")
    assert game["bo"].conditions == ("prone",) and not game.has("bo", "Pass without Trace")


def test_stinking_cloud_takes_the_actions_of_one_turn():
    game = skirmish(ada=caster("Stinking Cloud"), gob=foe((10, 10)))
    game.cast("ada", "Stinking Cloud", at=(10, 10))
    with game.refused("gob", "forbidden"):
        game.use("gob", "Dash")
    game.end_turn()
    assert game["gob"].conditions == ()


def test_plant_growth_makes_each_foot_cost_four():
    game = skirmish(ada=caster("Plant Growth"), gob=foe((20, 20)))
    game.cast("ada", "Plant Growth", at=(20, 20))
    assert game.move("gob", (21, 20)).one("move")["feet"] == 20


def test_wind_wall_batters_and_turns_arrows_but_not_spells():
    game = skirmish(ada=caster("Wind Wall", "Fire Bolt", at=(0, 6)), a=foe((5, 3)), b=foe((9, 6)))
    assert game.cast("ada", "Wind Wall", at=(5, 6), choice="north-south").damage == [4]
    assert not game.with_dice(d20=19).attack("b", "ada", "Shortbow").attack["hit"]
    assert game.cast("ada", "Fire Bolt", "b").attack["hit"]


def test_pass_without_trace_helps_allies_in_its_aura():
    game = skirmish(ada=caster("Pass without Trace"), near=hero(at=(6, 0)), far=hero(at=(7, 0)))
    game.cast("ada", "Pass without Trace")
    sneaks = [game.inflict(name, {"check": "stealth", "dc": 15}) for name in ("ada", "near", "far")]
    assert [one.one("check")["passed"] for one in sneaks] == [True, True, False]


def test_zone_of_truth_binds_only_inside():
    game = skirmish(ada=caster("Zone of Truth"), gob=foe((8, 8)))
    game.cast("ada", "Zone of Truth", at=(8, 8))
    assert game.turn("gob").save["ability"] == "cha" and game.has("gob", "Truthful")
    game.move("gob", (13, 8))
    assert not game.has("gob", "Truthful")


def test_a_glyph_bursts_once_when_an_enemy_steps_on_it():
    ada = caster("Glyph of Warding", at=(5, 5), carried={"Powdered Diamond": 1})
    game = skirmish(ada=ada, a=foe((8, 5)), b=foe((5, 7)))
    at_leisure(game, "ada", Cast(spell="Glyph of Warding", at=(6, 5), choice="Cold"))
    assert not game.move("ada", (0, 5)).damage
    assert game.with_dice(d8=[1, 2, 3, 4, 5]).move("a", (6, 5)).damage == [15, 15]
    assert not game.game.zones


def test_magic_circle_keeps_out_and_hampers_only_the_chosen_type():
    ada = caster("Magic Circle", at=(5, 5), carried={"Powdered Silver": 1})
    game = skirmish(ada=ada, fey=foe((9, 5)), dead=monster("Zombie", at=(5, 8)))
    at_leisure(game, "ada", Cast(spell="Magic Circle", at=(5, 5), choice="Fey"))
    with game.refused("fey", "no_path"):
        game.move("fey", (6, 5))
    assert game.attack("fey", "ada", "Shortbow").attack["edge"] == -1
    game.inflict("ada", {"condition": "charmed"}, by="fey")
    assert game["ada"].conditions == ()
    assert game.move("dead", (5, 6)).all("move")


def test_tiny_hut_shuts_out_strangers_until_its_caster_leaves():
    game = skirmish(ada=caster("Tiny Hut", at=(5, 5)), pal=hero(at=(6, 5)), gob=foe((10, 5)))
    at_leisure(game, "ada", Cast(spell="Tiny Hut"))
    game.do("pal", Move(to=(8, 5)), Move(to=(7, 5)))
    with game.refused("gob", "no_path"):
        game.move("gob", (7, 3))
    with game.refused("gob", "total_cover"):
        game.attack("gob", "pal", "Shortbow")
    game.move("ada", (1, 5))
    assert game.attack("gob", "pal", "Shortbow").all("attack") and not game.has("pal", "Sheltered")


def test_a_walker_goes_round_a_harmful_zone_if_that_is_no_longer():
    game = skirmish(ada=caster("Moonbeam"), gob=foe((2, 5)))
    game.cast("ada", "Moonbeam", at=(5, 5))
    assert game.move("gob", (8, 5)).damage == []


def test_a_menu_offers_a_way_out_of_harm_and_says_what_it_saves():
    game = skirmish(ada=caster("Moonbeam"), gob=foe((5, 5)))
    game.cast("ada", "Moonbeam", at=(5, 5))
    [way_out] = [one for one in game.menu("gob").extras if "harmful" in one.label]
    assert way_out.outlook.risk == -11


@pytest.mark.parametrize(
    ("spell", "label"),
    [
        ("Call Lightning", "Call lightning down on gob"),
        ("Conjure Animals", "Move the spirit pack on gob"),
        ("Flaming Sphere", "Roll the Flaming Sphere on gob"),
        ("Gust of Wind", "Turn the Gust of Wind on gob"),
        ("Moonbeam", "Move the Moonbeam on gob"),
        ("Spiritual Weapon", "Use Spiritual Weapon on gob"),
    ],
)
def test_a_menu_offers_a_spell_and_later_offers_to_bring_it_after_its_foe(spell, label):
    game = skirmish(ada=caster(spell), gob=foe((6, 0)))

    def offered():
        menu = game.menu("ada")
        return {one.label: one for one in (*menu.options, *menu.extras) if one.name == spell}

    game.with_dice(d20=PASS).do("ada", *next(iter(offered().values())).acts)
    game.move("gob", (6, 4))
    assert label in offered()
