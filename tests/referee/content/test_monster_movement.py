"""Charges, shared spaces, and creatures inside or upon one another."""

import pytest

from support.skirmish import hero, monster, skirmish
from tablewright.referee.protocol import Attack, Move, Use

FAIL, PASS = 2, 19


def kira(**fields):
    return hero(**{"hp": 90, "at": (5, 5)} | fields)


@pytest.mark.parametrize(
    ("path", "charged"),
    [([(6, 5)], True), ([(8, 5), (8, 6), (6, 5)], False)],
    ids=["run", "swerve"],
)
def test_a_boar_gores_harder_after_a_straight_run(path, charged):
    game = skirmish(boar=monster("Boar", at=(10, 5)), kira=kira())
    gore = game.do("boar", *(Move(to=at) for at in path), Attack(target="kira", weapon="Gore"))
    assert (gore.damage, "prone" in game["kira"].conditions) == ([2 + charged], charged)


def test_an_allosaurus_that_pounces_also_bites():
    game = skirmish(it=monster("Allosaurus", at=(12, 5)), kira=kira())
    pounce = game.do("it", Move(to=(6, 5)), Attack(target="kira", weapon="Claws"))
    assert [blow["weapon"] for blow in pounce.all("attack")] == ["Claws", "Bite"]


def test_a_trolls_charge_is_on_top_of_its_speed():
    game = skirmish(troll=monster("Troll", at=(15, 5)), kira=kira())
    game.do("troll", Use(name="Charge", targets=["kira"]), Move(toward="kira"))
    assert game["troll"].at[0] == 6


def test_a_gnoll_rampages_only_over_one_that_was_bloodied_already():
    for hp, attacks in ((46, 1), (45, 2)):
        game = skirmish(gnoll=monster("Gnoll Warrior", at=(6, 5)), kira=kira(hp=hp, max_hp=90))
        game.reacting("gnoll", Use(name="Rampage", targets=["kira"]))
        assert len(game.attack("gnoll", "kira", "Rend").all("attack")) == attacks


def test_a_centaur_tramples_everyone_in_its_way_and_provokes_nobody():
    game = skirmish(it=monster("Centaur Trooper", at=(8, 5)), kira=kira(), tam=kira(at=(4, 5)))
    run = game.with_dice(d20=FAIL).use("it", "Trampling Charge", "kira")
    assert (run.damage, game["it"].at, game.asked) == ([5, 5], (2, 5), [])


def test_a_bulette_lands_where_its_victim_stood():
    game = skirmish(it=monster("Bulette", at=(8, 5)), kira=kira())
    assert game.with_dice(d20=FAIL).use("it", "Deadly Leap", "kira").damage == [3]
    assert (game["it"].at, game["kira"].conditions) == ((5, 5), ("prone",))


def test_a_swarm_shares_a_space_weakens_and_is_never_healed():
    game = skirmish(rats=monster("Swarm of Rats", at=(6, 5), hp=5), kira=kira())
    game.move("rats", (5, 5))
    assert game.attack("rats", "kira", "Bites").damage == [1]
    game.inflict("rats", {"heal": 5}, {"temp_hp": 5})
    assert (game["rats"].hp, game["rats"].temp_hp) == (5, 0)


def test_a_whirlwind_needs_its_victim_inside_and_throws_it_out():
    game = skirmish(air=monster("Air Elemental", at=(6, 5)), kira=kira())
    with game.refused("air", "out_of_range"):
        game.use("air", "Whirlwind", "kira")
    game.with_dice(d20=FAIL).do("air", Move(to=(5, 5)), Use(name="Whirlwind", targets=["kira"]))
    assert (game["kira"].at, game["kira"].conditions) == ((1, 1), ("prone",))


def test_a_fire_elemental_burns_a_creature_once_a_turn_by_entering_its_space():
    game = skirmish(fire=monster("Fire Elemental", at=(6, 5)), kira=kira())
    there_and_back = game.do("fire", Move(to=(5, 5)), Move(to=(6, 5)), Move(to=(5, 5)))
    assert there_and_back.damage == [1]
    assert game.end_turn().damage == [1] and game.has("kira", "Burning")


def test_water_hurts_a_fire_elemental_by_the_square():
    pool = {"water": [(x, y) for x in (12, 13) for y in range(30)]}
    game = skirmish(fire=monster("Fire Elemental", at=(10, 5)), kira=kira(), layout=pool)
    assert game.move("fire", (12, 5)).damage == [2]


def test_a_specter_drifts_through_a_wall():
    wall = {"walls": [(8, y) for y in range(30)]}
    game = skirmish(it=monster("Specter", at=(9, 9)), kira=kira(), layout=wall)
    assert game.move("it", (7, 9)).one("move")["feet"] == 15


def swallowed(stat_block="Giant Toad", **fields):
    game = skirmish(it=monster(stat_block, at=(6, 5)), kira=kira(**fields), tam=kira(at=(5, 4)))
    game.attack("it", "kira", "Bite")
    game.turn("it")
    game.use("it", "Swallow", "kira")
    return game


def test_the_swallowed_are_out_of_reach_and_go_where_the_toad_goes():
    game = swallowed()
    assert game["kira"].conditions == ("blinded", "restrained")
    game.move("it", (9, 9))
    assert (game["kira"].at, game.end_turn().damage) == ((9, 9), [3])
    game.move("tam", (8, 8))
    with game.refused("tam", "total_cover"):
        game.attack("tam", "kira")
    with game.refused("it", "requirement"):
        game.attack("it", "tam", "Bite")


def test_the_swallowed_come_out_prone_when_the_toad_dies():
    game = swallowed()
    game.inflict("it", {"kill": True})
    assert game["kira"].conditions == ("prone",)


def test_a_frog_spits_its_meal_out_after_its_next_turn():
    game = swallowed("Giant Frog", species="Halfling")
    assert game.turn("it").damage == []
    assert (game.end_turn().damage, game["kira"].conditions) == ([2], ("prone",))


def test_a_cube_engulfs_and_a_friend_pulls_the_victim_out_at_a_price():
    game = skirmish(it=monster("Gelatinous Cube", at=(7, 5)), kira=kira(), tam=kira(at=(4, 5)))
    game.with_dice(d20=[FAIL]).use("it", "Engulf", "kira")
    assert game["kira"].at == game["it"].at == (5, 5) and game.has("kira", "Suffocating")
    assert "Pull someone out of it" in [option.label for option in game.menu("tam").options]
    pull = game.with_dice(d20=[PASS]).use("tam", "Pull Free", "it")
    assert (pull.one("damage")["target"], game["kira"].conditions) == ("tam", ())
    assert not game.has("kira", "Suffocating")


def test_a_water_elemental_drowns_two_at_most():
    trio = {name: kira(at=at) for name, at in (("a", (5, 5)), ("b", (6, 5)), ("c", (5, 6)))}
    game = skirmish(it=monster("Water Elemental", at=(7, 5)), **trio)
    game.with_dice(d20=FAIL).do("it", Move(to=(5, 5)), Use(name="Whelm"))
    assert [game.has(name, "Suffocating") for name in trio] == [True, True, False]
    game.with_dice(d20=PASS).use("c", "Pull Free", "it")
    assert ["grappled" in game[name].conditions for name in trio] == [False, True, False]


def test_a_shambling_mound_carries_its_victim_at_no_cost():
    game = skirmish(it=monster("Shambling Mound", at=(6, 5)), kira=kira())
    game.with_dice(d20=FAIL).use("it", "Engulf", "kira")
    assert game.move("it", (12, 5)).one("move")["feet"] == 30
    assert game.turn("kira").damage == [3]
    game.with_dice(d20=PASS).use("kira", "Escape")
    assert game["kira"].conditions == () and game["kira"].at != game["it"].at


def test_a_stirge_rides_and_drinks_until_it_is_pulled_off():
    game = skirmish(it=monster("Stirge", at=(6, 5)), kira=kira())
    game.attack("it", "kira", "Proboscis")
    game.move("kira", (9, 9))
    assert (game["it"].at, game.turn("it").damage) == ((9, 9), [2])
    assert "Rescue myself" in [option.label for option in game.menu("kira").options]
    game.use("kira", "Rescue")
    assert game["it"].at != (9, 9) and game.turn("it").damage == []


def test_a_darkmantle_covers_a_head_only_with_advantage():
    for prone in (False, True):
        game = skirmish(it=monster("Darkmantle", at=(6, 5)), kira=kira(), tam=kira(at=(5, 4)))
        game.inflict("kira", *[{"apply": "Prone"}] * prone)
        game.attack("it", "kira", "Crush")
        assert ("blinded" in game["kira"].conditions) == prone
    game.turn("it")
    with game.refused("it", "bad_target"):
        game.attack("it", "tam", "Crush")
    game.with_dice(d20=PASS).use("kira", "Tear Off")
    assert game["kira"].conditions == ("prone",)


def test_a_rug_shares_its_wounds_with_its_victim():
    game = skirmish(rug=monster("Animated Rug of Smothering", at=(6, 5)), kira=kira())
    game.attack("rug", "kira", "Smothering Hold")
    assert game.inflict("rug", {"damage": 9, "type": "fire"}).damage == [4, 4]


def test_a_roper_reels_its_catch_in_until_the_tentacle_is_cut():
    game = skirmish(it=monster("Roper", at=(12, 5)), kira=kira())
    game.do("it", Attack(target="kira", weapon="Tentacle"), Use(name="Reel"))
    assert (game["kira"].at[0], game["kira"].conditions) == (11, ("grappled", "poisoned"))
    game.inflict("Tentacle on kira", {"damage": 10, "type": "slashing"})
    assert (game["kira"].conditions, game["it"].hp) == ((), game["it"].max_hp)


def test_an_ettercap_reels_in_whom_it_has_webbed():
    game = skirmish(it=monster("Ettercap", at=(11, 5)), kira=kira())
    game.with_dice(d20=FAIL).use("it", "Web Strand", "kira")
    assert "Reel" in [extra.name for extra in game.menu("it").extras]
    game.use("it", "Reel", "kira")
    assert game["kira"].at == game["Web Strand on kira"].at == (10, 5)


def test_a_web_cannot_be_pushed_off_and_goes_with_its_victims_death():
    game = skirmish(it=monster("Giant Spider", at=(11, 5)), kira=kira())
    game.with_dice(d20=FAIL).use("it", "Web", "kira")
    game.inflict("Web on kira", {"push_ft": 10}, by="it")
    assert (game["Web on kira"].at, game["Web on kira"].present) == ((5, 5), True)
    game.inflict("kira", {"kill": True})
    assert not game["Web on kira"].present


def test_a_stirge_lets_go_for_five_feet():
    game = skirmish(it=monster("Stirge", at=(6, 5)), kira=kira())
    game.attack("it", "kira", "Proboscis")
    game.use("it", "Detach")
    assert game["it"].at != (5, 5) and game.game.turn.moved_ft == 5


def test_a_phase_spider_is_out_of_reach_until_it_comes_back():
    game = skirmish(it=monster("Phase Spider", at=(6, 5)), kira=kira())
    game.use("it", "Ethereal Jaunt")
    with game.refused("kira", "total_cover"):
        game.attack("kira", "it")
    assert game.do("it", Use(name="Ethereal Jaunt"), Attack(target="kira", weapon="Bite")).damage


def test_a_goblin_boss_puts_an_underling_in_the_way():
    game = skirmish(kira=kira(), boss=monster("Goblin Boss", at=(6, 5)), mook=monster(at=(7, 5)))
    game.reacting("boss", Use(name="Redirect Attack", targets=["mook"]))
    assert game.attack("kira", "boss").attack["target"] == "mook"
    assert (game["boss"].at, game["mook"].at) == ((7, 5), (6, 5))


def test_an_octopus_flees_behind_its_ink():
    sea = {"water": [(x, y) for x in range(6, 30) for y in range(30)]}
    game = skirmish(kira=kira(), it=monster("Giant Octopus", at=(6, 5)), layout=sea)
    game.reacting("it", Use(name="Ink Cloud")).with_dice(d20=PASS).attack("kira", "it")
    assert game.has("it", "Ink Cloud") and max(game["it"].at) >= 17


def test_an_attached_darkmantle_has_advantage_and_so_covers_with_its_next_hit():
    game = skirmish(it=monster("Darkmantle", at=(6, 5)), kira=kira())
    conditions = []
    for _ in range(3):
        game.turn("it")
        game.attack("it", "kira", "Crush")
        conditions.append(game["kira"].conditions)
    assert conditions == [(), ("blinded",), ("blinded",)]
    assert game.has("kira", "Suffocating")


def test_an_ettercap_cannot_reel_in_anothers_strand():
    pair = {"it": monster("Ettercap", at=(9, 5)), "mate": monster("Ettercap", at=(5, 9))}
    game = skirmish(**pair, kira=kira())
    game.with_dice(d20=FAIL).use("it", "Web Strand", "kira")
    with game.refused("mate", "bad_target"):
        game.use("mate", "Reel", "kira")


@pytest.mark.parametrize(("wound", "helps"), [(1, False), (90, True)])
def test_letting_go_is_a_gain_once_the_host_is_down(wound, helps):
    game = skirmish(it=monster("Stirge", at=(6, 5)), kira=kira())
    game.attack("it", "kira", "Proboscis")
    game.inflict("kira", {"damage": wound, "type": "force"})
    [detach] = [extra for extra in game.menu("it").extras if extra.name == "Detach"]
    assert detach.outlook.helps == helps


@pytest.mark.parametrize(
    ("name", "shape", "routine"),
    [("Werebear", "bear", ["Rend", "Bite"]), ("Wereboar", "boar", ["Tusk", "Gore"])],
)
def test_a_lycanthrope_in_beast_shape_is_offered_its_curse_within_a_whole_routine(
    name, shape, routine
):
    game = skirmish(it=monster(name, at=(8, 5)), kira=kira())
    game.use("it", "Shape-Shift", choice=shape)
    options = game.menu("it").options
    assert routine in [[a.weapon for a in one.acts if isinstance(a, Attack)] for one in options]
