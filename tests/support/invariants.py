"""What must hold between any two steps of any game."""

from tablewright.referee.rows import fold, hash_state
from tablewright.referee.rules import economy, effects
from tablewright.referee.rules.spell_means import SLOT_SPENT

# Swarms, the swallowed and the like may be in another's space.
SHARING_HOOKS = {"enters_space", "yields_space", "takes_no_room"}


def check_invariants(game):
    taken = 0
    for creature in game.creatures.values():
        name = creature.name
        assert 0 <= creature.hp <= creature.max_hp and creature.temp_hp >= 0, name
        assert (creature.hp == 0) == (creature.status in ("dying", "stable", "dead")), name
        assert all(left >= 0 for left in creature.resources.values()), name
        if not creature.present:
            continue
        space = game.board.space(creature.at, creature.squares)
        assert space.bit_count() == creature.squares**2, f"{name} is off the map"
        shares = not SHARING_HOOKS.isdisjoint(game.kit(creature).modifiers)
        assert not space & ((0 if shares else taken) | ~game.board.floor), f"{name} has no room"
        taken |= 0 if shares else space
        assert set(creature.conditions) - {"exhaustion"} == game.kit(creature).conditions, name
        held = effects.named(game, creature, effects.CONCENTRATION)
        assert len(held) <= ("incapacitated" not in creature.conditions), name
    for item in game.items.values():
        places = (item.holder, item.at, item.room, item.keeper)
        assert sum(place is not None for place in places) == 1 and item.quantity > 0, item
        assert item.holder is None or item.holder in game.creatures, item
        assert item.charges is None or item.charges >= 0, item
    for effect in game.effects.values():
        assert effect.parent is None or effect.parent in game.effects, effect


def check_fold(game):
    """The events alone give the state."""
    folded = {}
    for event in game.events:
        fold(folded, event.changes)
    assert hash_state(folded) == hash_state(game.state.plain())


def check_economy(events):
    """From the events alone: in a turn, one slot a caster, one Bonus Action, and one Reaction."""
    slots, bonuses, reacted = [], [], set()
    for event in events:
        actor, cost = event.payload.get("actor"), event.payload.get("cost")
        if event.kind == "turn":
            slots, bonuses = [], []
            reacted.discard(actor)
        elif cost == "reaction":
            assert actor not in reacted, event
            reacted.add(actor)
        elif cost == "bonus":
            assert actor not in bonuses, event
            bonuses.append(actor)
        if event.kind == "mark" and event.payload.get("mark", "").startswith(SLOT_SPENT):
            assert event.payload["mark"] not in slots, event
            slots.append(event.payload["mark"])
        elif event.kind == "unmark":  # A countered spell keeps its slot.
            slots.remove(event.payload["mark"])


def check_slots(game):
    for creature in game.creatures.values():
        for name, left in creature.resources.items():
            makes_slots = {"Font of Magic", "Wild Resurgence"} & set(game.kit(creature).traits)
            # A borrowed shape lacks the species' traits, whose uses wait for the true one.
            dormant = creature.form and name not in game.kit(creature).resources
            if not dormant and not (makes_slots and name.startswith("slot")):
                assert left <= economy.maximum(game, creature, name), (creature.name, name)
