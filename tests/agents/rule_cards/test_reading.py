from support.sample_requests import GOBLIN, KIRA, SHEET, VIEW, line, narration, open_turn
from support.stories import SHADE, Play, adventure
from tablewright.agents.rule_cards import relevant_rules, situation_of
from tablewright.referee.protocol import Impose, Improvise, Rejection


def changed(message, **changes):
    return message.model_copy(update=changes)


def tags(*figures, **view):
    return situation_of(open_turn(view=changed(VIEW, figures=list(figures), **view))).tags


def names(request):
    return [card.name for card in relevant_rules(situation_of(request))]


def test_a_turn_has_no_action_until_it_is_refused():
    assert situation_of(open_turn()).action == ""
    refusals = [Rejection(code=code, reason=f"{code}!", hint="") for code in ("stale", "too_far")]
    situation = situation_of(open_turn(rejections=refusals))
    assert (situation.refusal, situation.action) == ("too_far", "too_far!")


def test_a_reaction_is_about_its_question():
    request = open_turn(ask="reaction", question="Goblin 2 is leaving Kira Stoneheart's reach.")
    assert names(request)[0] == "Opportunity Attacks"


def test_a_narration_is_about_what_happened_and_not_the_scenery():
    room = line("room", None, "A stair climbs to a locked door.")
    blow = line("attack", "Kira", "Kira critically hits Goblin 2 with Longsword.")
    assert names(narration(beat=[room])) == []
    assert names(narration(beat=[room, blow])) == ["Critical Hits"]


def test_tags_tell_the_actor_from_allies_and_foes():
    me = changed(KIRA, conditions=["poisoned"], concentrating_on="Bless")
    down = ["unconscious", "prone", "incapacitated"]
    ally = changed(KIRA, name="Marcus", health="dying", conditions=down)
    foe = changed(GOBLIN, health="hurt", distance_ft=5, cover="half", seen=False)
    assert tags(me, ally, foe, sheet=None, light="dark") == {
        *("self:poisoned", "self:concentrating", "ally:dying", "ally:unconscious", "party:hurt"),
        *("foe:prone", "foe:adjacent", "foe:half-cover", "foe:unseen", "light:dark"),
    }


def test_a_foe_that_is_out_of_the_fight_gives_no_tags():
    assert tags(KIRA, changed(GOBLIN, health="dead", distance_ft=5), sheet=None) == set()


def test_a_bow_is_a_ranged_weapon_and_a_javelin_is_not():
    far = changed(GOBLIN, distance_ft=85)
    bow = changed(SHEET, weapons=["Shortbow (+4, 1d6+2 piercing, range 80/320 ft)"])
    javelin = changed(SHEET, weapons=["Javelin (+5, 1d6 piercing, reach 5 ft, range 30/120 ft)"])
    assert tags(KIRA, far, sheet=bow) - tags(KIRA, far, sheet=javelin) == {
        "has:ranged-weapon",
        "foe:long-range",
    }


def test_difficult_terrain_counts_only_nearby():
    assert "terrain:difficult" in tags(KIRA, difficult=[(5, 5)])
    assert "terrain:difficult" not in tags(KIRA, difficult=[(15, 5)])


def test_an_empty_view_gives_no_tags():
    assert tags(sheet=None) == set()


def test_a_real_sheet_gives_its_features():
    fighter = situation_of(Play(adventure()).request).tags
    rogue = situation_of(Play(adventure(party=[SHADE])).request).tags
    assert "has:second-wind" in fighter - rogue
    assert {"has:sneak-attack", "has:light-weapons", "has:ranged-weapon"} <= rogue


def test_a_real_ruling_is_about_the_try_and_the_one_who_tries():
    play = Play(adventure())
    play.rule(Impose(target="Kira", condition="poisoned", minutes=10))
    play.do(Improvise(text="I clamber onto the gallery."))
    assert names(play.request) == ["Climbing", "Poisoned", "Ability checks"]
