"""Windows in the resolution, in which a creature may react or add to what it is doing."""

from __future__ import annotations

from collections.abc import Callable

from tablewright.referee.asks import Ask, Flow
from tablewright.referee.game import Game
from tablewright.referee.grid.board import SQUARE_FT, gap
from tablewright.referee.menus import offers
from tablewright.referee.moment import Moment, Prepared, Swing, bare_origin
from tablewright.referee.protocol import Act, Attack, Cast, Menu, Option, Proposal, Square, Use
from tablewright.referee.refusal import RefusalError, listed, spelling
from tablewright.referee.rules import (
    actions,
    attacks,
    casting,
    chains,
    economy,
    senses,
    stats,
    strikes,
    targeting,
)
from tablewright.referee.schema.rule import Action, Order
from tablewright.referee.schema.vocabulary import TRIGGER_HOOKS
from tablewright.referee.state import Creature

OPPORTUNITY_ATTACK = "Opportunity Attack"
UNARMED_OPTIONS = ("Grapple", "Shove")
DECLINE = Option(label="Do nothing", name="Pass", acts=[])
_ROLL_SUCCEEDS = {"test_failing": False, "sees_test_failing": False, "sees_test_passing": True}


def open_for(moment: Moment, creature: Creature, hook: str, other: Creature | None) -> Flow[None]:
    """Goes on until the creature declines, or has nothing more that fits."""
    game = moment.game
    window = moment.held_by(creature, bare_origin("", creature.name), other)
    taken: set[str] = set()
    while creature.present and not _is_overturned(moment, hook):
        open_now = {
            action.name: options
            for action in game.kit(creature).responses.get(hook, ())
            if action.name not in taken and (options := _options(window, action))
        }
        if not open_now:
            return
        automatic = [
            options[0] for name, options in open_now.items() if _is_automatic(window, hook, name)
        ]

        def prepare(act: Act, names: tuple[str, ...] = tuple(open_now)) -> Prepared:
            return _prepare_response(window, act, names)

        if automatic:
            prepared: Prepared | None = prepare(automatic[0].acts[0])
        else:
            options = [option for group in open_now.values() for option in group]
            prepared = yield from ask(creature, _question(window, hook), options, prepare)
        if prepared is None or not chains.link(prepared.moment):
            return
        taken.add(prepared.moment.power.name)
        try:
            yield from prepared.run()
        finally:
            game.chain_depth -= 1


def _is_overturned(moment: Moment, hook: str) -> bool:
    """An earlier response has turned the roll that the window was opened for."""
    return hook in _ROLL_SUCCEEDS and bool(
        moment.test and moment.test.succeeds != _ROLL_SUCCEEDS[hook]
    )


def standing_order(creature: Creature, name: str, default: Order = "ask") -> str:
    for to, order in creature.orders.items():
        if spelling(to) == spelling(name):
            return order
    return default


def _order(creature: Creature, action: Action) -> str:
    return standing_order(creature, action.name, action.order)


def _is_automatic(window: Moment, hook: str, name: str) -> bool:
    responses = window.game.kit(window.me).responses[hook]
    return any(one.name == name and _order(window.me, one) == "always" for one in responses)


def _options(window: Moment, action: Action) -> list[Option]:
    assert action.trigger
    if _order(window.me, action) == "never":
        return []
    kit = window.game.kit(window.me)
    origin = kit.actions[action.name][1] if action.name in kit.actions else window.origin
    if action.trigger.when and not action.trigger.when.holds(window.but(origin=origin)):
        return []
    return list(offers.Offers(window.game, window.me, window).of_action(action))


def _prepare_response(window: Moment, act: Act, names: tuple[str, ...]) -> Prepared:
    game, creature = window.game, window.me
    if isinstance(act, Cast) and casting.known(game, creature, act.spell).name in names:
        return casting.prepare(game, creature, act, window)
    if isinstance(act, Use) and actions.named(game, creature, act)[0].name in names:
        return actions.prepare(game, creature, act, window)
    reason = f"{creature.name} is offered {listed(names)} at this moment, and can do nothing else."
    raise RefusalError("wrong_time", reason, f"{listed(names)}, or no act.")


def _question(window: Moment, hook: str) -> str:
    other = window.other.name if window.other else "someone"
    text = TRIGGER_HOOKS.get(hook).meaning.format(me=window.me.name, other=other)
    what = window.swing.strike.name if window.swing else window.cause.name
    details = [what] if what else []
    if window.harm:
        details.append(f"{sum(window.harm.parts.values())} damage")
    elif window.test and window.test.d20s and window.test.dc is not None:
        against = "AC" if window.test.kind == "attack" else "DC"
        details.append(f"{window.test.total} against {against} {window.test.dc}")
    return f"{text} ({', '.join(details)})." if details else f"{text}."


def ask(
    creature: Creature, question: str, options: list[Option], prepare: Callable[[Act], Prepared]
) -> Flow[Prepared | None]:
    def accept(proposal: Proposal) -> Prepared | None:
        acts = [*proposal.before, *proposal.acts, *proposal.after]
        if len(acts) > 1:
            raise RefusalError("too_many_acts", "A reaction is one act.", "only the first.")
        return prepare(acts[0]) if acts else None

    prepared: Prepared | None = yield Ask(
        "reaction", creature, question, accept, lambda: Menu(options=[*options, DECLINE])
    )
    return prepared


def _unarmed_opportunity(game: Game, enemy: Creature, mover: Creature, act: Use) -> Prepared:
    if [targeting.creature_named(game, name) for name in act.targets] != [mover]:
        raise RefusalError("bad_target", f"Only {mover.name} provokes it.", f"{mover.name}.")
    return actions.prepare(
        game, enemy, act, paid=economy.payment(game, enemy, "reaction", act.name)
    )


def opportunity(game: Game, enemy: Creature, mover: Creature, passing: Square) -> Flow[None]:
    """`passing` is the square that the mover is leaving, which may be an ally's."""
    order = standing_order(enemy, OPPORTUNITY_ATTACK)
    able = stats.alert(enemy) and not enemy.reaction_used and mover.status == "up"
    if order == "never" or not able or not senses.sees(game, enemy, mover):
        return
    distance_ft = gap(enemy.at, enemy.squares, passing, mover.squares) * SQUARE_FT
    usable = [s for s in attacks.melee_in_hand(game, enemy) if distance_ft <= (s.reach_ft or 0)]

    def prepare(act: Act) -> Prepared:
        if isinstance(act, Use) and actions.named(game, enemy, act)[0].name in UNARMED_OPTIONS:
            return _unarmed_opportunity(game, enemy, mover, act)
        strike = strikes.find(game, enemy, act.weapon) if isinstance(act, Attack) else None
        reaches = strike and attacks.is_at_hand(strike) and distance_ft <= (strike.reach_ft or 0)
        if not isinstance(act, Attack) or strike is None or not reaches:
            reason = "An Opportunity Attack is one melee attack with what is in hand."
            raise RefusalError(
                "wrong_time", reason, f"{listed(s.name for s in usable)}, or no act."
            )
        if targeting.creature_named(game, act.target) is not mover:
            raise RefusalError("bad_target", f"Only {mover.name} provokes it.", f"{mover.name}.")
        targeting.require_targetable(Moment.of(game, enemy), mover, hostile=True)
        swing = Swing(strike, enemy, mover, True, distance_ft, opportunity=True)
        swing.knock_out = act.knock_out
        return attacks.prepare_swing(
            game, swing, economy.payment(game, enemy, "reaction", strike.name)
        )

    lister = offers.Offers(game, enemy, prepare=prepare)
    options = [option for strike in usable for option in lister.of_strike_on(strike, mover)]
    for name, (action, _) in game.kit(enemy).actions.items():
        options += lister.of_action(action) if name in UNARMED_OPTIONS else ()
    if not options:
        return
    if order == "always":
        prepared: Prepared | None = prepare(options[0].acts[0])
    else:
        question = f"{mover.name} is leaving {enemy.name}'s reach."
        prepared = yield from ask(enemy, question, options, prepare)
    if prepared:
        yield from prepared.run()
