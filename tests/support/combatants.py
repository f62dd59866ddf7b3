"""Plain combatants with round numbers, for rulings that name a bonus and no class."""

from support.skirmish import hero, monster, skirmish
from tablewright.referee.moment import Moment
from tablewright.referee.rulebook import Rulebook
from tablewright.referee.rules import d20
from tablewright.referee.schema.entries import Monster

_PLAIN = {
    "size": "medium",
    "type": "humanoid",
    "cr": 1,
    "xp": 200,
    "ac": 10,
    "hp": 100,
    "speed_ft": {"walk": 30},
}
_SCORES = dict.fromkeys(("str", "dex", "con", "int", "wis", "cha"), 10)


def dummy(*, at=(1, 0), side="foes", bonus=0, scores=None, **block):
    """A stat block of 100 Hit Points and AC 10, with a Sword and a Bow that deal 1d6."""
    hit = [{"damage": "1d6", "type": "slashing"}]
    attacks = [
        {"name": "Sword", "bonus": bonus, "reach_ft": 5, "hit": hit},
        {"name": "Bow", "bonus": bonus, "range_ft": [80, 320], "hit": hit},
    ]
    fields = _PLAIN | {"scores": _SCORES | (scores or {}), "attacks": attacks} | block
    return Monster.model_validate(fields), at, side


def fighter(*equipped, level=1, scores=None, **others):
    """+3 Strength and Dexterity, so +5 to hit, with these in hand."""
    scores = {"str": 16, "dex": 16} | (scores or {})
    return hero("Fighter", level, equipped=list(equipped), scores=scores, **others)


def master(weapon, *others, **fields):
    return fighter(weapon, *others, masteries=[weapon], **fields)


def fight(*, layout=None, **creatures):
    """A skirmish that takes dummies as well."""
    blocks = {name: one[0] for name, one in creatures.items() if isinstance(one, tuple)}
    for name in blocks:
        _, at, side = creatures[name]
        creatures[name] = monster(f"Dummy {name}", at=at, side=side)
    rulebook = Rulebook(monsters={f"Dummy {name}": block for name, block in blocks.items()})
    return skirmish(layout=layout, rulebook=rulebook, **creatures)


def roll_check(game, name, what, dc=10, tags=(), other=None):
    moment = Moment.of(game.game, game[name])
    against = game[other] if other else None
    return game.run(d20.check(moment, game[name], what, dc, tags, against)).one("check")


def roll_save(game, name, ability, dc=10):
    return game.run(d20.save(Moment.of(game.game, game[name]), game[name], ability, dc)).save


def harm(game, name, amount, kind="force"):
    return game.inflict(name, {"damage": amount, "type": kind})


def afflict(game, name, condition, by=None):
    return game.inflict(name, {"condition": condition}, by=by)


def in_hand(game, name):
    return [item.name for item, _ in game.game.kit(game[name]).items if item.equipped]


def labels(game, name):
    menu = game.menu(name)
    return [option.label for option in (*menu.options, *menu.extras)]


def option(game, name, label):
    menu = game.menu(name)
    [found] = [one for one in (*menu.options, *menu.extras) if one.label == label]
    return found
