"""A beat's events in the plain form that a checker reads."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from tablewright.referee.protocol import Deed
from tablewright.referee.rows import Event
from tablewright.referee.views.lines import tell

_Fields = dict[str, Any]
_TOLD_AS_THEY_ARE = (
    *("room", "found", "fact", "quest", "story", "attempt", "loot", "hand_over", "confiscate"),
    *("fight", "fight_over", "ending", "rest", "effect", "displaced", "summon", "trap", "coins"),
    "surrendered",
)
_DECLARED = ("improvise", "try", "talk", "search", "motion", "decision")


def deeds_in(beat: Iterable[Event]) -> list[Deed]:
    found: list[_Fields] = []
    for event in beat:
        if event.kind == "damage" and _add_to_its_attack(event.payload, found):
            continue
        if line := tell(event):
            found += ({"text": line.plain} | one for one in _fields(event.kind, event.payload))
    return [Deed(**fields) for fields in found]


def _add_to_its_attack(damage: _Fields, found: list[_Fields]) -> bool:
    last = found[-1] if found else {}
    whose = last.get("kind"), last.get("hit"), last.get("actor"), last.get("target")
    if whose != ("attack", True, damage["actor"], damage["target"]):
        return False
    last["damage"] += damage["amount"]
    return True


def _fields(kind: str, p: _Fields) -> Iterator[_Fields]:
    who = {"actor": p.get("actor")}
    if kind == "attack":
        yield who | {"kind": kind, "damage": 0} | {k: p[k] for k in ("target", "weapon", "hit")}
    elif kind == "damage":
        yield who | {"kind": kind, "target": p["target"], "damage": p["amount"], "source": p["by"]}
    elif kind == "heal":
        yield who | {"kind": kind, "target": p["target"], "amount": p["amount"], "source": p["by"]}
    elif kind == "cast":
        yield who | {"kind": kind, "spell": p["spell"], "target": next(iter(p["targets"]), None)}
    elif kind in ("check", "save"):
        rolled = {"total": p["total"], "dc": p["dc"], "skill": p.get("what") or p.get("ability")}
        yield who | rolled | {"kind": kind, "success": None if p["dc"] is None else p["passed"]}
    elif kind in ("use", "used_up", "wield"):
        yield who | {"kind": "use", "item": p["name"]}
    elif kind in ("death", "downed"):
        yield {"kind": "death" if kind == "death" else "down", "target": p["actor"]}
    elif kind in ("move", "level"):
        yield who | {"kind": kind}
    elif kind in ("fled", "vanish") and who["actor"]:
        yield who | {"kind": "flee"}
    elif kind == "loot" and who["actor"] and p["names"]:
        yield from (who | {"kind": "take", "item": name} for name in p["names"])
    elif kind == "speech":
        yield who | {"kind": kind, "text": p["text"]}
    elif kind in _DECLARED and who["actor"]:
        yield who | {"kind": "speech"}
    elif kind in (*_TOLD_AS_THEY_ARE, *_DECLARED):
        yield who | {"kind": "other", "source": kind}
