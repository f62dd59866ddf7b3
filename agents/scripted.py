"""The competent baseline. It scores a menu's outlooks, and knows no class, spell or monster."""

from __future__ import annotations

from tablewright.agents import scripted_story
from tablewright.agents.seat import Answer
from tablewright.referee.protocol import (
    MAX_TEXT_CHARS,
    Figure,
    Option,
    Outlook,
    Proposal,
    Request,
    bare_summary,
)

# Worth is counted in Hit Points of damage dealt.
HIT_CHANCE = {-1: 0.4, 0: 0.62, 1: 0.85}
SAVE_FAILURE_CHANCE = 0.55
COVER_PER_POINT = 0.05
FOCUS = {"bloodied": 1.35, "hurt": 1.15, "unhurt": 1.0}
FRIENDLY_FIRE = 2.0
RAISING_THE_FALLEN = 14.0
BOON = 2.5
PREPARATION = 12.0  # More than a cantrip, and less than a good spell.
HANDICAP = 4.0
SLOT_LEVEL_PRICE = 1.8
USE_PRICE = 1.0
PROVOKING = 3.0
DAUNTING_RISK = 8.0  # Damage from zones that halves an option's worth.
CLOSE_CALL = 5  # A roll that passed or failed by less can be turned.
# Standard actions whose use takes more foresight than this seat has.
UNUSED = (
    "Grapple",
    "Shove",
    "Help",
    "Ready",
    "Flee",
    "Surrender",
    "Drop Prone",
    "End Concentration",
)


def bare_narration(request: Request) -> Proposal:
    told = (line.plain for line in request.beat if line.kind != "speech")
    text = " ".join(told) or "The game goes on."
    return request.propose(narration=text[:MAX_TEXT_CHARS])


def without_a_menu(request: Request) -> Proposal:
    if request.ask == "summary" and request.context:
        most_chars = request.context.switches.summary_chars
        return request.propose(narration=bare_summary(request.history, most_chars))
    if request.ask != "narration":
        raise ValueError(f'A baseline chooses from a menu. Add "{request.role}" to `menu_roles`.')
    return bare_narration(request)


class ScriptedSeat:
    async def answer(self, request: Request) -> Answer:
        return Answer(self.propose(request))

    def propose(self, request: Request) -> Proposal:
        menu = request.menu
        if menu is None:
            return without_a_menu(request)
        if request.ask not in ("turn", "reaction"):
            return request.choose(scripted_story.choose(request))
        judge = _Judge(request)
        # Labels break ties, so that the order of the menu does not.
        best = sorted(menu.options, key=lambda one: (judge.worth(one), one.label), reverse=True)
        # The best option may shut out the best extra, so the best that needs no slot is tried too.
        thrifty = next((one for one in best if not one.outlook.slot_level), best[0])
        plans = (judge.with_best_extra(one, menu.extras) for one in (best[0], thrifty))
        _, option, extra = max(plans, key=lambda plan: plan[0])
        return request.choose(option, extra)


class _Judge:
    def __init__(self, request: Request) -> None:
        assert request.actor and request.view.sheet
        self._request = request
        self._sheet = request.view.sheet
        self._figures = {figure.name: figure for figure in request.view.figures}
        self._me = self._figures[request.actor]

    def worth(self, option: Option) -> float:
        outlook = option.outlook
        if not option.acts or option.name == "Pass":
            return 0
        if option.name in UNUSED:
            return -1
        if self._is_preparation(option):
            return PREPARATION
        if self._request.ask == "reaction" and not outlook.damage:
            return self._worth_of_defence(outlook)
        targets = [self._figures[name] for name in outlook.targets]
        gain = sum(self._worth_on(target, option) for target in targets)
        price = SLOT_LEVEL_PRICE * outlook.slot_level + USE_PRICE * outlook.limited
        if outlook.concentration and self._sheet.concentrating_on:
            price += 2 * HANDICAP
        worth = gain + self._worth_of_position(option) - price - PROVOKING * outlook.provokes
        if outlook.risk < 0:
            return worth - outlook.risk * SAVE_FAILURE_CHANCE
        # A discount, not a price: with no safe way in, it still goes in rather than wait for ever.
        return min(worth, worth / (1 + outlook.risk / DAUNTING_RISK))

    def with_best_extra(
        self, option: Option, extras: list[Option]
    ) -> tuple[float, Option, Option | None]:
        rated = [(self.worth_beside(extra, option), extra) for extra in extras]
        gain, extra = max(rated, key=lambda pair: (pair[0], pair[1].label), default=(0, None))
        return self.worth(option) + max(gain, 0), option, extra if gain > 0 else None

    def _is_preparation(self, option: Option) -> bool:
        """A Bonus Action that betters its user, who is then asked again."""
        outlook = option.outlook
        on_itself = outlook.targets == [self._me.name] and outlook.helps
        return on_itself and outlook.bonus_action and not option.end_turn

    def worth_beside(self, extra: Option, option: Option) -> float:
        if extra.outlook.bonus_action and option.outlook.bonus_action:
            return 0
        if extra.outlook.slot_level and option.outlook.slot_level:
            return 0
        if extra.outlook.concentration and option.outlook.concentration:
            return 0
        if extra.outlook.extra_action:
            return option.outlook.damage
        if extra.outlook.ends_at and option.outlook.ends_at:
            return 0
        if extra.outlook.risk:
            return self.worth(extra) if extra.outlook.risk < 0 else 0
        if extra.name in ("Disengage", "Move"):
            hurt = self._me.health == "bloodied" and self._nearest_foe_ft() <= 5
            return 1 if hurt and "away" in extra.label and not extra.outlook.provokes else 0
        if extra.name == "Dash":
            return 0 if option.outlook.damage else self.worth(extra)
        return self.worth(extra)

    @staticmethod
    def _worth_of_defence(outlook: Outlook) -> float:
        if outlook.margin is not None and not -CLOSE_CALL <= outlook.margin < CLOSE_CALL:
            return -1
        if outlook.margin is None and not (outlook.helps or outlook.hinders or outlook.healing):
            return -1
        return 2 * HANDICAP - outlook.slot_level

    def _worth_on(self, target: Figure, option: Option) -> float:
        outlook = option.outlook
        chance = {"attack": HIT_CHANCE[outlook.edge], "save": SAVE_FAILURE_CHANCE, "none": 1.0}[
            outlook.roll
        ] - COVER_PER_POINT * outlook.cover
        damage = outlook.damage * (chance + outlook.half_on_save * (1 - chance) / 2)
        is_new = option.name not in target.effects
        # What costs more to inflict is taken to hamper more.
        handicap = HANDICAP * (1 + outlook.slot_level + outlook.limited) * chance
        if not target.ally:
            hampers = outlook.hinders and is_new and not target.conditions
            return (damage + handicap * hampers) * FOCUS.get(target.health, 0.05)
        if outlook.damage and target is not self._me:
            return -FRIENDLY_FIRE * damage
        if outlook.healing:
            return self._worth_of_healing(target, outlook.healing)
        if outlook.damage and outlook.roll == "save":
            return -FRIENDLY_FIRE * damage
        only_hinders = not outlook.helps and target is not self._me
        if outlook.hinders and (only_hinders or outlook.roll == "save"):
            return -FRIENDLY_FIRE * handicap
        if target.health == "dying":
            return BOON * outlook.helps
        lasting = outlook.limited or outlook.concentration
        return outlook.helps * is_new * (BOON if lasting else BOON / 5)

    @staticmethod
    def _worth_of_healing(target: Figure, healing: float) -> float:
        if target.health in ("dying", "stable"):
            return RAISING_THE_FALLEN + healing / 4
        missing = (target.max_hp or 0) - (target.hp or 0)
        return min(healing, missing) * 0.8 if target.health == "bloodied" else 0

    def _worth_of_position(self, option: Option) -> float:
        """With nothing better to do, it closes in or looks for who is hiding."""
        if option.name == "Search":
            return 1
        if "toward" in option.label and option.outlook.ends_at:
            return 1.5 if option.name == "Dash" else 1
        return 0

    def _nearest_foe_ft(self) -> int:
        distances = (f.distance_ft for f in self._figures.values() if not f.ally)
        return min((feet for feet in distances if feet is not None), default=999)
