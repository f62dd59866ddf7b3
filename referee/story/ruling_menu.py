"""Whole rulings for a DM that chooses from a menu. Open mode has every kind, in any mixture."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence

from tablewright.referee import protocol as p
from tablewright.referee.refusal import RefusalError
from tablewright.referee.story import facts, people, rooms
from tablewright.referee.story.ruling_bounds import ATTITUDES
from tablewright.referee.story.tale import Tale

PASS = p.Option(label="Let it happen, with no roll and no change", name="Pass")
DCS = {"an easy": 10, "a medium": 15, "a hard": 20}
# The skill that a try calls for, by the stems of its words.
_SKILLS = {
    "athletics": "climb|jump|swim|lift|push|pull|forc|break|smash|throw|kick|drag",
    "acrobatics": "balanc|tumbl|swing|leap|dodg|vault",
    "stealth": "sneak|hid|creep|quiet|tiptoe",
    "sleight of hand": "steal|pick|palm|pocket|unlock",
    "intimidation": "threat|scare|intimid|glare|menac",
    "deception": "lie|bluff|pretend|trick|disguis",
    "persuasion": "ask|persuad|convinc|offer|talk|tell|plead|brib|flatter|comfort",
    "arcana": "magic|rune|spell|arcan|cast",
    "medicine": "heal|bandag|tend|wound",
    "perception": "listen|watch|look|smell|peer|scan",
}
_RISKY = ("athletics", "acrobatics")
_SOCIAL = ("intimidation", "deception", "persuasion")


def menu(tale: Tale, actor: str, what: str, vet: Callable[[Sequence[p.DmRuling]], None]) -> p.Menu:
    options = []
    for option in (PASS, *_candidates(tale, actor, what)):
        try:
            vet(option.rulings)
        except RefusalError:
            continue
        options.append(option)
    return p.Menu(options=options)


def skill_for(tale: Tale, what: str) -> str:
    words = what.lower().partition('"')[2] or what.lower()
    fitting = (skill for skill, stems in _SKILLS.items() if re.search(rf"\b({stems})", words))
    return next(fitting, "persuasion" if tale.progress.talking_to else "investigation")


def _candidates(tale: Tale, actor: str, what: str) -> Iterator[p.Option]:
    skill = skill_for(tale, what)
    stakes, success, failure = _stakes(tale, actor, skill)
    for words, dc in DCS.items():
        call = p.CallCheck(who=actor, check=skill, dc=dc, success=success, failure=failure)
        label = f"Call for {words} {skill.title()} check (DC {dc}){stakes}"
        yield p.Option(label=label, name="Check", rulings=[call], outlook=p.Outlook(bonus=-dc))
    for key in facts.open_to_the_dm(tale)[:2]:
        label = f"Establish that this comes of it: {tale.adventure.facts[key].text}"
        yield p.Option(label=label, name="Establish", rulings=[p.Establish(fact=key)])


def _stakes(tale: Tale, actor: str, skill: str) -> tuple[str, p.Branch, p.Branch]:
    if skill in _SOCIAL and (here := people.here(tale)):
        npc = tale.state.npcs.get(tale.progress.talking_to or "") or here[0]
        warmer = ATTITUDES[min(ATTITUDES.index(npc.attitude) + 1, len(ATTITUDES) - 1)]
        return f" to sway {npc.name}", [p.UpdateNpc(npc=npc.name, attitude=warmer)], []
    if skill in _RISKY:
        return ", with a minor hurt for failure", [], [p.Hurt(target=actor, severity="minor")]
    found = [name for name, thing in rooms.hidden(tale).items() if thing.check == skill]
    return (" to find what is hidden", [p.Reveal(hidden=found[0])], []) if found else ("", [], [])
