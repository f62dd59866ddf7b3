"""Foes to suit a party, and ground to fight them on."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from tablewright.referee.characters.budgets import budget_xp
from tablewright.referee.generation.draws import Draws
from tablewright.referee.generation.templates import table
from tablewright.referee.rulebook import SRD
from tablewright.referee.schema.entries import Monster
from tablewright.referee.story.guardrails import objection

MOST_FOES = 8
LEADER_PERCENT = 75  # Of the climax's XP, so that some is left for followers.
Bands = list[dict[str, Any]]


class Muster(NamedTuple):
    guards: Bands
    leader: str  # A stat block.
    followers: Bands
    reserve: Bands  # Who join the leader only if the alarm was raised.


def _budget(levels: Sequence[int], fight: str) -> int:
    scales = table("scales")
    percent = scales["levels"][min(levels)][fight] * scales["party_sizes"][len(levels)] // 100
    return min(budget_xp(levels, "moderate") * percent // 100, budget_xp(levels, "high"))


def _within(levels: Sequence[int], names: Iterable[str], xp: int) -> list[Monster]:
    """Weakest first."""
    most = min(xp, table("scales")["levels"][min(levels)]["strongest_xp"])
    monsters = (SRD.monsters[name] for name in names)
    allowed = (one for one in monsters if one.xp <= most and not objection(levels, [one]))
    return sorted(allowed, key=lambda one: one.xp)


def _troop(draws: Draws, levels: Sequence[int], names: list[str], xp: int, most: int) -> list[str]:
    """Up to `most` foes of one or two kinds, who come near to `xp` without passing it."""
    kinds = _within(levels, names, xp)
    if not kinds or most < 1:
        return []
    worthy = [one for one in kinds if one.xp * most >= xp * 2 // 3] or kinds[-1:]
    main = draws.pick("main", [one for one in worthy if 2 * one.xp <= xp] or worthy)
    count = min(xp // main.xp, most)
    spare = xp - count * main.xp
    others = [one.name for one in kinds if one.xp <= spare and count < most]
    return [main.name] * count + others[-1:]


def _bands(troop: list[str]) -> Bands:
    return [{"stat_block": name, "count": troop.count(name)} for name in dict.fromkeys(troop)]


def muster(draws: Draws, levels: Sequence[int], faction: dict[str, Any]) -> Muster | None:
    """None if the faction has nobody who is a fair match for the party."""
    least_xp = table("scales")["least_xp"]
    guards_xp, climax_xp = (max(_budget(levels, one), least_xp) for one in ("guards", "climax"))
    most = min(len(levels) + 1, MOST_FOES)
    guards = _troop(draws.about("guards"), levels, faction["ranks"], guards_xp, most)
    leaders = _within(levels, faction["leaders"], climax_xp * LEADER_PERCENT // 100)
    leaders = leaders or _within(levels, faction["leaders"], climax_xp)[:1]
    if not guards or not leaders:
        return None
    leader = draws.pick("leader", [one for one in leaders if 3 * one.xp > 2 * leaders[-1].xp])
    ranks = [name for name in faction["ranks"] if SRD.monsters[name].xp <= leader.xp]
    troop = _troop(draws.about("followers"), levels, ranks, climax_xp - leader.xp, most - 1)
    present = max(len(troop) - 1, 1)
    return Muster(_bands(guards), leader.name, _bands(troop[:present]), _bands(troop[present:]))


def battle_map(draws: Draws) -> dict[str, Any]:
    """Obstacles stand three squares apart and clear of both ends, so a Large foe can pass."""
    width, height = draws.number("width", 12, 15), draws.number("height", 9, 11)
    spots = [(x, y) for x in range(4, width - 4, 3) for y in range(1, height - 1, 3)]
    spots = draws.shuffled("spots", spots)
    walls = draws.number("walls", 1, 2)
    x, y = spots[-1]
    return {
        "width": width,
        "height": height,
        "walls": sorted(spots[:walls]),
        "half_cover": sorted(spots[walls : walls + 3]),
        "difficult": [(x, y), (x, y + 1)],
    }
