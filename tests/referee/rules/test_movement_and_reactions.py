import pytest

from support.combatants import afflict, dummy, fight, fighter, roll_save
from support.skirmish import caster, hero, monster, skirmish
from tablewright.referee.protocol import Attack, Cast, Move, Use
from tablewright.referee.rules import roster


def moved_ft(game):
    return game.game.turn.moved_ft


def beside_a_goblin():
    return fight(kira=fighter("Chain Mail", at=(4, 5)), goblin=monster(at=(5, 5)))


def test_r09_circling_an_enemy_provokes_nothing():
    game = beside_a_goblin()
    game.do("kira", *(Move(to=to) for to in [(5, 4), (6, 5), (5, 6), (4, 5)]))
    assert game.asked == []


def test_r09_leaving_reach_provokes_before_the_step_and_spends_the_reaction():
    game = beside_a_goblin().reacting("goblin", Attack(target="kira", weapon="Scimitar"))
    step = game.with_dice(d20=[15], d6=[4]).move("kira", (3, 5))
    kinds = [event.kind for event in step.events]
    assert (step.attack["total"], step.attack["ac"], step.damage) == (19, 16, [6])
    assert kinds.index("damage") < kinds.index("move")
    game.do("kira", Move(to=(4, 5)), Move(to=(3, 5)))
    assert len(game.asked) == 1 and game["goblin"].reaction_used
    game.turn("goblin")
    assert not game["goblin"].reaction_used


AWAY = Move(to=(2, 5))


@pytest.mark.parametrize(
    ("leave", "provokes"),
    [
        (lambda game: game.do("mage", Use(name="Disengage"), AWAY), False),
        (lambda game: game.do("mage", Cast(spell="Misty Step", at=AWAY.to)), False),
        (lambda game: game.inflict("mage", {"push_ft": 10}, by="ogre"), False),
        (lambda game: (afflict(game, "mage", "invisible"), game.do("mage", AWAY)), False),
        (lambda game: game.do("mage", Use(name="Dash"), AWAY), True),
    ],
    ids=["disengage", "teleport", "pushed", "invisible", "dash"],
)
def test_r10_only_seen_movement_of_ones_own_provokes(leave, provokes):
    game = fight(mage=caster("Misty Step", at=(4, 5)), ogre=monster("Ogre", at=(5, 5)))
    leave(game)
    assert game["mage"].at[0] == 2 and bool(game.asked) == provokes


def test_r11_a_diagonal_costs_5_feet_and_dash_doubles_the_move():
    game = fight(kira=fighter())
    with game.refused("kira", "too_far"):
        game.move("kira", (7, 7))
    assert game.move("kira", (6, 6)).one("move")["feet"] == 30
    dash = fight(kira=fighter()).do("kira", Use(name="Dash"), Move(to=(12, 12)))
    assert dash.one("move")["feet"] == 60


def test_r12_a_diagonal_cannot_cut_the_corner_of_a_wall():
    move = fight(layout={"walls": [(1, 0)]}, kira=fighter()).move("kira", (1, 1)).one("move")
    assert (move["path"], move["feet"]) == ([(0, 1), (1, 1)], 10)


def corridor(other):
    """The only way from (0, 0) runs through whoever stands at (1, 0)."""
    width = 3 if other[0].size == "huge" else 1
    layout = {"width": 10, "height": width}
    return fight(layout=layout, kira=fighter(), other=other), (1 + width, 0)


@pytest.mark.parametrize(
    ("other", "condition", "square_ft"),
    [
        (dummy(side="party"), None, 5),
        (dummy(), "incapacitated", 10),
        (dummy(size="huge"), None, 10),
        (dummy(size="tiny"), None, 5),
    ],
    ids=["ally", "incapacitated", "huge", "tiny"],
)
def test_r13_some_spaces_can_be_crossed_but_none_stopped_in(other, condition, square_ft):
    game, beyond = corridor(other)
    if condition:
        afflict(game, "other", condition)
    with game.refused("kira", "blocked"):
        game.move("kira", (1, 0))
    game.do("kira", Use(name="Dash"), Move(to=beyond))
    assert moved_ft(game) == square_ft * (beyond[0] - 1) + 5


def test_r13_an_alert_enemy_of_like_size_bars_the_way():
    game, beyond = corridor(dummy())
    for to, code in ((1, 0), "blocked"), (beyond, "no_path"):
        with game.refused("kira", code):
            game.move("kira", to)


def lying(**layout):
    game = fight(layout=layout, kira=fighter(), foe=dummy(at=(0, 1)))
    game.use("kira", "Drop Prone")
    return game


def test_r14_standing_up_takes_half_of_speed():
    game = lying()
    game.use("kira", "Stand Up")
    assert (moved_ft(game), game["kira"].conditions) == (15, ())


@pytest.mark.parametrize(("rubble", "feet"), [([], 10), ([(1, 0)], 15)])
def test_r14_crawling_costs_one_more_foot_a_foot(rubble, feet):
    assert lying(difficult=rubble).move("kira", (1, 0)).one("move")["feet"] == feet


def test_r14_one_who_is_grappled_cannot_stand():
    game = lying()
    game.inflict("kira", {"grapple": 13}, by="foe")
    with game.refused("kira", "too_far"):
        game.use("kira", "Stand Up")


@pytest.mark.parametrize(("face", "held"), [(10, True), (11, False)])
def test_r15_a_grapple_is_a_save_of_the_targets_choice(face, held):
    game = fight(kira=fighter(), goblin=monster())
    grab = game.with_dice(d20=[face]).use("kira", "Grapple", "goblin")
    assert (grab.all("attack"), grab.save["ability"], grab.save["dc"]) == ([], "dex", 13)
    assert ("grappled" in game["goblin"].conditions) == held


@pytest.mark.parametrize(
    ("equipped", "size", "code"),
    [((), "huge", "bad_target"), (("Mace", "Shield"), "medium", "requirement")],
)
def test_r15_a_grapple_needs_a_free_hand_and_a_target_of_near_size(equipped, size, code):
    game = fight(kira=fighter(*equipped), foe=dummy(size=size))
    with game.refused("kira", code):
        game.use("kira", "Grapple", "foe")


@pytest.mark.parametrize(("choice", "x", "conditions"), [("Push", 2, ()), ("Prone", 1, ("prone",))])
def test_r16_a_shove_pushes_or_topples_and_deals_no_damage(choice, x, conditions):
    game = fight(kira=fighter("Mace", "Shield"), ogre=monster("Ogre"))
    shove = game.with_dice(d20=[8]).use("kira", "Shove", "ogre", choice=choice)
    assert (shove.save["ability"], shove.save["total"], shove.save["dc"]) == ("str", 12, 13)
    assert (game["ogre"].at[0], game["ogre"].conditions, shove.damage) == (x, conditions, [])


def dodging():
    game = fight(cleric=hero("Cleric"), foe=dummy())
    game.use("cleric", "Dodge")
    return game.with_dice(d20=[17, 5])


def test_r17_dodge_hinders_attacks_and_aids_dexterity_saves():
    assert dodging().attack("foe", "cleric", "Sword").attack["d20"] == 5
    save = roll_save(dodging(), "cleric", "dex")
    assert (save["d20s"], save["d20"]) == ([17, 5], 17)


def test_r17_dodge_ends_when_speed_is_0():
    game = dodging()
    game.inflict("cleric", {"grapple": 13}, by="foe")
    assert game.attack("foe", "cleric", "Sword").attack["d20s"] == [17]


def helped(ogre_at=(1, 0)):
    kira = fighter("Mace", level=5, at=(0, 1))
    return fight(bard=hero("Fighter"), kira=kira, ogre=monster("Ogre", at=ogre_at))


def test_r18_help_gives_advantage_to_one_attack():
    game = helped()
    game.use("bard", "Help", "ogre")
    game.with_dice(d20=[4, 15, 6])
    assert [game.attack("kira", "ogre", "Mace").attack["d20"] for _ in range(2)] == [15, 6]


def test_r18_help_lapses_as_the_helpers_next_turn_starts():
    game = helped()
    game.use("bard", "Help", "ogre")
    game.turn("bard")
    assert game.attack("kira", "ogre", "Mace").attack["edge"] == 0


def test_r18_help_reaches_only_5_feet():
    game = helped(ogre_at=(2, 0))
    with game.refused("bard", "out_of_range"):
        game.use("bard", "Help", "ogre")


def test_r19_surprise_hinders_initiative_and_takes_no_turn_away():
    game = fight(guard=monster("Guard"), ambusher=fighter())
    afflict(game, "ambusher", "invisible")
    both = [game["guard"], game["ambusher"]]
    game.with_dice(d20=[17, 6, 5, 12])
    game.run(roster.roll_initiative(game.game, both, frozenset({"guard"})))
    assert [one.initiative for one in both] == [7, 15]
    assert game.attack("guard", "ambusher", "Spear").all("attack") and game.game.scene.round == 1


def test_a_move_toward_a_dead_foe_is_pointed_at_the_foes_that_are_left():
    game = fight(
        kira=fighter(at=(1, 1)),
        bram=fighter(at=(1, 2)),
        goblin=monster(at=(5, 5)),
        wolf=monster(at=(6, 5)),
    )
    game.inflict("goblin", {"damage": 100, "type": "force"})
    with game.refused("kira", "target_gone") as caught:
        game.do("kira", Move(toward="goblin"))
    assert caught.value.rejection.hint == "wolf."


@pytest.mark.parametrize("square", ["3,4", "[3, 4]", "(3, 4)"])
def test_a_square_given_as_a_name_is_refused_with_the_field_that_takes_it(square):
    game = skirmish(kira=hero(), goblin=monster())
    with game.refused("kira", "unknown_name") as refused:
        game.do("kira", Move(toward=square))
    assert refused.value.hint.startswith("`to` [3,4]")
