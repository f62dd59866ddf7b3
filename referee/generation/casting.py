"""The words that fill an adventure's blanks: its place, its people, its foes and its prizes."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from tablewright.referee.characters.budgets import budget_xp
from tablewright.referee.generation.callbacks import Returning
from tablewright.referee.generation.draws import Draws
from tablewright.referee.generation.fights import Muster, battle_map
from tablewright.referee.generation.naming import coined, person_name
from tablewright.referee.generation.templates import Words, filled, table
from tablewright.referee.generation.world import Region
from tablewright.referee.story.past import Acquaintance, Past

ROOMS = ("entrance", "puzzle", "twist", "climax", "reward", "side")
ROLES = ("patron", "witness", "villain", "captive")


def place_words(campaign: Draws, draws: Draws, region: Region, chapter: int, past: Past) -> Words:
    """Every quest is named for its place, so a new place makes a new quest."""
    place = coined(draws, "place", "\n".join(past.quests).__contains__)
    sites = table("sites")
    kinds = [one for one in sites if region.terrain in sites[one]["terrains"]]
    kind = campaign.dealt(("site", region.terrain), kinds, chapter - 1)[0]
    words: Words = {
        "k": f"{place.lower()}{chapter}",
        "place": place,
        "site": f"{place} {kind}",
        "history": sites[kind]["history"],
        "region": region.name,
        "region_lore": region.lore,
        "settlement": region.settlement,
        "inn": region.inn,
        "weather": draws.pick("weather", table("lands")[region.terrain]["weather"]),
        "twist_map": battle_map(draws.about("twist")),
        "climax_map": battle_map(draws.about("climax")),
    }
    for room in ROOMS:
        words[room], words[f"{room}_text"] = sites[kind][room]
    return words


def people_words(
    draws: Draws, region: Region, past: Past, old: Returning, faction: dict[str, Any]
) -> Words:
    people = table("people")
    taken = [*past.characters, *(one.name for one in past.npcs)]
    drawn = {part: draws.shuffled(part, people[part]) for part in ("looks", "traits", "voices")}
    words: Words = {}
    for at, role in enumerate(ROLES):
        style = faction.get("names", "") if role == "villain" else ""
        taken.append(person_name(draws.about(role), taken, style))
        trade = draws.pick((role, "trade"), people["trades"])
        words |= {
            role: taken[-1],
            f"{role}_look": drawn["looks"][at],
            f"{role}_is": f"{drawn['looks'][at]} {trade} from {region.settlement}.",
            f"{role}_traits": drawn["traits"][at],
            f"{role}_voice": drawn["voices"][at],
            f"{role}_attitude": "indifferent",
        }
    words["villain_traits"] = draws.pick("villainy", people["villainies"])
    for role, one in old._asdict().items():
        words |= _known_words(role, one) if one else {}
    return words


def _known_words(role: str, one: Acquaintance) -> Words:
    return {
        role: one.name,
        f"{role}_is": one.description,
        f"{role}_traits": one.traits,
        f"{role}_voice": one.voice,
        f"{role}_attitude": one.attitude,
    }


def foe_words(draws: Draws, faction: dict[str, Any], foes: Muster, place: str) -> Words:
    """A leader who cannot talk goes by a nickname, and is not an NPC."""
    words: Words = {
        "foes": faction["called"],
        "sign": faction["sign"],
        "onset": faction["onset"],
        "villain_is": faction["leaders"][foes.leader],
        "leader": foes.leader,
    }
    if "nicknames" in faction:
        nickname = f"{place} {draws.pick('nickname', faction['nicknames'])}"
        words |= {"nickname": nickname, "villain": f"the {nickname}"}
    manner = {"persona": faction["persona"]}
    return words | {
        "guards": [band | manner for band in foes.guards],
        "followers": [band | manner for band in foes.followers],
    }


def prize_words(draws: Draws, levels: Sequence[int]) -> Words:
    scale = table("scales")["levels"][sum(levels) // len(levels)]
    fee_gp = scale["fee_gp"] * len(levels)
    valuable = draws.pick("valuable", table("treasures")["valuables"])
    return {
        "easy": scale["dc"] - 2,
        "dc": scale["dc"],
        "hard": scale["dc"] + 2,
        "parley_dc": scale["dc"] + 4,
        "parley_xp": budget_xp(levels, "low"),
        "quest_xp": scale["quest_xp"] * len(levels),
        "insight_xp": scale["quest_xp"] * len(levels) // 10,
        "fee_gp": fee_gp,
        "hoard_gp": fee_gp * draws.number("hoard", 60, 140) // 100,
        "purse_gp": fee_gp // 4,
        "scraps_gp": fee_gp // 10,
        "prize": filled({"one_of": scale["prizes"]}, {}, draws),
        "valuable": valuable["name"],
        "valuable_text": valuable["description"],
        "valuable_gp": valuable["gp"],
    }
