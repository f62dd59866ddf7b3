"""The state of a game. Only `State.apply` changes it, and no value in it is changed in place."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, ClassVar, Literal

from tablewright.referee.protocol import Attitude, Outcome, Phase, Square
from tablewright.referee.rows import Change, PlainState

Side = Literal["party", "foes"]
Status = Literal["up", "dying", "stable", "dead", "fled", "surrendered", "gone"]
ABSENT = frozenset(("dead", "fled", "gone"))
NOW = "now"
OFFSTAGE = "offstage"  # A mark on one that has left the story, while an effect still names it.


class Entity:
    __slots__ = ()
    entity: ClassVar[str]

    @property
    def key(self) -> str:
        return NOW

    def plain(self) -> dict[str, Any]:
        names: tuple[str, ...] = self.__slots__
        return {name: getattr(self, name) for name in names}

    def created(self) -> Change:
        return self.entity, self.key, self.plain()

    def set(self, **fields: Any) -> Change:
        """Describes a change. It takes effect when an event that carries it is applied."""
        return self.entity, self.key, fields

    def removed(self) -> Change:
        return self.entity, self.key, None


@dataclass(slots=True, eq=False)
class Creature(Entity):
    entity = "creature"
    name: str
    side: Side
    seat: str
    kind: str
    hp: int
    max_hp: int
    at: Square  # The top left square of its space. One that died or fled was last here.
    squares: int = 1
    stat_block: str | None = None  # A monster has this, and a character has a build.
    build: dict[str, Any] | None = None
    form: str | None = None  # The stat block of a shape that it has taken.
    temp_hp: int = 0
    status: Status = "up"
    conditions: tuple[str, ...] = ()
    exhaustion: int = 0
    resources: dict[str, int] = field(default_factory=dict)  # What is left of each.
    death_saves: tuple[int, int] = (0, 0)  # Successes and failures.
    reaction_used: bool = False
    initiative: int | None = None
    summoner: str | None = None
    xp: int = 0
    coins_cp: int = 0
    orders: dict[str, str] = field(default_factory=dict)  # Standing orders, by reaction.
    marks: dict[str, Any] = field(default_factory=dict)  # What a rule must remember about it.

    @property
    def key(self) -> str:
        return self.name

    def set(self, **fields: Any) -> Change:
        return "creature", self.name, fields

    @property
    def present(self) -> bool:
        """It is alive and takes up its space."""
        return self.status not in ABSENT

    @property
    def bloodied(self) -> bool:
        return self.hp * 2 <= self.max_hp


@dataclass(slots=True, eq=False)
class Item(Entity):
    """A thing or a stack of them, in just one place: with a holder, on a square of the map, in a
    room, or with an NPC as its keeper.
    """

    entity = "item"
    id: str
    name: str
    holder: str | None
    at: Square | None = None
    quantity: int = 1
    equipped: bool = False  # In hand or worn.
    charges: int | None = None
    attuned: bool = False
    room: str | None = None
    keeper: str | None = None
    owner: str | None = None  # Who put it down, or had it confiscated.

    @property
    def key(self) -> str:
        return self.id


@dataclass(slots=True, eq=False)
class Effect(Entity):
    """Anything that lasts: a condition, a spell, a zone, or concentration itself."""

    entity = "effect"
    id: str
    name: str
    holder: str
    source: str
    parent: str | None = None  # It ends when this effect does.
    about: str | None = None  # The creature or item that it singles out.
    spell: str | None = None
    withheld: tuple[str, ...] = ()  # Conditions of its rule that the holder does not have.
    count: int = 0  # What its rule counts or must remember: duplicates, a Stealth total.
    at: Square | None = None  # Where its zone is, or points.
    ends_s: int | None = None
    ends_on: tuple[str, str, int] | None = None  # A creature, "start" or "end", the earliest turn.

    @property
    def key(self) -> str:
        return self.id


@dataclass(slots=True, eq=False)
class Snare(Entity):
    """One of the rulebook's traps, set on the map."""

    entity = "snare"
    id: str
    name: str
    at: Square  # Of its wire, plate, lid or lock.
    level: int
    origin: Square | None = None  # Where its cone comes from.
    found: bool = False
    armed: bool = True
    fired: int = 0

    @property
    def key(self) -> str:
        return self.id


@dataclass(slots=True, eq=False)
class Turn(Entity):
    """Whose turn it is, and what has been spent in it. With no actor, nobody is taking turns."""

    entity = "turn"
    actor: str | None = None
    number: int = 0
    moved_ft: int = 0
    dashes: int = 0
    safe_ft: int = 0  # Granted movement that provokes nothing, for the next move.
    run_up: tuple[Square, ...] = ()  # The squares last walked, since the latest act.
    actions: tuple[tuple[str, ...], ...] = ((),)  # Each lists the kinds it is for; none for any.
    bonus_used: bool = False
    attacks: tuple[str, ...] = ()  # Made in the Attack action that is under way.
    done: tuple[str, ...] = ()  # Marks of whatever can happen once in a turn.

    def set(self, **fields: Any) -> Change:
        return "turn", NOW, fields


@dataclass(slots=True, eq=False)
class Scene(Entity):
    entity = "scene"
    name: str = ""
    round: int = 0
    order: tuple[str, ...] = ()
    clock_s: int = 0
    swept_s: int = 0  # The clock up to which dawns and midnights have had their effects.
    next_id: int = 1
    outcome: Outcome | None = None


@dataclass(slots=True, eq=False)
class Progress(Entity):
    """Where a story stands."""

    entity = "story"
    chapter: int = 0
    adventure: str = ""
    phase: Phase = "creation"
    room: str = ""
    came_from: str | None = None
    talking_to: str | None = None
    treasure_cp: int = 0  # What the DM may still hand out.
    restarts: int = 0  # In the whole game.
    restarts_left: int = 0
    idle_turns: int = 0  # Spotlights since anything moved on.
    nudged: bool = False


class Keyed(Entity):
    """An entity that goes by its name."""

    __slots__ = ()
    name: str

    @property
    def key(self) -> str:
        return self.name


@dataclass(slots=True, eq=False)
class Place(Keyed):
    """A room of the adventure that is under way."""

    entity = "room"
    name: str
    visits: int = 0
    coins_cp: int = 0
    lurking: tuple[str, ...] = ()  # Encounters that something has set off here.


@dataclass(slots=True, eq=False)
class Tally(Keyed):
    """What has come of a task, a topic, a search, a hidden thing or an encounter."""

    entity = "tally"
    name: str
    tries: int = 0
    done: bool = False
    wounds: dict[str, int] = field(default_factory=dict)  # Of foes that the party ran from.


@dataclass(slots=True, eq=False)
class KnownNpc(Keyed):
    entity = "npc"
    name: str
    description: str
    traits: str
    voice: str
    attitude: Attitude
    chapter: int  # In which it was registered.
    room: str | None = None
    secrets: tuple[str, ...] = ()
    memory: tuple[str, ...] = ()  # Its latest dealings with the party. Events keep the rest.
    alive: bool = True
    met: bool = False
    minor: bool = False  # The DM brought it in.


@dataclass(slots=True, eq=False)
class KnownFact(Keyed):
    """A fact that has been established. Its name is its key in the story."""

    entity = "fact"
    name: str
    text: str
    how: str
    chapter: int
    step: int
    secret: bool = False  # It was one, until then.


@dataclass(slots=True, eq=False)
class GivenQuest(Keyed):
    entity = "quest"
    name: str
    text: str
    giver: str | None
    chapter: int
    stages: int
    stage: int = 0  # How many have been passed.
    status: Literal["active", "completed", "failed"] = "active"
    rewarded: bool = False


_ENTITIES: dict[str, type[Entity]] = {
    kind.entity: kind
    for kinds in (
        (Creature, Item, Effect, Snare, Turn, Scene),
        (Progress, Place, Tally, KnownNpc, KnownFact, GivenQuest),
    )
    for kind in kinds
}
# An entity, its key, the object that was there, and the fields that it had (None: it was absent).
Undo = tuple[str, str, Any, dict[str, Any] | None]


class State:
    def __init__(self) -> None:
        self._tables: dict[str, dict[str, Any]] = {entity: {} for entity in _ENTITIES}
        self.creatures: dict[str, Creature] = self._tables["creature"]
        self.items: dict[str, Item] = self._tables["item"]
        self.effects: dict[str, Effect] = self._tables["effect"]
        self.snares: dict[str, Snare] = self._tables["snare"]
        self.rooms: dict[str, Place] = self._tables["room"]
        self.tallies: dict[str, Tally] = self._tables["tally"]
        self.npcs: dict[str, KnownNpc] = self._tables["npc"]
        self.facts: dict[str, KnownFact] = self._tables["fact"]
        self.quests: dict[str, GivenQuest] = self._tables["quest"]

    def find(self, entity: str, key: str) -> Any:
        return self._tables[entity].get(key)

    def apply(self, changes: Iterable[Change], journal: list[Undo] | None = None) -> None:
        for entity, key, fields in changes:
            table = self._tables[entity]
            found = table.get(key)
            if journal is not None:
                before = found and {name: getattr(found, name) for name in fields or ()}
                journal.append((entity, key, found, before))
            if fields is None:
                del table[key]
            elif found is None:
                table[key] = _ENTITIES[entity](**fields)
            else:
                for name, value in fields.items():
                    setattr(found, name, value)

    def undo(self, journal: list[Undo]) -> None:
        for entity, key, found, before in reversed(journal):
            table = self._tables[entity]
            if before is None:
                del table[key]
                continue
            for name, value in before.items():
                setattr(found, name, value)
            if key not in table:
                table[key] = found
                self.put_in_order(entity)

    def put_in_order(self, entity: str) -> None:
        """Rules go through effects and items in the order of creation, which their ids keep."""
        table = self._tables[entity]
        ordered = sorted(table.items(), key=lambda row: int(row[0]))
        table.clear()
        table.update(ordered)

    def changes_back_to(self, earlier: PlainState) -> Iterator[Change]:
        now = self.plain()
        for entity in self._tables:
            was, is_now = earlier.get(entity, {}), now.get(entity, {})
            yield from ((entity, key, None) for key in is_now if key not in was)
            for key, fields in was.items():
                found = is_now.get(key)
                differing = {k: v for k, v in fields.items() if found is None or found[k] != v}
                if differing:
                    yield entity, key, differing

    def plain(self) -> PlainState:
        return {
            entity: {key: found.plain() for key, found in table.items()}
            for entity, table in self._tables.items()
            if table
        }
