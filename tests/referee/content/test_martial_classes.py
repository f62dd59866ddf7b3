import pytest

from support.combatants import afflict, dummy, fight, fighter, labels, roll_check, roll_save
from support.skirmish import hero, skirmish
from tablewright.referee.protocol import Use
from tablewright.referee.refusal import RefusalError
from tablewright.referee.rules import roster
from tablewright.referee.world import hazards


def barbarian(level=1, **fields):
    fields = {"equipped": ["Greataxe"], "scores": {"str": 16, "dex": 12, "con": 14}} | fields
    return hero("Barbarian", level, **fields)


def monk(level=1, **fields):
    return hero("Monk", level, scores={"dex": 16, "wis": 14}, **fields)


def rogue(level=1, weapon="Shortsword", **fields):
    return hero("Rogue", level, scores={"dex": 16}, equipped=[weapon], **fields)


def flanked(attacker, **foe):
    return fight(ada=attacker, foe=dummy(**foe), ally=hero(at=(2, 0))).with_dice(d6=2)


@pytest.mark.parametrize(
    ("deed", "lasts"),
    [
        (lambda game: game.attack("ada", "foe", "Greataxe"), True),
        (lambda game: game.use("ada", "Shove", "foe", choice="Prone"), True),
        (lambda game: game.use("ada", "Extend Rage"), True),
        (lambda game: game.attack("ada", "ally", "Greataxe"), False),
        (lambda game: game.use("ada", "Dodge"), False),
    ],
)
def test_a_rage_lasts_while_each_later_turn_keeps_it_up(deed, lasts):
    game = fight(ada=barbarian(), foe=dummy(), ally=hero(at=(0, 1), hp=50))
    assert "Enter a Rage" in labels(game, "ada")
    game.use("ada", "Rage")
    game.turn("ada")
    assert game.has("ada", "Raging")
    deed(game)
    game.end_turn()
    assert game.has("ada", "Raging") == lasts


def test_a_rage_breaks_concentration_and_ends_when_incapacitated():
    game = skirmish(
        ada=barbarian(
            feats=["Magic Initiate (Cleric)"], choices={"Magic Initiate (Cleric)": ["Detect Magic"]}
        )
    )
    game.cast("ada", "Detect Magic")
    game.use("ada", "Rage")
    assert (game.has("ada", "Concentration"), roll_save(game, "ada", "str")["edge"]) == (False, 1)
    afflict(game, "ada", "incapacitated")
    assert not game.has("ada", "Raging")


def test_heavy_armor_bars_rage_and_fast_movement():
    game = skirmish(ada=barbarian(5, equipped=["Ring Mail"]), bo=barbarian(5, at=(1, 0)))
    assert (game.speed_ft("ada"), game.speed_ft("bo"), game.left("bo", "Rage")) == (30, 40, 3)
    with game.refused("ada", "requirement"):
        game.use("ada", "Rage")


def test_unarmored_defense_allows_the_barbarian_a_shield_and_the_monk_none():
    shield = {"equipped": ["Shield"]}
    game = skirmish(a=barbarian(**shield), b=monk(at=(1, 0)), c=monk(at=(2, 0), **shield))
    assert [game.ac(name) for name in "abc"] == [15, 15, 13]


def test_reckless_attack_trades_advantage_and_comes_before_the_first_roll():
    game = fight(ada=barbarian(5), foe=dummy())
    game.use("ada", "Reckless Attack")
    assert game.attack("ada", "foe", "Greataxe").attack["edge"] == 1
    assert game.attack("foe", "ada", "Sword").attack["edge"] == 1
    assert game.attack("ada", "foe", "Greataxe").attack["edge"] == 0
    with game.refused("ada", "requirement"):
        game.use("ada", "Reckless Attack")


@pytest.mark.parametrize(
    ("uses", "damage"),
    [(["Rage", "Reckless Attack"], [10, 6]), (["Rage"], [6, 6]), (["Reckless Attack"], [4, 4])],
)
def test_frenzy_adds_to_the_first_reckless_hit_of_a_rage(uses, damage):
    game = fight(ada=barbarian(5, subclass="Berserker"), foe=dummy()).with_dice(d6=2)
    for name in uses:
        game.use("ada", name)
    assert [game.attack("ada", "foe", "Greataxe").damage[0] for _ in damage] == damage


def test_danger_sense_and_primal_knowledge():
    game = skirmish(ada=barbarian(3))
    assert roll_save(game, "ada", "dex")["edge"] == 1
    assert roll_check(game, "ada", "stealth")["bonus"] == 1
    game.use("ada", "Rage")
    check = roll_check(game, "ada", "stealth")
    assert (check["bonus"], check["edge"]) == (3, 1)


@pytest.mark.parametrize(("d10", "passed", "left"), [(5, True, 1), (4, False, 2)])
def test_tactical_mind_costs_a_use_only_if_it_works(d10, passed, left):
    game = skirmish(ada=hero("Fighter", 2)).reacting("ada", Use(name="Tactical Mind"))
    assert roll_check(game.with_dice(d10=d10), "ada", "int", dc=15)["passed"] == passed
    assert game.left("ada", "Second Wind") == left


def test_tactical_shift_provokes_nothing():
    game = fight(ada=fighter(level=5, hp=5), foe=dummy())
    game.use("ada", "Second Wind")
    game.move("ada", (0, 9))
    assert game.asked == []


def test_a_champion_crits_on_19_with_weapons_and_then_steps_away():
    game = fight(
        ada=fighter("Mace", level=3, subclass="Champion", spells=["Fire Bolt"]), foe=dummy()
    )
    assert game.with_dice(d20=19).attack("ada", "foe", "Mace").attack["critical"]
    game.move("ada", (0, 3))
    assert (game.asked, roll_check(game, "ada", "athletics")["edge"]) == ([], 1)
    game.use("ada", "Action Surge")
    game.turn("ada")
    assert not game.cast("ada", "Fire Bolt", "foe").attack["critical"]


@pytest.mark.parametrize(
    ("level", "held", "weapon", "damage"),
    [
        (1, [], "Unarmed Strike", 6 + 3),
        (5, [], "Unarmed Strike", 8 + 3),
        (1, ["Club"], "Club", 6 + 3),
        (1, ["Quarterstaff"], "Quarterstaff", 8 + 3),
        (1, ["Flail"], "Unarmed Strike", 1),
        (1, ["Leather Armor"], "Unarmed Strike", 1),
    ],
)
def test_martial_arts_needs_monk_weapons_and_no_armor(level, held, weapon, damage):
    game = fight(ada=monk(level, equipped=held), foe=dummy()).with_dice(d6=6, d8=8, d20=15)
    assert game.attack("ada", "foe", weapon).damage == [damage]


def test_a_monk_strikes_or_shoves_as_a_bonus_action():
    game = fight(ada=monk(), foe=dummy())
    assert "Strike foe as a Bonus Action" in labels(game, "ada")
    assert [game.attack("ada", "foe").one("pay")["cost"] for _ in range(2)] == ["attack", "bonus"]
    game.turn("ada")
    game.use("ada", "Dodge")
    assert game.use("ada", "Shove", "foe", choice="Prone").save["dc"] == 13


def test_a_flurry_is_two_strikes_for_a_point():
    game = fight(ada=monk(2), a=dummy(), b=dummy(at=(1, 1)))
    assert "Use Flurry of Blows on a" in labels(game, "ada")
    flurry = game.use("ada", "Flurry of Blows", "a", "b")
    assert [attack["target"] for attack in flurry.all("attack")] == ["a", "b"]
    assert (game.left("ada", "Focus Points"), game.game.turn.actions) == (1, ((),))


def test_a_flurry_can_be_taken_one_strike_at_a_time():
    game = fight(ada=monk(2), a=dummy(), b=dummy(at=(4, 0)))
    game.use("ada", "Begin a Flurry")
    game.use("ada", "Flurry Strike", "a", choice="Prone")
    game.move("ada", (3, 0))
    assert game.use("ada", "Flurry Strike", "b").damage == [4]
    assert game["a"].conditions == ("prone",)
    with game.refused("ada", "requirement"):
        game.use("ada", "Flurry Strike", "b")


def test_a_grapple_from_a_flurry_outlasts_the_turn():
    game = fight(ada=monk(2), foe=dummy())
    game.use("ada", "Begin a Flurry")
    game.use("ada", "Flurry Strike", "foe", choice="Grapple")
    game.turn("ada")
    assert game["foe"].conditions == ("grappled",)


def test_focus_buys_two_actions_in_one_bonus_action():
    game = fight(ada=monk(2), foe=dummy())
    game.use("ada", "Step of the Wind")
    game.move("ada", (0, 16))
    game.turn("ada")
    game.use("ada", "Patient Defense")
    assert (game.asked, game.has("ada", "Dodging"), game.has("ada", "Disengaged")) == (
        [],
        True,
        True,
    )
    game.turn("ada")
    assert game.use("ada", "Dash").one("use")["cost"] == "bonus"


def test_uncanny_metabolism_restores_focus_and_heals_at_initiative():
    game = fight(ada=monk(2, hp=1), foe=dummy()).with_dice(d6=4)
    game.use("ada", "Patient Defense")
    game.reacting("ada", Use(name="Uncanny Metabolism"))
    game.run(roster.roll_initiative(game.game, [game["ada"]]))
    assert (game["ada"].hp, game.left("ada", "Focus Points")) == (7, 2)


def test_a_wholly_deflected_attack_can_be_redirected():
    game = fight(ada=monk(3), foe=dummy(at=(6, 0))).with_dice(d20=[18, 2], d6=5)
    game.reacting("ada", Use(name="Deflect Attacks"), Use(name="Redirect Attack", targets=["foe"]))
    shot = game.attack("foe", "ada", "Bow")
    assert [one["types"] for one in shot.all("damage")] == [{"slashing": 13}, {"slashing": 0}]
    assert (shot.save["dc"], game.left("ada", "Focus Points")) == (12, 2)


def test_a_partly_deflected_attack_cannot_be_redirected():
    claw = {"name": "Claw", "bonus": 9, "reach_ft": 5, "hit": [{"damage": 9, "type": "slashing"}]}
    game = fight(ada=monk(3), foe=dummy(attacks=[claw])).reacting(
        "ada", Use(name="Deflect Attacks")
    )
    assert game.attack("foe", "ada", "Claw").damage == [2]
    assert len(game.asked) == 1


def test_slow_fall_takes_five_a_level_from_a_fall():
    game = skirmish(ada=monk(4)).reacting("ada", Use(name="Slow Fall")).with_dice(d6=6)
    assert game.run(hazards.fall(game.game, game["ada"], 40)).damage == [4]


@pytest.mark.parametrize(
    ("face", "conditions", "speed_ft"), [(12, ("incapacitated", "stunned"), 30), (13, (), 15)]
)
def test_stunning_strike_works_once_a_turn_and_tells_even_on_a_success(face, conditions, speed_ft):
    game = fight(ada=monk(5), foe=dummy()).reacting("ada", Use(name="Stunning Strike"))
    game.with_dice(d20=[10, face]).attack("ada", "foe")
    assert (game["foe"].conditions, game.speed_ft("foe")) == (conditions, speed_ft)
    assert game.attack("ada", "foe").attack["edge"] == 1
    assert len(game.asked) == 1
    game.turn("ada")
    assert (game["foe"].conditions, game.speed_ft("foe")) == ((), 30)


def test_open_hand_technique_follows_each_hit_of_a_flurry_and_no_other():
    game = fight(ada=monk(3, subclass="Open Hand"), foe=dummy())
    game.reacting(
        "ada", *(Use(name="Open Hand Technique", choice=one) for one in ("Topple", "Push"))
    )
    game.use("ada", "Flurry of Blows", "foe")
    assert (game["foe"].conditions, game["foe"].at) == (("prone",), (4, 0))
    game.move("ada", (3, 0))
    game.attack("ada", "foe")
    assert len(game.asked) == 2


def test_an_addled_foe_makes_no_opportunity_attack():
    game = fight(ada=monk(3, subclass="Open Hand"), foe=dummy())
    game.reacting("ada", Use(name="Open Hand Technique", choice="Addle"))
    game.use("ada", "Flurry of Blows", "foe")
    game.move("ada", (0, 5))
    assert "foe" not in dict(game.asked)


@pytest.mark.parametrize(
    ("weapon", "trouble", "damage"),
    [("Shortsword", None, 9), ("Mace", None, 2), ("Shortsword", "poisoned", 5)],
)
def test_sneak_attack_needs_the_right_weapon_and_no_disadvantage(weapon, trouble, damage):
    game = flanked(rogue(3, weapon))
    if trouble:
        afflict(game, "ada", trouble)
    assert game.attack("ada", "foe", weapon).damage == [damage]


def test_steady_aim_gives_advantage_for_all_of_a_turns_movement():
    game = fight(ada=rogue(3), foe=dummy())
    game.use("ada", "Steady Aim")
    assert game.attack("ada", "foe", "Shortsword").attack["edge"] == 1
    assert game.speed_ft("ada") == 0
    game.turn("ada")
    game.move("ada", (0, 1))
    with game.refused("ada", "requirement"):
        game.use("ada", "Steady Aim")


@pytest.mark.parametrize(("choice", "condition"), [("Trip", "prone"), ("Poison", "poisoned")])
def test_cunning_strike_trades_a_die_before_a_critical_hit_doubles_them(choice, condition):
    game = flanked(rogue(5, carried={"Poisoner's Kit": 1}))
    game.reacting("ada", Use(name="Cunning Strike", choice=choice)).with_dice(d20=[20, 10])
    blow = game.attack("ada", "foe", "Shortsword")
    assert (blow.damage, blow.save["dc"], game["foe"].conditions) == ([15], 14, (condition,))


def test_cunning_strike_poisons_only_with_a_kit_and_withdraws_safely():
    game = flanked(rogue(5)).reacting("ada", Use(name="Cunning Strike", choice="Withdraw"))
    game.attack("ada", "foe", "Shortsword")
    game.move("ada", (0, 9))
    assert "foe" not in dict(game.asked)
    game = flanked(rogue(5)).reacting("ada", Use(name="Cunning Strike", choice="Poison"))
    with pytest.raises(RefusalError, match="Poisoner's Kit"):
        game.attack("ada", "foe", "Shortsword")


def test_uncanny_dodge_halves_a_hit_that_it_sees_coming():
    game = fight(ada=rogue(5), foe=dummy(bonus=9)).with_dice(d6=5)
    assert game.reacting("ada", Use(name="Uncanny Dodge")).attack("foe", "ada", "Sword").damage == [
        2
    ]
    game.turn("ada")
    afflict(game, "ada", "blinded")
    game.attack("foe", "ada", "Sword")
    assert len(game.asked) == 1


def test_a_thief_climbs_and_uses_objects_as_a_bonus_action():
    game = skirmish(
        ada=rogue(3, subclass="Thief", carried={"Healer's Kit": 1}), bo=hero(at=(1, 0), hp=1)
    )
    game.inflict("bo", {"damage": 2, "type": "force"})
    assert game.use("ada", "Healer's Kit", "bo").one("use")["cost"] == "bonus"
    assert game.speed_ft("ada", "climb") == 30


def test_expertise_doubles_the_proficiency_bonus():
    game = skirmish(ada=rogue(skills=["stealth"], expertise=["stealth"]))
    assert roll_check(game, "ada", "stealth")["bonus"] == 7
