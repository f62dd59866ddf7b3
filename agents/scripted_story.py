"""The competent baseline outside a fight. It knows no story: it tries the least tried thing."""

from __future__ import annotations

from tablewright.referee.protocol import Figure, Option, Request

REST_BELOW = 0.75  # Of the party's Hit Points.
UNRANKED = 99


def choose(request: Request) -> Option:
    """Of equals it takes the first, so the table's seed breaks ties."""
    assert request.menu
    options = request.menu.options
    if request.ask == "spotlight":
        party = [one for one in request.view.figures if one.ally and one.health != "dead"]
        return min(options, key=lambda option: _rank(option, request, party))
    if request.ask == "ruling":
        checks = sorted(
            (o for o in options if o.name == "Check"), key=lambda o: o.outlook.bonus or 0
        )
        return checks[len(checks) // 2] if checks else next(o for o in options if not o.rulings)
    return next((option for option in options if option.outlook.helps), options[0])


def _rank(option: Option, request: Request, party: list[Figure]) -> tuple[float, ...]:
    outlook = option.outlook
    down = any(one.name in outlook.targets and not one.hp for one in party)
    if down:
        return 0, -outlook.healing
    if option.name == "Pass":
        return (1,) if any(one.health == "dying" for one in party) else (7,)
    if option.name == "Rest" and _wants_rest(option, request, party):
        return 2, outlook.limited
    if outlook.healing and outlook.targets:
        return 3, outlook.slot_level, -outlook.healing
    if outlook.lights or (outlook.helps and option.name in ("LevelUp", "Sell", "Buy")):
        return 4, outlook.price_cp
    if outlook.tries is not None:
        # Of what is here it first takes, then searches and talks, as a task may end the adventure.
        order = {"Take": 0, "Search": 1, "Talk": 2}.get(option.name, 3)
        return 5, outlook.tries, outlook.rooms_away, order, outlook.price_cp
    if option.name == "Leave" or (option.name == "Depart" and not outlook.hinders):
        return (6,)
    return (UNRANKED,)


def _wants_rest(option: Option, request: Request, party: list[Figure]) -> bool:
    is_short = option.outlook.limited
    if request.phase == "downtime":
        return not is_short
    hp, most = (sum(getattr(one, field) or 0 for one in party) for field in ("hp", "max_hp"))
    is_worn = hp < REST_BELOW * most or any(one.health in ("bloodied", "stable") for one in party)
    return bool(is_worn and option.outlook.healing)
