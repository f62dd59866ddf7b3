"""An encounter: mustering its foes within the guardrails, the fight, and what is left after it."""

from __future__ import annotations

from itertools import count
from typing import NamedTuple

from tablewright.referee.characters import advancement
from tablewright.referee.moment import Flow, Moment
from tablewright.referee.protocol import DM_SEAT, Outcome, Square
from tablewright.referee.refusal import listed, spelling
from tablewright.referee.rules import fight, harm, movement, roster
from tablewright.referee.schema.entries import Monster
from tablewright.referee.state import Creature
from tablewright.referee.story import (
    consequences,
    departures,
    guardrails,
    people,
    rooms,
    rulings,
    things,
)
from tablewright.referee.story.schema import Band, Encounter
from tablewright.referee.story.tale import Tale
from tablewright.referee.world import clock

IMPROVISED = "An improvised fight"
APART_SQUARES = 7


class Recruit(NamedTuple):
    name: str
    monster: Monster
    band: Band
    at: Square | None


def key_of(name: str) -> str:
    return f"fight: {name}"


def due(tale: Tale) -> str | None:
    encounters = tale.adventure.encounters
    listed_here = (name for name in tale.room.encounters if tale.holds(encounters[name]))
    waiting = (*tale.place.lurking, *listed_here)
    return next((name for name in waiting if not tale.tally(key_of(name)).done), None)


def _muster(tale: Tale, encounter: Encounter, wounds: dict[str, int]) -> list[Recruit]:
    rulebook, npcs = tale.game.rulebook, tale.state.npcs
    places = [
        (band, place)
        for band in encounter.monsters
        for place in range(band.count)
        if tale.holds(band) and not (band.npc and not place and not npcs[band.npc].alive)
    ]
    monsters = [rulebook.monsters[band.stat_block] for band, _ in places]
    kinds = [
        band.npc if band.npc and not place else band.name or monster.name
        for (band, place), monster in zip(places, monsters, strict=True)
    ]
    recruits, changes = [], []
    for index, fit in enumerate(guardrails.fitted(tale.levels, monsters, rulebook)):
        (band, place), kind = places[index], kinds[index]
        name = f"{kind} {kinds[: index + 1].count(kind)}" if kinds.count(kind) > 1 else kind
        if wounds.get(name) == 0:
            continue
        if fit is not monsters[index]:
            changes.append(f"{name} {f'fights as a {fit.name}' if fit else 'is left out'}")
        if fit:
            recruits.append(Recruit(name, fit, band, band.at[place] if band.at[place:] else None))
    if changes:
        tale.tell("guardrail", f"To suit the party's strength, {listed(changes, 'and')}.")
    if recruits and all(one.band.arrives > 1 for one in recruits):
        return [one._replace(band=one.band.model_copy(update={"arrives": 1})) for one in recruits]
    return recruits


def _deploy(tale: Tale, recruit: Recruit, index: int, hp: int | None) -> Creature | None:
    game, layout, (x, y) = tale.game, tale.layout, tale.entry
    across = x + APART_SQUARES if 2 * x < layout.width else x - APART_SQUARES
    near = recruit.at or (across + index % 2, y + (index + 1) // 2 * (2 if index % 2 else -2))
    squares = roster.squares_of(recruit.monster.size)
    at = movement.nearest_free(game, Creature("", "foes", DM_SEAT, "", 0, 0, near, squares), near)
    if at is None:
        game.emit("unsupported", {"actor": recruit.name, "rules": ["arriving on a full map"]})
        return None
    taken = {spelling(name) for name in game.creatures}
    names = (recruit.name if number == 1 else f"{recruit.name} ({number})" for number in count(1))
    name = next(name for name in names if spelling(name) not in taken)
    foe = roster.add_monster(game, name, recruit.monster.name, at)
    npc = tale.state.npcs.get(recruit.name)
    tale.personas[name] = recruit.band.persona or (f"{npc.traits} {npc.voice}" if npc else "")
    if hp and hp < foe.hp:
        game.emit("worn", {"actor": name}, foe.set(hp=hp))
    return foe


def play(tale: Tale, name: str, encounter: Encounter) -> Flow[None]:
    game, key = tale.game, key_of(name)
    tally = tale.tally(key)
    wounds, is_first = tally.wounds, not tally.tries or name == IMPROVISED
    recruits = _muster(tale, encounter, wounds)
    tale.begin_try(key)
    if not recruits:
        yield from _win(tale, name, encounter)
        return
    foes: dict[str, Creature] = {}

    def arrivals(round_number: int) -> list[Creature]:
        for index, one in enumerate(recruits):
            is_due = one.band.arrives == round_number
            if is_due and (foe := _deploy(tale, one, index, wounds.get(one.name))):
                foes[one.name] = foe
        return [foes[o.name] for o in recruits if o.band.arrives == round_number and o.name in foes]

    def reinforce() -> Flow[None]:
        if game.scene.round > 1 and (late := arrivals(game.scene.round)):
            tale.tell("story", f"Joining the fight: {listed((one.name for one in late), 'and')}.")
            yield from roster.roll_initiative(game, late)

    def after_turn(closing: bool) -> Flow[None]:
        yield from rulings.rule_on_what_was_left(tale)
        yield from tale.chronicle.narrate_if_due(closing)

    things.arm(tale)
    first = [one.name for one in arrivals(1)]
    text = f"{encounter.text if is_first else ''} A fight begins with {listed(first, 'and')}."
    tale.tell("fight", text.strip(), name=name, foes=first)
    yield from tale.chronicle.narrate(tale.to_narrate or "Narrate how the fight begins.")
    tale.to_narrate = None
    tale.set_phase("combat")
    owners = {item.id: item.holder for item in game.items.values() if item.holder}
    scene = f"{tale.progress.chapter} {key} {tale.tally(key).tries}"
    game.emit("mark", {"mark": "fight"}, game.scene.set(name=scene, round=0))
    side = encounter.surprised if is_first and tale.knows(encounter.surprised_if) else None
    surprised = frozenset(one.name for one in game.present() if one.side == side)
    tale.ruled_up_to = len(game.events)
    yield from roster.roll_initiative(game, game.present(), surprised)
    outcome = yield from fight.play(game, reinforce, after_turn)
    yield from _conclude(tale, name, encounter, outcome, foes, owners)


_RESULTS = {
    "victory": "The party wins the fight.",
    "defeat": "The party is beaten.",
    "retreat": "The party flees.",
    "stalled": "Neither side can win, and the party withdraws.",
}


def _conclude(
    tale: Tale,
    name: str,
    encounter: Encounter,
    outcome: Outcome,
    foes: dict[str, Creature],
    owners: dict[str, str],
) -> Flow[None]:
    game, key = tale.game, key_of(name)
    is_spared = outcome == "defeat" and encounter.defeat is not None and bool(tale.living)
    tale.tell("fight_over", _RESULTS[outcome], name=name, outcome=outcome)
    wounds = {n: foe.hp if fight.is_fighting(game, foe) else 0 for n, foe in foes.items()}
    if name != IMPROVISED:
        tale.note(key, wounds=tale.tally(key).wounds | wounds, done=is_spared)
    if outcome in ("defeat", "retreat") and not is_spared:
        yield from _lose_the_fallen(tale)
    _rally(tale)
    advancement.award_for_foes(game, tale.living)
    for planned, foe in foes.items():
        if npc := tale.state.npcs.get(planned):
            people.remember(tale, npc, f"Fought the party. {_RESULTS[outcome]}")
            if foe.status == "dead":
                people.bury(tale, npc)
    yield from departures.dismiss(tale, [c for c in game.creatures.values() if c.side == "foes"])
    tale.set_phase()
    if outcome != "retreat":
        _recover_gear(tale, owners)
    game.emit("mark", {"mark": "regroup"}, *rooms.gather(tale))
    if outcome == "victory":
        yield from _win(tale, name, encounter)
    elif is_spared and encounter.defeat:
        tale.to_narrate = "Narrate what becomes of the beaten party."
        for one in [one for one in tale.living if not one.hp]:
            yield from harm.heal(Moment.of(game, one, "mercy"), one, 1)
        yield from consequences.follow(tale, encounter.defeat, None, f"{key} (lost)", "fight")
    elif tale.living:
        tale.bound_for = tale.progress.came_from
        tale.verdict = None if tale.bound_for else "retreat"


def _lose_the_fallen(tale: Tale) -> Flow[None]:
    """Whoever is left at the foes' mercy is killed if helpless, and otherwise led away."""
    for one in tale.living:
        if one.status == "surrendered":
            text = f"{one.name} is led away, and is not seen again."
            tale.tell("vanish", text, one.set(status="gone"), actor=one.name)
        else:
            yield from harm.die(Moment.of(tale.game, one), one)


def _rally(tale: Tale) -> None:
    game = tale.game
    party = [one for one in game.creatures.values() if one.side == "party"]
    back = [one.set(status="up") for one in party if one.status in ("fled", "surrendered")]
    unordered = [one.set(initiative=None) for one in party]
    game.emit("mark", {"mark": "rally"}, *back, *unordered, game.scene.set(round=0, order=()))
    clock.end_turns(game)


def _recover_gear(tale: Tale, owners: dict[str, str]) -> None:
    living = {one.name: one for one in tale.living}
    for item in list(tale.game.items.values()):
        if item.holder is None and not item.keeper and owners.get(item.id) in living:
            things.put_in_hands(tale.game, item, living[owners[item.id]])


def _win(tale: Tale, name: str, encounter: Encounter) -> Flow[None]:
    if name == IMPROVISED:
        return
    tale.note(key_of(name), done=True)
    tale.moved_on()
    if encounter.victory.text:
        tale.to_narrate = "Narrate what follows the fight."
    yield from consequences.follow(
        tale, encounter.victory, None, key_of(name), "fight", left_lying=True
    )
