"""The tags of a MECHANICS section, as models really write them, read into ordinary calls."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any, get_args

from tablewright.agents.llm.unreadable import UnreadableError
from tablewright.referee.protocol import Request, Severity, Topic

MAX_TAG_CHARS = 500
DEFAULT_DC = 15
_Call = dict[str, Any]
_TAG = re.compile(
    r"[\[`]?([A-Za-z][A-Za-z_ ]{1,24}?)[\]`]? ?[:=] ?(.*?)[\]`]?|\[?([A-Z_]{3,})\]? (.*?)\]?"
)
_NOTHING = re.compile(r"\W*(?:none|n/?a|nothing|null|no (?:\w+ ){0,2}\w+)?\W*", re.IGNORECASE)
_CHECKS = (
    *("acrobatics", "animal handling", "arcana", "athletics", "deception", "history", "insight"),
    *("intimidation", "investigation", "medicine", "nature", "perception", "performance"),
    *("persuasion", "religion", "sleight of hand", "stealth", "survival"),
    *("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"),
    *("str", "dex", "con", "int", "wis", "cha"),
)
_DAMAGE_TYPES = (
    *("acid", "bludgeoning", "cold", "fire", "force", "lightning", "necrotic", "piercing"),
    *("poison", "psychic", "radiant", "slashing", "thunder"),
)
# The most that the first two severities can roll, up to level 4.
_MOST_POINTS: dict[Severity, int] = {"minor": 4, "moderate": 10}
_DICE = re.compile(r"\b(\d{0,2})d(\d{1,3})(?: ?[+-] ?\d{1,3})?\b", re.IGNORECASE)
_COUNT = re.compile(
    r"\(?(?<![a-z])[x\u00d7] ?(\d{1,6})\b\)?|^\+?(\d{1,6}) ?[x\u00d7]? "
    r"|\((\d{1,6})\)|\| ?(\d{1,6})$",
    re.IGNORECASE,
)
_GOLD = re.compile(
    r"(\d[\d,]{0,10}) ?(?:gp|gold)\b|^(?:gp|gold)[a-z ]*?[ x\u00d7|(]+(\d{1,9})", re.IGNORECASE
)


def is_nothing(text: str) -> bool:
    return len(text) < 60 and bool(_NOTHING.fullmatch(text.strip()))


def calls_in(request: Request, lines: list[str]) -> list[_Call]:
    calls: list[_Call] = []
    for line in lines:
        found = _TAG.fullmatch(line) if len(line) <= MAX_TAG_CHARS else None
        name = "_".join((found[1] or found[3]).upper().split()) if found else ""
        if not found or name not in _READERS:
            raise UnreadableError(f'"{line[:80]}" is not one of the tags.')
        body = (found[2] or found[4] or "").strip()
        if not is_nothing(body):
            calls += _READERS[name](_Tag(request, name, body))
    return calls


class _Tag:
    def __init__(self, request: Request, name: str, body: str) -> None:
        self.name, self.body = name, body
        self.fields = [field.strip() for field in body.split("|")]
        self.named, self.rest = _creature_in(body, [one.name for one in request.view.figures])
        party = {one.name for one in request.view.figures if one.ally}
        actors = (line.actor for line in reversed(request.beat) if line.actor in party)
        about = request.context.about if request.context else None
        self._usual = about or next(actors, None) or (party.pop() if len(party) == 1 else None)

    @property
    def who(self) -> str:
        """A first field that names nobody here goes to the referee, who lists those who are."""
        stranger = (
            len(self.fields) > 1 and self.name == "HP_CHANGE" and self.fields[0][:1].isalpha()
        )
        if who := self.named or (self.fields[0] if stranger else self._usual):
            return who
        raise self.lacks("whom it is for")

    def word_of(self, words: tuple[str, ...]) -> str | None:
        return next((one for one in words if re.search(rf"\b{one}\b", self.rest, re.I)), None)

    def lacks(self, what: str) -> UnreadableError:
        return UnreadableError(f'"{self.name}: {self.body[:80]}" does not say {what}.')


def _creature_in(body: str, names: list[str]) -> tuple[str | None, str]:
    """A whole name or, failing that, a capitalised word that only one name has."""
    words = [word for name in names for word in name.split()]
    spellings = [(name, name) for name in sorted(names, key=len, reverse=True)]
    spellings += (
        (word, name)
        for name in names
        for word in name.split()
        if words.count(word) == 1 and word[:1].isupper()
    )
    for spelt, name in spellings:
        pattern = rf"(?:\b(?:to|for|by) )?\(?(?<!\w){re.escape(spelt)}(?:'s)?(?!\w)\)?"
        rest, found = re.subn(pattern, "", body, count=1, flags=re.IGNORECASE)
        if found:
            return name, rest.strip(" |,:")
    return None, body


def _counted(text: str) -> tuple[str, int]:
    found = _COUNT.search(text)
    count = int(next(filter(None, found.groups()))) if found else 1
    name = re.split(r"[|(,]", _COUNT.sub("", text, count=1).strip(" |-"))[0]
    return re.sub(r"^an? ", "", name.strip(" ."), flags=re.IGNORECASE), count


def _roll(tag: _Tag) -> list[_Call]:
    if check := tag.word_of(_CHECKS):
        dc = re.search(r"\bDC\W{0,3}(\d{1,3})|\| ?(\d{1,3})$", tag.rest, re.IGNORECASE)
        given = int(dc[1] or dc[2]) if dc else DEFAULT_DC
        return [{"do": "call_check", "who": tag.who, "check": check, "dc": given}]
    if dice := _DICE.search(tag.body):
        return [{"do": "roll", "dice": dice[0]}]
    raise tag.lacks("a skill, an ability or dice")


def _hp_change(tag: _Tag) -> list[_Call]:
    """The figure only picks a severity. The referee rolls the amount."""
    dice, number = _DICE.search(tag.rest), re.search(r"\d{1,9}", tag.rest)
    points = int(dice[1] or 1) * int(dice[2]) if dice else int(number[0]) if number else None
    severity = tag.word_of(get_args(Severity))
    if points == 0:
        return []
    if points and not severity:
        severity = next((one for one, most in _MOST_POINTS.items() if points <= most), "severe")
    if not severity:
        raise tag.lacks("how much")
    kind = tag.word_of(_DAMAGE_TYPES)
    if re.match(r"[^\d]*\+ ?\d|.*\b(?:heal|regain|restor)", tag.rest, re.IGNORECASE):
        return [{"do": "heal", "target": tag.who, "severity": severity}]
    if not (kind or not points or re.search(r"[-\u2212\u2013] ?\d|damage|los[et]|take", tag.rest)):
        raise tag.lacks("whether it is a loss or a gain")
    return [{"do": "hurt", "target": tag.who, "severity": severity, "damage_type": kind}]


def _gained(tag: _Tag) -> list[_Call]:
    if gold := _GOLD.search(tag.rest):
        return [{"do": "grant", "to": tag.who, "gp": int((gold[1] or gold[2]).replace(",", ""))}]
    item, quantity = _counted(tag.rest)
    return [{"do": "grant", "to": tag.who, "item": item, "quantity": quantity}]


def _used(tag: _Tag) -> list[_Call]:
    item, count = _counted(tag.rest)
    # A second is enough for the referee to say that a try uses one.
    return [{"do": "use_up", "item": item, "who": tag.named}] * min(count, 2)


def _spawn(tag: _Tag) -> list[_Call]:
    bands = re.split(r",| and |;", re.sub(r"\([^()]*[A-Za-z]{2}[^()]*\)", "", tag.body))
    counted = (_counted(band.strip()) for band in bands if not re.match(r" *(HP|AC|CR)\b", band))
    return [{"do": "start_fight", "foes": [{"stat_block": s, "count": n} for s, n in counted]}]


def _slot(tag: _Tag) -> list[_Call]:
    if level := re.search(r"\d", re.sub(r"[x\u00d7] ?\d", "", tag.rest)):
        return [{"do": "spend_slot", "level": int(level[0]), "who": tag.named}]
    raise tag.lacks("a level")


def _concentration(tag: _Tag) -> list[_Call]:
    is_shaken = re.search(r"\b(?:br[eo]a?k|end|los[et]|drop|check|save)", tag.rest, re.IGNORECASE)
    spell = re.sub(r"(?i)\b(?:start|begin|maintain|concentrat)\w*( on)?", "", tag.rest)
    spell = re.split(r"[|(]", spell.strip(" |:,"))[0].strip()
    return [{"do": "concentration", "who": tag.who, "spell": None if is_shaken else spell or None}]


def _look_up(tag: _Tag) -> list[_Call]:
    topics = [topic for topic in get_args(Topic) if tag.word_of((topic,))]
    return [{"do": "look_up", "topics": topics, "who": tag.named}]


def _in_order(do: str, *names: str, **fixed: object) -> Callable[[_Tag], list[_Call]]:
    def read(tag: _Tag) -> list[_Call]:
        fields = (field.strip() for field in tag.body.split("|", len(names) - 1))
        given: _Call = dict(zip(names, fields, strict=False))
        if minutes := re.match(r"\d+", given.get("minutes", "")):
            given["minutes"] = minutes[0]
        if "attitude" in given:
            given["attitude"] = given["attitude"].lower()
        return [{"do": do, **fixed, **given}]

    return read


_READERS: dict[str, Callable[[_Tag], list[_Call]]] = {
    "ROLL": _roll,
    "HP_CHANGE": _hp_change,
    "ITEM_GAINED": _gained,
    "ITEM_USED": _used,
    "ENEMY_SPAWN": _spawn,
    "SPELL_SLOT_USED": _slot,
    "CONCENTRATION": _concentration,
    "LOOK_UP": _look_up,
    "LORE": lambda tag: [{"do": "query_lore", "questions": tag.fields}],
    "CHALLENGE": _in_order("challenge", "statement"),
    "SPEAK": _in_order("speak", "npc", "text"),
    "CONDITION": _in_order("impose", "target", "condition", "minutes"),
    "ITEM_TAKEN": _in_order("confiscate", "target", "item", "by"),
    "NPC": _in_order("introduce", "name", "description", "traits", "voice", "attitude"),
    "ATTITUDE": _in_order("update_npc", "npc", "attitude", "remembers"),
    "FACT": _in_order("establish", "fact"),
    "QUEST": _in_order("advance_quest", "quest"),
    "REVEAL": _in_order("reveal", "hidden"),
    "IMAGE": _in_order("cue", "text", medium="image"),
    "SOUND": _in_order("cue", "text", medium="sound"),
    "PLAN": _in_order("jot", "text", about="arc"),
    "NOTE": _in_order("jot", "text", about="later"),
}
TAGS_BY_TOOL = {
    "speak": ("SPEAK",), "cue": ("IMAGE", "SOUND"), "roll": ("ROLL",), "jot": ("PLAN", "NOTE"),
    "query_lore": ("LORE",), "look_up": ("LOOK_UP",), "challenge": ("CHALLENGE",),
    "call_check": ("ROLL",), "hurt": ("HP_CHANGE",), "heal": ("HP_CHANGE",),
    "impose": ("CONDITION",), "grant": ("ITEM_GAINED",), "concentration": ("CONCENTRATION",),
    "confiscate": ("ITEM_TAKEN",), "introduce": ("NPC",), "update_npc": ("ATTITUDE",),
    "establish": ("FACT",), "advance_quest": ("QUEST",), "reveal": ("REVEAL",),
    "start_fight": ("ENEMY_SPAWN",), "use_up": ("ITEM_USED",), "spend_slot": ("SPELL_SLOT_USED",),
}  # fmt: skip
