"""Every spell, monster action and class feature is used, and must change the state or a roll."""

from dataclasses import replace
from functools import partial
from itertools import islice, product
from unittest.mock import patch

import pytest

from support.proving_ground import HOME, PRELUDES, SCENES, SETTINGS, ProvingGround, standing
from support.skirmish import caster, monster
from tablewright.referee import staging
from tablewright.referee.characters import outfitting
from tablewright.referee.characters.entries import CharacterClass, Feature
from tablewright.referee.characters.sheets import character_sheet
from tablewright.referee.kit import EVERY_CREATURE
from tablewright.referee.moment import Moment
from tablewright.referee.protocol import Attack
from tablewright.referee.rulebook import SRD, Rulebook, Shelf
from tablewright.referee.rules import actions, effects
from tablewright.referee.scenario import Member
from tablewright.referee.schema.parts import parts
from tablewright.referee.schema.rule import Action, Lasting
from tablewright.referee.schema.terms import SPEEDS

STANDING_RULES = {"modifiers": (), "triggers": (), "zones": ()}
NOTHING_OF_ITS_OWN = {
    "Thieves' Cant",  # A language.
    "Memorize Spell",  # Spellcasting holds the swap that it names.
    "Aerial Familiar",  # What an invested familiar is unless it is Aquatic.
}
SUMMONED = {"summoner_dc": 13, "summoner_attack": 5, "summon_level": 2}


@pytest.fixture
def outcomes(monkeypatch):
    """For each action that `me` has carried out: whether it changed anything, once paid for."""
    seen, carry_out = {}, actions.carry_out

    def watched(moment):
        before = standing(moment)
        yield from carry_out(moment)
        if moment.me.name == "me" and not moment.game.rehearsing:
            name = moment.deed.action.name
            seen[name] = seen.get(name) or standing(moment) != before

    monkeypatch.setattr(actions, "carry_out", watched)
    return seen


def own_preludes(me):
    """Each of its own attacks and actions, as a Swallow needs a Bite and Frenzy a Rage."""
    kit = (ground := ProvingGround(me, SETTINGS[0])).game.kit(ground["me"])
    for name in kit.attacks:
        yield lambda ground, name=name: ground.attempt("me", Attack(target="foe", weapon=name))
    own = [one for one, origin in kit.actions.values() if origin.power.name != EVERY_CREATURE]
    # Of a character's spells, only those that a feature casts in its own way.
    spells = [
        SRD.spells[name]
        for name, grants in kit.spells.items()
        if not ground["me"].build or any(grant.cost for grant, _ in grants)
    ]
    uses = [
        partial(ProvingGround.perform, action=action, choice=choice)
        for action in (*spells, *own)
        for choice in action.choices[:4] or [None]
        if not (action.trigger or action.modifies_spell)
    ]
    yield lambda ground: [use(ground) for use in uses]
    yield from uses


def situations(me):
    """The likeliest first, as most rules need only the first."""
    plain, *others = PRELUDES
    yield from product(SETTINGS[:4], [plain])
    others = [*own_preludes(me), *others]
    yield from product(SETTINGS[:1], others)
    yield from product(SETTINGS[4:], [plain])
    yield from ((setting, prelude) for prelude in others for setting in SETTINGS[1:])


def tries(me, action):
    """Uses the action in one situation after another."""
    for setting, prelude in situations(me):
        for way in SCENES if action.trigger else (*action.choices, None):
            ground = ProvingGround(me, setting, [action.name])
            prelude(ground)
            if action.trigger:
                way(ground)
            elif ground["me"].present:
                ground.turn("me")
                ground.perform(action, way)
            yield


def has_an_effect(me, action, outcomes):
    """What is left to the DM has only to be accepted."""
    is_the_dms = action.open_ended or any(hasattr(one, "dm_rules_on") for _, one in parts(action))
    return any(
        action.name in outcomes and (outcomes[action.name] or is_the_dms) for _ in tries(me, action)
    )


def knowing(spell):
    """A wizard, who has it as a gift if it is beyond level 3."""
    carried = {spell.material.item: 1} if spell.material else {}
    wizard = caster(spell.name, at=HOME, carried=carried, equipped=["Quarterstaff"], max_hp=200)

    def add(game, name):
        creature = wizard(game, name)
        if spell.level > 3:
            gift = Lasting(name="Gift", spells=[{"spell": spell.name}])
            list(effects.start(Moment.of(game, creature), creature, gift))
        return creature

    return add


@pytest.mark.parametrize("name", SRD.spells.names())
def test_a_spell(name, outcomes):
    assert has_an_effect(knowing(SRD.spells[name]), SRD.spells[name], outcomes)


def test_a_spell_whose_steps_never_apply_is_noticed(outcomes):
    hollow = {"damage": "1d6", "type": "fire", "when": {"target": {"type": "ooze"}}}
    spell = SRD.spells["Fire Bolt"]
    with patch.dict(vars(spell), steps=Action(steps=[hollow]).steps):
        assert not has_an_effect(knowing(spell), spell, outcomes)
    assert outcomes == {"Fire Bolt": False}


def lands(me, attack):
    for setting, prelude in situations(me):
        ground = ProvingGround(me, setting)
        prelude(ground)
        ground.turn("me")
        foe, kit = ground["foe"], ground.game.kit(ground["foe"])
        before = foe.hp, foe.at, len(kit.effects)
        ground.attempt("me", Attack(target="foe", weapon=attack.name))
        if (foe.hp, foe.at, len(ground.game.kit(foe).effects)) != before:
            return True
    return False


@pytest.mark.parametrize("name", SRD.monsters.names())
def test_a_monsters_attacks_and_actions(name, outcomes):
    block, me = SRD.monsters[name], monster(name, at=HOME, side="party", marks=SUMMONED)
    traits = (block, *block.traits)
    idle = [one.name for trait in traits for one in trait.attacks if not lands(me, one)]
    for action in (action for trait in traits for action in trait.actions):
        idle += [] if has_an_effect(me, action, outcomes) else [action.name]
    assert idle == []


def features():
    """Each with the choices that a character needs to have it."""
    for entry in SRD.classes.all():
        found = {path: part for path, part in parts(entry) if isinstance(part, Feature)}
        for path, feature in found.items():
            choices, at = {"choices": {}}, path
            while at[-2] == "options":
                picks, offering = [*found[at].prerequisite.features, found[at].name], found[at[:-4]]
                if offering.choices[at[-3]].pick == "feats":
                    choices["feats"] = picks
                else:
                    choices["choices"][offering.name] = picks
                at = at[:-4]
            yield pytest.param(entry, path, feature, choices, id=f"{entry.name}: {feature.name}")


def with_part(whole, path, part):
    if not path:
        return part
    key, *rest = path
    if isinstance(whole, tuple):
        return (*whole[:key], with_part(whole[key], rest, part), *whole[key + 1 :])
    if isinstance(whole, dict):
        return whole | {key: with_part(whole[key], rest, part)}
    return whole.model_copy(update={key: with_part(getattr(whole, key), rest, part)})


def member_of(entry, choices, rulebook=SRD):
    given = {
        "name": "me",
        "at": HOME,
        "class": entry.name,
        "level": 5,
    }
    return outfitting.whole(Member.model_validate(given | choices), rulebook)


def adding(member):
    """With what a familiar costs."""
    stocked = member.model_copy(update={"carried": member.carried | {"Incense": 9}})
    return lambda game, name: staging.add_member(game, stocked)


def shelf_with(entry, path, feature):
    return Shelf("classes", CharacterClass, {entry.name: with_part(entry, path, feature)})


def changes_play(me, without, most=None):
    """The same scene goes another way under the other shelf of classes."""
    for (setting, prelude), scene in product(islice(situations(me), most), SCENES):
        stories = []
        for classes in (None, without):
            ground = ProvingGround(me, setting, classes=classes)
            start = len(ground.game.events)
            prelude(ground)
            scene(ground)
            told = [
                (event.kind, event.payload, event.changes) for event in ground.game.events[start:]
            ]
            stories.append(
                (told, [ground.speed_ft(*pair) for pair in product(ground.game.creatures, SPEEDS)])
            )
        if stories[0] != stories[1]:
            return True
    return False


def test_a_feature_that_changes_nothing_is_noticed():
    entry, path = SRD.classes["Sorcerer"], ("features", 1, 0)
    reworded = entry.features[1][0].model_copy(update={"summary": "The same."})
    me = adding(member_of(entry, {}))
    assert not changes_play(me, shelf_with(entry, path, reworded), most=4)


def changes_the_sheet(entry, path, feature, choices):
    sheets = []
    for version in (feature, Feature(name=feature.name)):
        rulebook = Rulebook()
        rulebook.classes = shelf_with(entry, path, version)
        sheet = character_sheet(member_of(entry, choices, rulebook), rulebook)
        granted = [(trait.spells, trait.resources, trait.modifiers) for trait in sheet.traits]
        sheets.append((replace(sheet, traits=(), kept_in_any_shape=()), granted))
    return sheets[0] != sheets[1]


@pytest.mark.parametrize(("entry", "path", "feature", "choices"), list(features()))
def test_a_class_feature(entry, path, feature, choices, outcomes):
    me = adding(member_of(entry, choices))
    for action in (action for action in feature.actions if not action.modifies_spell):
        assert has_an_effect(me, action, outcomes), action.name
    # Metamagic is paid for in both games, and in one of them does nothing.
    hollow = tuple(
        action.model_copy(update={"steps": ()}) if action.modifies_spell else action
        for action in feature.actions
    )
    without = feature.model_copy(update=STANDING_RULES | {"actions": hollow})
    if without != feature:
        assert changes_play(me, shelf_with(entry, path, without))
    elif feature.model_fields_set <= {"name", "summary", "unsupported", "prerequisite"}:
        # Other rules ask for it by name.
        unnamed = shelf_with(entry, path, Feature(name="Nameless"))
        assert feature.name in NOTHING_OF_ITS_OWN or changes_play(me, unnamed)
    elif not feature.actions:
        assert changes_the_sheet(entry, path, feature, choices)
