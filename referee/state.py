"""The state of a game. Only `State.apply` changes it, and no value in it is changed in place."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, ClassVar, Literal

from tablewright.referee.protocol import Outcome, Square
from tablewright.referee.rows import Change, PlainState

Side = Literal["party", "foes"]
Status = Literal["up", "dying", "stable", "dead", "fled", "surrendered", "gone"]
NOW = "now"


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

    @property
    def present(self) -> bool:
        """It is alive and takes up its space."""
        return self.status not in ("dead", "fled", "gone")

    @property
    def bloodied(self) -> bool:
        return self.hp * 2 <= self.max_hp


@dataclass(slots=True, eq=False)
class Item(Entity):
    """A thing or a stack of them, with either a holder or a square."""

    entity = "item"
    id: str
    name: str
    holder: str | None
    at: Square | None = None
    quantity: int = 1
    equipped: bool = False  # In hand or worn.
    charges: int | None = None
    attuned: bool = False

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


_ENTITIES: dict[str, type[Entity]] = {
    kind.entity: kind for kind in (Creature, Item, Effect, Snare, Turn, Scene)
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
                # Rules go through effects and items in the order of creation, which their ids keep.
                restored = sorted([*table.items(), (key, found)], key=lambda row: int(row[0]))
                table.clear()
                table.update(restored)

    def plain(self) -> PlainState:
        return {
            entity: {key: found.plain() for key, found in table.items()}
            for entity, table in self._tables.items()
            if table
        }
