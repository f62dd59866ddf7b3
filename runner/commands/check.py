"""`tablewright check`: find every fault of a file, and prove that its story can be won."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated, Any

import typer

from tablewright.runner.commands import CHECK_FAILED, AsJson
from tablewright.scenarios.faults import Fault, ScenarioError

if TYPE_CHECKING:
    from tablewright.referee.proving.stories import Chapter
    from tablewright.scenarios.loader import Checked

_WHAT = "A fight, adventure, campaign, party or experiment: its file or its built-in name."
_FIGHT = "  {name}: {difficulty}, {xp:,} XP of a High budget of {budget_xp:,}"


def check(
    what: Annotated[str, typer.Argument(metavar="FILE", help=_WHAT)], as_json: AsJson = False
) -> None:
    """Find every fault of a scenario, and prove that it can be won."""
    from tablewright.runner.output import print_json, results, say
    from tablewright.scenarios.loader import checked

    found = checked(what)
    if found.kind == "experiment" and not found.faults:
        found = found._replace(faults=_faults_of_experiment(what))
    summary = _summary(found)
    if as_json:
        print_json(summary)
    else:
        console = results()
        for line in found.error.lines() if found.faults else _lines(summary):
            say(console, line)
        doubts = [(one["name"], why) for one in summary["adventures"] for why in one["doubts"]]
        for name, why in doubts:
            say(console, f"Not settled, in {name}: {why}", "yellow")
        if found.content is None and found.kind != "experiment":
            say(console, "Names, fights and routes are checked once these are mended.")
        if count := len(found.faults):
            say(console, f"FAILED: {count} fault{'s' * (count > 1)} in {what}.", "bold red")
        else:
            say(console, f"OK: no fault was found in the {summary['kind']} {what}.", "green")
    if found.faults:
        raise typer.Exit(CHECK_FAILED)


def schema() -> None:
    """Print the JSON Schema of scenario files, for an editor."""
    from tablewright.scenarios.editor_schema import SHIPPED

    print(SHIPPED.read_text("utf-8"), end="")


def _faults_of_experiment(what: str) -> list[Fault]:
    """Those that show once its scenarios are read and its conditions are spelt out."""
    from tablewright.runner.flags import planned
    from tablewright.runner.options import Seats, Size, Spending

    try:
        planned(what, None, Size(), Seats(), Spending())
    except ScenarioError as error:
        return [one._replace(file=one.file or error.source) for one in error.faults]
    return []


def _summary(found: Checked) -> dict[str, Any]:
    faults = [
        {
            "file": one.file or found.file,
            "line": one.line,
            "field": one.field,
            "message": one.message,
        }
        for one in found.error.faults
    ]
    return {
        "ok": not faults,
        "file": found.file,
        "kind": found.kind,
        "faults": faults,
        "adventures": [_adventure(chapter) for chapter in found.chapters],
    }


def _adventure(chapter: Chapter) -> dict[str, Any]:
    adventure, route = chapter.adventure, chapter.proof.route
    counted = ("rooms", "npcs", "facts", "quests", "endings")
    return {
        "name": adventure.name,
        "title": adventure.title,
        **{field: len(getattr(adventure, field)) for field in counted},
        "levels": chapter.levels,
        "fights": [rating._asdict() for rating in chapter.fights],
        "ending": route and route.ending,
        "route": route and [step.words for step in route.steps],
        "doubts": chapter.proof.doubts,
    }


def _lines(summary: dict[str, Any]) -> list[str]:
    lines = []
    for one in summary["adventures"]:
        nouns = {"rooms": "room", "npcs": "NPC", "facts": "fact", "quests": "quest"}
        counts = (f"{one[key]} {noun}{'s' * (one[key] != 1)}" for key, noun in nouns.items())
        lines += [f"{one['title']}: {', '.join(counts)}.", f'A way to "{one["ending"]}":']
        lines += [f"{number:>4}. {step}" for number, step in enumerate(one["route"], 1)]
        if one["fights"]:
            levels = ", ".join(map(str, one["levels"]))
            lines.append(f"Fights at their worst, for a party of level {levels}:")
        lines += [_FIGHT.format_map(fight) for fight in one["fights"]]
        lines.append("")
    return lines
