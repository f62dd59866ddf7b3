"""The DM's rulings on free-form play: accepted or refused whole, then rolled by the referee."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from tablewright.referee import protocol as p
from tablewright.referee.moment import Ask, Flow
from tablewright.referee.refusal import RefusalError
from tablewright.referee.story import ruling_bounds, ruling_menu
from tablewright.referee.story.schema import MAX_DC, MIN_DC
from tablewright.referee.story.tale import Tale
from tablewright.referee.views.chronicle import THE_DM
from tablewright.referee.world import checks, demands


class _Left(NamedTuple):
    actor: str
    what: str


def ask_for(tale: Tale, actor: str, what: str) -> Flow[None]:
    """`what` is a sentence that says what is tried."""
    rulings: list[p.DmRuling] = yield Ask(
        "ruling",
        None,
        f"{what} Rule on it.",
        lambda proposal: _accept(tale, proposal),
        lambda: ruling_menu.menu(tale, actor, what, lambda some: _vet(tale, some, set())),
    )
    tale.game.emit("ruling", {"rulings": [one.model_dump(mode="json") for one in rulings]})
    if not rulings:
        tale.tell("story", "Nothing in the game changes.")
    yield from _carry_out(tale, rulings)
    tale.ruled_up_to = len(tale.game.events)


def rule_on_what_was_left(tale: Tale) -> Flow[bool]:
    """Open-ended spells and actions of the party's. Returns whether there were any."""
    game, left, choice = tale.game, [], ""
    for event in game.events[tale.ruled_up_to :]:
        actor = game.creatures.get(event.payload.get("actor") or "")
        if event.kind in ("use", "cast"):
            aim = [event.payload["choice"], *event.payload["targets"]]
            choice = f" ({', '.join(filter(None, aim))})" if any(aim) else ""
        elif event.kind in ("adjudicated", "for_the_dm") and actor and actor.side == "party":
            deed = event.payload.get("spell") or event.payload["name"]
            left.append(_Left(actor.name, f"{actor.name} uses {deed}{choice}."))
    tale.ruled_up_to = len(game.events)
    for one in left:
        yield from ask_for(tale, *one)
    return bool(left)


def _accept(tale: Tale, proposal: p.Proposal) -> list[p.DmRuling]:
    if proposal.narration:
        reason = "Nothing is narrated until the referee has rolled it."
        raise RefusalError("wrong_time", reason, "give only `rulings`; the narration comes next.")
    _vet(tale, proposal.rulings, set())
    return proposal.rulings


def _vet(tale: Tale, rulings: Sequence[p.DmRuling], used: set[str]) -> None:
    """What follows a check must be legal after either of its branches."""
    with tale.game.rehearsal():
        for place, ruling in enumerate(rulings):
            if isinstance(ruling, p.CallCheck):
                _check(tale, ruling)
                _once(used, f"a check of {ruling_bounds.creature(tale, ruling.who).name}")
                for branch in (ruling.success, ruling.failure):
                    _vet(tale, [*branch, *rulings[place + 1 :]], set(used))
                return
            ready = ruling_bounds.prepare(tale, ruling)
            if ready.once:
                _once(used, ready.once)
            for _ in ready.run() if ready.rehearsed else ():
                raise AssertionError("a rehearsal asks nothing")


def _once(used: set[str], what: str) -> None:
    if what in used:
        raise RefusalError("out_of_bounds", f"One ruling can hold {what} only once.", "keep one.")
    used.add(what)


def _check(tale: Tale, call: p.CallCheck) -> Callable[[], Flow[None]]:
    who = ruling_bounds.creature(tale, call.who)
    demands.alert(who)
    demands.within("A DC", call.dc, MIN_DC, MAX_DC)
    checks.skill_or_ability(call.check)

    def roll() -> Flow[None]:
        test = yield from checks.check(tale.game, who, call.check, call.dc)
        yield from _carry_out(tale, call.success if test.passed else call.failure)

    return roll


def _carry_out(tale: Tale, rulings: Sequence[p.DmRuling]) -> Flow[None]:
    """Each is checked again, as the dice may have moved the game on."""
    for ruling in rulings:
        try:
            if isinstance(ruling, p.CallCheck):
                run = _check(tale, ruling)
            else:
                run = ruling_bounds.prepare(tale, ruling).run
        except RefusalError as refusal:
            tale.game.emit("cut_short", {"actor": THE_DM, "reason": refusal.reason, "extra": False})
        else:
            yield from run()
