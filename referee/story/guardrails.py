"""What a party may be set against: the SRD's High XP budget, and hard caps for one who is alone."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from tablewright.referee.characters.budgets import budget_xp, cost_xp
from tablewright.referee.refusal import RefusalError
from tablewright.referee.rulebook import Rulebook
from tablewright.referee.schema.entries import Monster


class SoloCap(NamedTuple):
    hp: int
    multiattack: bool


SOLO_CAPS = {1: SoloCap(7, False), 2: SoloCap(13, False), 3: SoloCap(26, True)}
# What takes the place of a foe that is too much even alone, from the strongest down.
STAND_INS = ("Ogre", "Bugbear Warrior", "Scout", "Goblin Warrior", "Bandit", "Kobold Warrior")


def _over_the_cap(levels: Sequence[int], monster: Monster) -> RefusalError | None:
    cap = SOLO_CAPS.get(levels[0]) if len(levels) == 1 else None
    if cap is None or (monster.hp <= cap.hp and (cap.multiattack or not monster.multiattack)):
        return None
    has = f"{monster.hp} Hit Points" if monster.hp > cap.hp else "Multiattack"
    hint = f"foes of at most {cap.hp} Hit Points{'' if cap.multiattack else ' and no Multiattack'}."
    reason = f"The {monster.name} has {has}, too much for a lone character of level {levels[0]}."
    return RefusalError("solo_cap", reason, hint)


def objection(levels: Sequence[int], monsters: Sequence[Monster]) -> RefusalError | None:
    """Why a party of these levels may not be set against these monsters."""
    if capped := next(filter(None, (_over_the_cap(levels, one) for one in monsters)), None):
        return capped
    cost, most = cost_xp(monsters), budget_xp(levels, "high")
    if cost <= most:
        return None
    reason = f"These foes are worth {cost:,} XP, and the party's High budget is {most:,} XP."
    return RefusalError("over_budget", reason, f"fewer or weaker foes, up to {most:,} XP.")


def fitted(
    levels: Sequence[int],
    monsters: Sequence[Monster],
    rulebook: Rulebook,
    has_room: Callable[[Monster], bool] = lambda monster: True,
) -> list[Monster | None]:
    """What each foe becomes, in order: itself, a weaker stand-in, or None if it is left out.

    A story is checked against its own party. This is for a smaller or weaker one.
    """
    places: list[Monster | None] = []
    for monster in monsters:
        kept = [one for one in places if one]
        weaker = map(rulebook.monsters.__getitem__, () if kept and has_room(monster) else STAND_INS)
        candidates = (monster, *(one for one in weaker if one.xp <= max(monster.xp, 25)))
        allowed = (
            one for one in candidates if has_room(one) and not objection(levels, [*kept, one])
        )
        places.append(next(allowed, None))
    return places
