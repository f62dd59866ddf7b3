"""Follows a table's events, and sets any narration beside what was so when it was told."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import orjson

from tablewright.referee.protocol import Being, CallCheck, Case, Deed, DoorState, Setting
from tablewright.referee.protocol.cases import MAX_LISTED, MAX_NARRATION_CHARS
from tablewright.referee.refusal import spelling
from tablewright.referee.rows import Event, PlainState, fold
from tablewright.referee.rulebook import SRD
from tablewright.referee.scenario import Scenario
from tablewright.referee.state import ABSENT, NOW, OFFSTAGE
from tablewright.referee.story.schema import Adventure, Campaign, Playable
from tablewright.referee.truth.deeds import deeds_in
from tablewright.referee.views.lines import SAID, tell

Plain = dict[str, Any]
_STATUS = {"dying": "down", "stable": "down", "gone": "fled", "surrendered": "up"}
_WORD = re.compile(r"[^\W\d_]+")


class Way(NamedTuple):
    to: str
    door: str
    state: DoorState


class Witness:
    def __init__(self, played: Playable) -> None:
        self.state: PlainState = {}
        self.adventure: Adventure | None = None
        self.personas = {one.name: one.persona for one in played.party}
        self.backstories = {one.name: one.backstory for one in played.party if one.backstory}
        if isinstance(played, Scenario):
            self.personas |= {one.name: one.persona for one in played.monsters}
        self._played = played
        self._fought = ""
        self._beat: list[Event] = []
        self._narrated: tuple[int, int] | None = None  # A step, and how much of the beat it told.
        self._departed: dict[str, Plain] = {}  # Those that have left the game in this room.
        self._words: set[str] = set()
        self._learn(played.model_dump(exclude_unset=True))

    def see(self, event: Event) -> None:
        self._close_beat_before(event.step)
        payload = event.payload
        if event.kind == "leave" or (event.kind == "mark" and payload.get("mark") == OFFSTAGE):
            # As they last were on stage: even a foe who has won is "gone" once it is dismissed.
            leaving = {key for entity, key, _ in event.changes if entity == "creature"}
            self._departed |= {c["name"]: dict(c) for c in self.on_stage() if c["name"] in leaving}
        fold(self.state, event.changes)
        if event.kind == "narration":
            if not payload.get("correction"):
                self._narrated = event.step, len(self._beat)
            return
        self._beat.append(event)
        if event.kind in ("room", "restart"):
            self._departed = {}
        elif event.kind == "chapter":
            self._begin(payload)
        elif event.kind == "fight":
            self._fought = payload["name"]
        elif event.kind == "created":
            self.personas[payload["actor"]] = payload["persona"]
            self.backstories[payload["actor"]] = payload["backstory"]
        if event.kind in ("world", "join", "npc", "item", "created", "chapter"):
            self._learn([payload, event.changes])

    def rows(self, entity: str) -> dict[str, Plain]:
        return self.state.get(entity, {})

    @property
    def room(self) -> str:
        return str(self.rows("story").get(NOW, {}).get("room", ""))

    @property
    def phase(self) -> str:
        return str(self.rows("story").get(NOW, {}).get("phase", "combat"))

    def on_stage(self) -> list[Plain]:
        return [one for one in self.rows("creature").values() if OFFSTAGE not in one["marks"]]

    def persona_of(self, name: str) -> str:
        """A monster of a story has that of its band in the latest fight."""
        fight = self.adventure.encounters.get(self._fought) if self.adventure else None
        kind = re.sub(r"( \d+)?( \(\d+\))?$", "", name)
        bands = fight.monsters if fight else ()
        own = (one.persona for one in bands if (one.npc or one.name or one.stat_block) == kind)
        return self.personas.get(name) or next(own, "")

    def ways(self, room: str) -> list[Way]:
        """As `rooms.ways`, which needs a game in play."""
        adventure, facts = self.adventure, self.rows("fact")
        if adventure is None or room not in adventure.rooms:
            return []
        found: dict[str, Way] = {}
        for to, door in adventure.doors_of(room):
            is_open = door.holds(facts) and adventure.rooms[to].holds(facts)
            state: DoorState = "open" if is_open else "closed"
            if door.key and not self._is_held(door.key):
                state = "locked"
            is_seen = door.holds(facts) or not door.secret
            if is_seen and (to not in found or found[to].state != "open"):
                found[to] = Way(to, door.name or "", state)
        return list(found.values())

    def case(self, step: int, narration: str, pending: Sequence[CallCheck] = ()) -> Case:
        """`pending` are the checks that the same beat calls for."""
        self._close_beat_before(step)
        words = {word.casefold() for word in _WORD.findall(narration)}
        deeds = deeds_in(self._beat)[-MAX_LISTED + len(pending) + 1 :]
        deeds += (Deed(kind="roll_requested", actor=one.who, skill=one.check) for one in pending)
        # A way that can be passed may be told of as shut or as open.
        barred = (way for way in self.ways(self.room) if way.door and way.state != "open")
        elsewhere = [name for name in self.rows("room") if name != self.room]
        rooms = self.adventure.rooms if self.adventure else {}
        return Case(
            creatures=list(self._beings(words))[:MAX_LISTED],
            facts=Setting(
                room=self.room,
                doors={way.door: way.state for way in barred},
                backstory={
                    name: self.backstories[name]
                    for name in self.rows("creature")
                    if self.backstories.get(name)
                },
                secrets=list(self._secrets())[:MAX_LISTED],
                known=[text for text in dict.fromkeys(self._known()) if text][:MAX_LISTED],
                names=sorted(word for word in words & self._words if len(word) < 100)[:MAX_LISTED],
                elsewhere=elsewhere,
                scenery={name: rooms[name].description for name in elsewhere if name in rooms},
            ),
            events=deeds,
            narration=narration[:MAX_NARRATION_CHARS],
        )

    def _close_beat_before(self, step: int) -> None:
        """Every passage of one step may tell of the same events."""
        if self._narrated and self._narrated[0] < step:
            self._beat, self._narrated = self._beat[self._narrated[1] :], None

    def _begin(self, chapter: Plain) -> None:
        if chapter.get("adventure"):
            self.adventure = Adventure.model_validate(chapter["adventure"])
        elif isinstance(self._played, Campaign):
            self.adventure = self._played.adventures[chapter["number"] - 1]
        elif isinstance(self._played, Adventure):
            self.adventure = self._played

    def _learn(self, data: object) -> None:
        text = orjson.dumps(data, default=str, option=orjson.OPT_NON_STR_KEYS).decode()
        self._words.update(_WORD.findall(text.replace("\\n", " ").casefold()))

    def _is_held(self, name: str) -> bool:
        """As `things.held`: by a character who is alive."""
        living = {c["name"] for c in self.on_stage() if c["build"] and c["status"] not in ABSENT}
        return any(
            one["holder"] in living and spelling(one["name"]) == spelling(name)
            for one in self.rows("item").values()
        )

    def _npcs_here(self) -> list[Plain]:
        """With any that the beat deals with, who may have left as it answered."""
        dealt_with = {event.payload.get("npc") for event in self._beat}
        written = self.adventure.npcs if self.adventure else ()
        names = dict.fromkeys([*written, *self._brought_in(), *filter(None, dealt_with)])
        npcs = filter(None, map(self.rows("npc").get, names))
        return [one for one in npcs if one["room"] == self.room or one["name"] in dealt_with]

    def _brought_in(self) -> Iterator[str]:
        chapter = self.rows("story").get(NOW, {}).get("chapter")
        for name, one in reversed(self.rows("npc").items()):
            if one["chapter"] != chapter:
                return
            yield name

    def _beings(self, words: set[str]) -> Iterator[Being]:
        held: dict[str, list[str]] = {}
        for item in self.rows("item").values():
            held.setdefault(item["holder"] or item["keeper"], []).append(item["name"])
        creatures = self._departed | {one["name"]: one for one in self.on_stage()}
        for name, one in sorted(creatures.items(), key=lambda pair: pair[1]["side"] != "party"):
            status: Any = _STATUS.get(one["status"], one["status"])
            yield Being(
                name=name,
                aka=[kind.lower() for kind in (one["kind"], one["form"]) if kind],
                hp=one["hp"],
                max_hp=one["max_hp"],
                status="down" if status == "up" and "unconscious" in one["conditions"] else status,
                level=one["build"].get("level", 1) if one["build"] else None,
                items=list(dict.fromkeys([*held.get(name, ()), *self._arms_of(one["kind"])])),
                conditions=list(one["conditions"]),
                player=bool(one["build"]),
            )
        for one in self._npcs_here():
            if one["name"] not in creatures and one["alive"]:
                yield Being(name=one["name"], items=held.get(one["name"], []))
        for name, one in self.rows("npc").items():
            if not (one["alive"] or name in creatures) and _words_in(name) <= words:
                yield Being(name=name, status="dead")

    def _arms_of(self, kind: str | None) -> list[str]:
        """What a stat block carries or strikes with is no item in the state."""
        if not kind:
            return []
        brewed = (one.homebrew.monsters.get(kind) for one in (self.adventure, self._played) if one)
        block = next(filter(None, brewed), None) or SRD.monsters.get(kind)
        return [*block.gear, *(one.name for one in block.attacks)] if block else []

    def _secrets(self) -> Iterator[str]:
        known = self.rows("fact")
        for key, fact in self.adventure.facts.items() if self.adventure else ():
            if fact.secret and key not in known:
                yield fact.text
        for npc in self._npcs_here():
            yield from (f"{npc['name']}: {secret}" for secret in npc["secrets"])

    def _known(self) -> Iterable[str]:
        played, adventure = self._played, self.adventure
        yield played.scene if isinstance(played, Scenario) else played.premise
        lines = (tell(event) for event in self._beat if event.kind not in SAID)
        yield from (line.plain for line in lines if line)
        yield from (one["name"] for one in self.rows("item").values() if one["holder"] is None)
        for npc in self._npcs_here():
            yield f"{npc['name']}: {npc['description']} {npc['traits']}"
        if adventure is None:
            return
        yield adventure.premise
        if room := adventure.rooms.get(self.room):
            yield room.description
            yield from (task.description for task in room.tasks.values())
            yield from (f"{way.door} {way.to}" for way in self.ways(self.room))
        facts = self.rows("fact")
        yield from (fact.text for key, fact in adventure.facts.items() if key in facts)
        yield from (entry.text for entry in adventure.lore.values() if entry.holds(facts))
        given = self.rows("quest")
        yield from (f"{key}: {one.text}" for key, one in adventure.quests.items() if key in given)


def _words_in(name: str) -> set[str]:
    return set(_WORD.findall(name.casefold()))
