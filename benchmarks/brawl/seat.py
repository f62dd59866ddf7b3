"""The brawl's policy, and a seat that plays it: walk to the nearest enemy and attack in melee."""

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
    at: Square, enemies: dict[str, Square], taken: set[Square], squares: int = SPEED_SQUARES
) -> tuple[Square | None, str | None]:
    """Where to walk and whom to attack. Both engines are driven by this."""
    x, y = at
    away, target = min((max(abs(u - x), abs(v - y)), name) for name, (u, v) in enemies.items())
    if away <= 1:
        return None, target
    u, v = enemies[target]
    arrives = away <= squares + 1
    if not arrives:  # It makes for the squares around a point on the way.
        u, v = x + (u - x) * (squares - 1) // away, y + (v - y) * (squares - 1) // away
    spots = [
        ((u + dx - x) ** 2 + (v + dy - y) ** 2, (u + dx, v + dy))
        for dx, dy in _AROUND
        if abs(u + dx - x) <= squares >= abs(v + dy - y)
        and 0 <= u + dx < _SIDE_SQUARES > v + dy >= 0
        and (u + dx, v + dy) not in taken
    ]
    if not spots:
        return None, None
    return (min(spots)[1], target) if arrives else (max(spots)[1], None)


def acts_of(name: str, to: Square | None, target: str | None) -> list[Move | Attack]:
    acts: list[Move | Attack] = [Move(to=to)] if to else []
    if target:
        acts.append(Attack(target=target, weapon=WEAPONS.get(name, GOBLIN_WEAPON)))
    return acts


class Brawler:
    """After a refusal, and when it is asked a second time in a turn, it passes."""

    waits = False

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
