"""Events in words. An event with no teller here is bookkeeping, and is not told."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from tablewright.referee.protocol import Line
from tablewright.referee.refusal import listed, square_text
from tablewright.referee.rows import Event
from tablewright.referee.schema.terms import ABILITY_NAMES

SAID = ("speech", "narration", "challenge", "improvise", "summary")  # No evidence of anything.
_RESTS = ("Short Rest", "Long Rest")
_PACES = ("Slow Pace", "Normal Pace", "Fast Pace")  # A journey's own line gives its pace.
Payload = dict[str, Any]
# A sentence with no full stop, alone or with the figures that go in brackets after it.
Words = str | tuple[str, str] | None


def _roll(p: Payload) -> str:
    if not p["d20s"]:
        return "no roll"
    dice = f"d20 {p['d20']}"
    if p["edge"]:
        dice += f" with {'Advantage' if p['edge'] > 0 else 'Disadvantage'}"
    extras = "".join(f" {added:+} {name}" for name, added in p["extras"])
    return f"{dice} {p['bonus']:+}{extras} = {p['total']}"


def _hit_points(amount: int) -> str:
    return f"{amount} Hit Point{'s' * (amount != 1)}"


def _initiative(p: Payload) -> Words:
    whom = f" for {listed(p['group'], 'and')}" if len(p["group"]) > 1 else ""
    return f"{p['actor']} rolls Initiative{whom}", _roll(p)


def _attack(p: Payload) -> Words:
    verb = "critically hits" if p["critical"] else "hits" if p["hit"] else "misses"
    words = f"{p['actor']} {verb} {p['target']} with {p['weapon']}"
    words += " as an Opportunity Attack" if p["opportunity"] else ""
    return words, f"{_roll(p)} against AC {p['ac']}{' with cover' if p['cover'] else ''}"


def _damage(p: Payload) -> Words:
    taken = [f"{amount} {kind}" for kind, amount in p["types"].items() if amount]
    rolled = " + ".join(f"{part['roll']} = {part['amount']}" for part in p["rolled"])
    return f"{p['target']} takes {listed(taken, 'and') if taken else 'no'} damage", rolled


def _save(p: Payload) -> Words:
    figures = f"{_roll(p)} against DC {p['dc']}"
    verb = "makes" if p["passed"] else "fails"
    if p["ability"] is None:
        return f"{p['actor']} {verb} a death save", figures
    return (
        f"{p['actor']} {verb} a {ABILITY_NAMES[p['ability']]} save against {p['against']}",
        figures,
    )


def _check(p: Payload) -> Words:
    what = ABILITY_NAMES.get(p["what"], p["what"].title())
    if p["dc"] is None:
        return f"{p['actor']} tries {what}", _roll(p)
    verb = "succeeds" if p["passed"] else "fails"
    return f"{p['actor']} {verb} at {what}", f"{_roll(p)} against DC {p['dc']}"


def _aim(p: Payload) -> str:
    words = f" ({p['choice']})" if p["choice"] else ""
    others = ["themself" if name == p["actor"] else name for name in p["targets"]]
    if others and others != ["themself"]:
        return f"{words} on {listed(others, 'and')}"
    return words + (f" at {square_text(p['at'])}" if p["at"] else "")


def _cast(p: Payload) -> Words:
    words = f"{p['actor']} casts {p['spell']}{_aim(p)}"
    figures = [f"level {p['level']} slot"] * p["slot"] + list(p["using"])
    return (words, ", ".join(figures)) if figures else words


def _use(p: Payload) -> Words:
    if p["name"] == "Stand Up":
        return f"{p['actor']} stands up"
    return f"{p['actor']} uses {p['name']}{_aim(p)}"


def _effect(p: Payload) -> Words:
    if p["quiet"] or p["at"] or p["name"] in (*_RESTS, *_PACES):
        return None
    if p["name"] == "Asleep":
        return f"{p['actor']} falls asleep"
    if p["name"] in ("Hidden", "Knocked Out"):
        return f"{p['actor']} is {p['name'].lower()}"
    if p["conditions"]:
        return f"{p['actor']} is {listed(p['conditions'], 'and')}"
    return f"{p['actor']} is under the effect of {p['name']}"


def _effect_end(p: Payload) -> Words:
    if p["quiet"] or p["name"] in ("Prone", *_PACES):
        return None
    if p["name"] == "Hidden":
        return f"{p['actor']} is no longer hidden"
    if p["name"] == "Asleep":
        return f"{p['actor']} wakes"
    if p["name"] in _RESTS:
        return f"{p['actor']} stops resting"
    if p["at"]:
        return f"{p['actor']}'s {p['name']} ends"
    return f"{p['name']} ends on {p['actor']}"


def _wield(p: Payload) -> Words:
    stowed = f"stows the {listed(p['stowed'], 'and')} and " if p["stowed"] else ""
    return f"{p['actor']} {stowed}{'picks up' if p['picked_up'] else 'draws'} the {p['name']}"


def _cut_short(p: Payload) -> Words:
    what = "Left out of" if p["extra"] else "Stopped short in"
    return f"{what} {p['actor']}'s plan: {p['reason'].removesuffix('.')}"


_TELLERS: dict[str, Callable[[Payload], Words]] = {
    "initiative": _initiative,
    "round": lambda p: f"Round {p['round']} begins",
    "move": lambda p: (f"{p['actor']} moves {p['feet']} ft", f"to {square_text(p['path'][-1])}"),
    "displaced": lambda p: (f"{p['actor']} is {p['how']}", f"to {square_text(p['to'])}"),
    "attack": _attack,
    "damage": _damage,
    "heal": lambda p: (f"{p['target']} regains {_hit_points(p['amount'])}", p["roll"] or p["by"]),
    "temp_hp": lambda p: f"{p['actor']} has {p['amount']} Temporary Hit Points",
    "save": _save,
    "check": _check,
    "cast": _cast,
    "use": _use,
    "effect": _effect,
    "effect_end": _effect_end,
    "immune": lambda p: f"{p['actor']} cannot be {listed(p['conditions'])}",
    "wield": _wield,
    "drop": lambda p: f"{p['actor']} drops the {listed(p['names'], 'and')}",
    "downed": lambda p: f"{p['actor']} falls unconscious",
    "stable": lambda p: f"{p['actor']} is stable",
    "death": lambda p: f"{p['actor']} dies",
    "exhaustion": lambda p: f"{p['actor']} is at Exhaustion level {p['level']}",
    "recharge": lambda p: (
        (f"{p['actor']}'s {p['name']} recharges", f"d6 {p['d6']}") if p["back"] else None
    ),
    "adjudicated": lambda p: f"What {p['spell']} does is for the DM to rule",
    "cut_short": _cut_short,
    "unsupported": lambda p: f"Not implemented for {p['actor']}: {'; '.join(p['rules'])}",
}


def _with_figures(words: str, figures: str) -> str:
    return f"{words} {figures}." if figures.startswith("to (") else f"{words} ({figures})."


def tell(event: Event) -> Line | None:
    """Any other event is told if its payload has a `text`, which is a whole sentence."""
    kind, payload = event.kind, event.payload
    if kind == "speech":
        text = plain = f'{payload["actor"]} says: "{payload["text"]}"'
    elif kind in _TELLERS:
        words = _TELLERS[kind](payload)
        if words is None:
            return None
        plain = f"{words if isinstance(words, str) else words[0]}."
        text = plain if isinstance(words, str) else _with_figures(*words)
    elif "text" in payload:
        text = plain = payload["text"]
    else:
        return None
    return Line(step=event.step, kind=kind, actor=payload.get("actor"), text=text, plain=plain)
