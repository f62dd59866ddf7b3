"""Where in the SRD an entry is to be found."""

from __future__ import annotations

import re

from tablewright.referee.rulebook import SRD
from tablewright.referee.schema.entries import Gear

GLOSSARY = "Rules Glossary"
# The referee's standard actions that are a part of some rule of another name.
_ACTIONS = {
    "Grapple|Shove": f"{GLOSSARY} > Unarmed Strike",
    "Release": f"{GLOSSARY} > Grappling",
    "Assist|First Aid": f"{GLOSSARY} > Help [Action]",
    "Draw|Stow|Drop|Pick Up": "Playing the Game > Interacting with Objects",
    "(Don|Doff) Shield": "Equipment > Armor",
    "Drop Prone": "Playing the Game > Dropping Prone",
    "Flee|Surrender": "Playing the Game > Ending Combat",
    "Wake|Free|Rescue|Pull Free": "Playing the Game > Actions",
}
# Magic items that share a heading.
_FAMILIES = {
    r"\+\d (Weapon|Armor|Shield|Ammunition)": r"\1, +1, +2, or +3",
    r"(?:\+\d )?(Wand of the War Mage).*": r"\1, +1, +2, or +3",
    r"(Ring|Potion) of \w+ Resistance": r"\1 of Resistance",
    r"Potion of (\w+ )?Healing": "Potions of Healing",
    r"(Potion|Belt) of \w+ Giant Strength": r"\1 of Giant Strength",
    r"(Dragon Slayer|Giant Slayer|Flame Tongue) Weapon": r"\1",
    r"Spell Scroll.*": "Spell Scroll",
}


def of_action(name: str) -> str:
    elsewhere = (heading for names, heading in _ACTIONS.items() if re.fullmatch(names, name))
    return next(elsewhere, f"{GLOSSARY} > {name} [Action]")


def _is_enchanted(gear: Gear) -> bool:
    return gear.name not in SRD.items.names()


def of_item(gear: Gear) -> str:
    if gear.rarity:
        # One that is made from an enchantment is under that, whatever its base.
        kind = "Weapon" if gear.weapon else "Armor"
        name = (
            gear.name.replace(gear.base, kind) if _is_enchanted(gear) and gear.base else gear.name
        )
        families = (
            found.expand(heading)
            for names, heading in _FAMILIES.items()
            if (found := re.fullmatch(names, name))
        )
        return f"Magic Items > {next(families, name)}"
    if gear.weapon or gear.armor:
        return f"Equipment > {'Weapons' if gear.weapon else 'Armor'}"
    return f"Equipment > {'Tools' if 'tools' in gear.tags else 'Adventuring Gear'}"
