"""Summaries of plain weapons, armour and ammunition, whose figures say all that there is."""

from __future__ import annotations

from tablewright.referee.reference.wording import phrase
from tablewright.referee.rules.stats import MEDIUM_ARMOR_DEXTERITY_CAP, OVERBURDENED_FT
from tablewright.referee.schema.entries import Armor, Gear, Weapon

_DEXTERITY = {
    "light": " + Dexterity modifier",
    "medium": f" + Dexterity modifier (at most {MEDIUM_ARMOR_DEXTERITY_CAP})",
    "heavy": "",
}


def summary(gear: Gear) -> str:
    if gear.weapon:
        return _weapon(gear.weapon)
    if gear.armor:
        return _armor(gear.armor)
    return "Ammunition. Each shot spends one." if "ammunition" in gear.tags else ""


def _weapon(weapon: Weapon) -> str:
    in_two_hands = f" ({weapon.versatile} in two hands)" if weapon.versatile else ""
    facts = [f"{weapon.damage} {weapon.type}{in_two_hands}"]
    facts += [phrase("range_ft", weapon.range_ft)] if weapon.range_ft else []
    facts += weapon.properties
    facts += [f"{weapon.mastery.title()} mastery"] if weapon.mastery else []
    return (
        f"A {weapon.category} {'ranged' if weapon.ranged else 'melee'} weapon: {', '.join(facts)}."
    )


def _armor(armor: Armor) -> str:
    if armor.kind == "shield":
        return f"Held in one hand, it adds {armor.ac} to the AC of one who is trained with it."
    facts = [f"AC {armor.ac}{_DEXTERITY[armor.kind]}"]
    facts += ["Disadvantage on Stealth"] if armor.noisy else []
    facts += (
        [f"{OVERBURDENED_FT} ft slower below Strength {armor.strength}"] if armor.strength else []
    )
    return f"{armor.kind.title()} armour: {', '.join(facts)}."
