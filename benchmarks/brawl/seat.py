"""The brawl's policy, and a seat that plays it: walk to the nearest enemy and attack in melee."""

from functools import lru_cache

from tablewright.agents.seat import Answer
from tablewright.referee.protocol import Attack, Move, Proposal, Request, Square

SPEED_SQUARES = 6
NARRATION = "Steel rings on steel."
WEAPONS = {
    "Kira Stoneheart": "Longsword",
    "Elara Moonshadow": "Quarterstaff",
    "Brother Marcus": "Mace",
    "Shade": "Shortsword",
}
GOBLIN_WEAPON = "Scimitar"
_AROUND = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
_SIDE_SQUARES = 20


def decide(
    at: Square, enemies: dict[str, Square], taken: set[Square]
) -> tuple[Square | None, str | None]:
    """Where to walk and whom to attack. Both engines are driven by this."""
    x, y = at
    away, target = min((max(abs(u - x), abs(v - y)), name) for name, (u, v) in enemies.items())
    if away <= 1:
        return None, target
    for spot in _spots(at, enemies[target], away):
        if spot not in taken:
            return spot, target if away <= SPEED_SQUARES + 1 else None
    return None, None


@lru_cache(maxsize=1 << 14)
def _spots(at: Square, enemy: Square, away: int) -> list[Square]:
    """Those beside the enemy, nearest first, or else those around a point on the way."""
    (x, y), (u, v) = at, enemy
    arrives = away <= SPEED_SQUARES + 1
    if not arrives:
        u, v = x + (u - x) * (SPEED_SQUARES - 1) // away, y + (v - y) * (SPEED_SQUARES - 1) // away
    spots = [
        ((u + dx - x) ** 2 + (v + dy - y) ** 2, (u + dx, v + dy))
        for dx, dy in _AROUND
        if max(abs(u + dx - x), abs(v + dy - y)) <= SPEED_SQUARES
        and 0 <= u + dx < _SIDE_SQUARES
        and 0 <= v + dy < _SIDE_SQUARES
    ]
    return [spot for _, spot in sorted(spots, reverse=not arrives)]


def acts_of(name: str, to: Square | None, target: str | None) -> list[Move | Attack]:
    acts: list[Move | Attack] = [Move(to=to)] if to else []
    if target:
        acts.append(Attack(target=target, weapon=WEAPONS.get(name, GOBLIN_WEAPON)))
    return acts


class Brawler:
    """After a refusal, and when it is asked a second time in a turn, it passes."""

    waits = False
    briefed = False

    async def answer(self, request: Request) -> Answer:
        return Answer(self.propose(request))

    def propose(self, request: Request) -> Proposal:
        if request.ask == "narration":
            return request.propose(narration=NARRATION)
        if request.ask != "turn" or request.rejections or "still" in request.question:
            return request.propose()
        places = {one.name: one.at for one in request.view.figures if one.at}
        enemies = {
            one.name: one.at
            for one in request.view.figures
            if one.at and not one.ally and one.health not in ("dying", "stable")
        }
        to, target = decide(places[request.actor], enemies, set(places.values()))
        return request.propose(acts=acts_of(request.actor, to, target))
