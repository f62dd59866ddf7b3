"""A caster, a friend and two sturdy foes, for trying a spell out."""

from support.skirmish import caster, hero, monster, skirmish
from tablewright.referee.rulebook import SRD


def spell_range(*spells, level=5, **others):
    """The mage has +3 Intelligence, DC 14, +6 to hit and each component. The ogres have AC 11."""
    game = skirmish(
        **{
            "mage": caster(*spells, level=level, hp=60),
            "kira": hero(at=(0, 1), hp=60, equipped=["Longsword"]),
            "ogre": monster("Ogre", at=(1, 0), hp=200),
            "far": monster("Ogre", at=(6, 0), hp=200),
        }
        | others
    )
    for spell in map(SRD.spells.get, spells):
        if spell.material:
            game.inflict("mage", {"conjure": spell.material.item})
    return game


def labels(game, name):
    menu = game.menu(name)
    return [option.label for option in (*menu.options, *menu.extras)]
