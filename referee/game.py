"""A game in progress: its state, its dice and the events that change it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar, TypeVarTuple

from tablewright.referee.characters.sheets import sheet_of
from tablewright.referee.dice import Dice
from tablewright.referee.grid.board import Board
from tablewright.referee.kit import Kit
from tablewright.referee.moment import Origin, Power
from tablewright.referee.rows import Change, Event
from tablewright.referee.rulebook import Rulebook
from tablewright.referee.schema.entries import Gear
from tablewright.referee.schema.rule import Lasting, Zone
from tablewright.referee.schema.terms import Light
from tablewright.referee.sheet import Sheet
from tablewright.referee.state import NOW, Creature, Item, Scene, State, Turn, Undo

_Result = TypeVar("_Result")
_Arguments = TypeVarTuple("_Arguments")


def remembered(
    work_out: Callable[[Game, *_Arguments], _Result],
) -> Callable[[Game, *_Arguments], _Result]:
    """Keeps a result until the next event. A menu asks the same things for every option."""

    def recall(game: Game, *arguments: *_Arguments) -> _Result:
        key = work_out, arguments
        memory = game.memory
        if key not in memory:
            memory[key] = work_out(game, *arguments)
        result: _Result = memory[key]
        return result

    return recall


class Game:
    def __init__(
        self, rulebook: Rulebook, board: Board, dice: Dice, scene: str, light: Light = "bright"
    ) -> None:
        self.rulebook = rulebook
        self.board = board
        self.dice = dice
        self.light = light
        self.state = State()
        self.creatures = self.state.creatures
        self.items = self.state.items
        self.effects = self.state.effects
        # An effect's rules are content, not state. A replay rebuilds this beside the effects.
        self.effect_rules: dict[str, tuple[Lasting, Power]] = {}
        self.events: list[Event] = []
        self.step = 0
        self.restarts = 0  # A part of every die's key, so that a second try meets other luck.
        self.rehearsing = False
        self.chain_depth = self.chain_links = 0  # Of the rules that are setting each other off.
        self.listing = False  # A menu is being drawn up, so nobody will read a refusal's hint.
        self.memory: dict[object, Any] = {}
        self._journal: list[Undo] | None = None
        self._kits: dict[str, Kit] = {}
        self._sheets: dict[str, Sheet] = {}
        self._zones: list[tuple[Zone, Origin, Creature]] | None = None
        self.emit("scene", {"name": scene}, Scene(scene).created(), Turn().created())
        self.scene: Scene = self.state.find("scene", NOW)
        self.turn: Turn = self.state.find("turn", NOW)

    def emit(self, kind: str, payload: dict[str, Any], *changes: Change) -> None:
        """The only way in which state changes."""
        for change in changes:
            self._forget_what_depends_on(*change)
        self.state.apply(changes, self._journal)
        self.memory = {}
        if not self.rehearsing:
            self.events.append(Event(len(self.events) + 1, self.step, kind, payload, changes))

    def _forget_what_depends_on(self, entity: str, key: str, fields: dict[str, Any] | None) -> None:
        if entity in ("effect", "item"):
            if existing := self.state.find(entity, key):
                self._kits.pop(existing.holder, None)
            self._kits.pop((fields or {}).get("holder", ""), None)
            self._zones = None
        elif entity == "creature" and (fields is None or "form" in fields or "build" in fields):
            self._kits.pop(key, None)
            self._sheets.pop(key, None)
            self._zones = None

    @contextmanager
    def rehearsal(self) -> Iterator[None]:
        """Tries acts out. No dice are rolled and no rule is triggered, and all of it is undone."""
        before = self.rehearsing, self._journal, self._kits, self._sheets, self._zones
        memory = self.memory
        journal: list[Undo] = []
        self.rehearsing, self._journal = True, journal
        self._kits, self._sheets = dict(self._kits), dict(self._sheets)
        try:
            yield
        finally:
            self.state.undo(journal)
            self.memory = memory
            self.rehearsing, self._journal, self._kits, self._sheets, self._zones = before

    def has_rehearsed(self, mark: str) -> bool:
        """Whether the turn got this mark in the rehearsal that is under way."""
        earlier = (before for entity, _, _, before in self._journal or () if entity == "turn")
        first = next((before["done"] for before in earlier if before and "done" in before), None)
        return first is not None and self.turn.done.count(mark) > first.count(mark)

    def new_id(self) -> tuple[str, Change]:
        """An id for an item or effect, and the change that uses it up."""
        return str(self.scene.next_id), self.scene.set(next_id=self.scene.next_id + 1)

    def sheet(self, creature: Creature) -> Sheet:
        if creature.name not in self._sheets:
            self._sheets[creature.name] = sheet_of(creature, self.rulebook)
        return self._sheets[creature.name]

    def kit(self, creature: Creature) -> Kit:
        kit = self._kits.get(creature.name)
        if kit is None:
            kit = self._kits[creature.name] = Kit(self, creature)
        return kit

    def gear(self, item: Item) -> Gear:
        return self.rulebook.items[item.name]

    @property
    def zones(self) -> list[tuple[Zone, Origin, Creature]]:
        """Each zone, with where it comes from and who holds it."""
        if self._zones is None:
            self._zones = [
                (zone, origin, creature)
                for creature in self.creatures.values()
                for zone, origin in self.kit(creature).zones
            ]
        return self._zones

    def present(self) -> list[Creature]:
        """The living on the map, in initiative order once there is one."""
        names = self.scene.order or self.creatures
        return [creature for name in names if (creature := self.creatures[name]).present]

    def enemies(self, creature: Creature) -> list[Creature]:
        return [other for other in self.present() if other.side != creature.side]

    def allies(self, creature: Creature) -> list[Creature]:
        return [one for one in self.present() if one.side == creature.side and one is not creature]
