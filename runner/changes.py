"""How two manifests differ, and whether a stored run may go on under a new one."""

from __future__ import annotations

import reprlib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from tablewright.agents.gateway.names import without_fingerprint
from tablewright.referee.record.errors import RunError, damage_reported
from tablewright.referee.record.manifest import Manifest

_MAX_DIFFERENCES_SHOWN = 8
_MAY_GROW = {"replicates": "--tables", "max_steps": "--max-steps"}


def refuse_changes(folder: Path, stored: Manifest, wanted: Manifest) -> None:
    """A run goes on only as it began, though it may grow by more tables and more steps."""
    with damage_reported(folder):
        found = list(_run_differences(stored, wanted))
    if found:
        shown = found[:_MAX_DIFFERENCES_SHOWN]
        if len(found) > len(shown):
            shown.append(f"and {len(found) - len(shown)} more")
        lines = "".join(f"\n  {line}" for line in shown)
        raise RunError(
            f"{folder} holds a different run:{lines}\n"
            "Repeat its command to resume it, or give another --out."
        )


def extended(stored: Manifest, wanted: Manifest) -> Manifest:
    """The stored manifest, with the little that a later sitting may change."""
    conditions = {}
    for name, one in stored["conditions"].items():
        settings = one["settings"] | {"max_steps": wanted["max_steps"]}
        conditions[name] = one | {"settings": settings} | _moved(one, wanted["conditions"][name])
    grown = {key: wanted[key] for key in (*_MAY_GROW, "tables", "experiment")}
    prices = stored["prices"] | wanted["prices"]
    return stored | grown | {"conditions": conditions, "prices": prices}


def condition_differences(before: dict[str, Any], now: dict[str, Any]) -> Iterator[str]:
    yield from _differences("", _decisive(before), _decisive(now))
    yield from version_differences(before["model_versions"], now["model_versions"])


def setting_differences(before: Manifest, first: str, now: Manifest, second: str) -> Iterator[str]:
    """Everything in which two conditions differ, of one run or of two."""
    one, other = before["conditions"][first], now["conditions"][second]
    yield from condition_differences(one, other)
    yield from _differences("--base-url", one["lineup"]["base_url"], other["lineup"]["base_url"])
    for key, flag in ({"seed": "--seed"} | _MAY_GROW).items():
        yield from _differences(flag, before[key], now[key])
    yield from _differences("version", before["versions"], now["versions"])
    yield from _differences("the scenarios", *(", ".join(m["scenarios"]) for m in (before, now)))
    for name in (name for name in now["scenarios"] if name in before["scenarios"]):
        yield from scenario_differences(before["scenarios"][name], now["scenarios"][name])
    yield from _differences("fork", _decisive_of_fork(before), _decisive_of_fork(now))


def version_differences(before: Mapping[str, str], now: Mapping[str, str]) -> Iterator[str]:
    for name, served in now.items():
        versions = map(without_fingerprint, (before.get(name, served), served))
        yield from _differences(f"the version of {name}", *versions)


def _moved(before: dict[str, Any], now: dict[str, Any]) -> dict[str, Any]:
    old, new = before["lineup"]["base_url"], now["lineup"]["base_url"]
    if old == new:
        return {}
    earlier = [*before.get("earlier_base_urls", ()), old]
    return {"lineup": before["lineup"] | {"base_url": new}, "earlier_base_urls": earlier}


def _swapped_servers(stored: Manifest, wanted: Manifest) -> Iterator[str]:
    """A server may move, but not to where it would pass for another condition's."""
    old, new = (
        {name: one["lineup"]["base_url"] for name, one in manifest["conditions"].items()}
        for manifest in (stored, wanted)
    )
    for name in (name for name in new if old.get(name, new[name]) != new[name]):
        others = (one for one in old if old[one] and old[one] != old[name])
        if other := next((one for one in others if new[name] in (old[one], new.get(one))), None):
            yield f"in {name}, --base-url is now the server of {other}"


def scenario_differences(before: dict[str, Any], now: dict[str, Any]) -> Iterator[str]:
    return _differences("scenario", before, now)


def _run_differences(stored: Manifest, wanted: Manifest) -> Iterator[str]:
    yield from _differences("--seed", stored["seed"], wanted["seed"])
    for key, flag in _MAY_GROW.items():
        if wanted[key] < stored[key]:
            yield f"{flag} was {stored[key]}, and is now {wanted[key]}"
    for part in ("rules", "prompts"):
        yield from _differences(
            f"the {part} version", *(m["versions"][part] for m in (stored, wanted))
        )
    # Their order decides which table is which.
    for key in ("conditions", "scenarios"):
        if [*stored[key]] != [*wanted[key]]:
            yield f"the {key} were {_names(stored[key])}, and are now {_names(wanted[key])}"
    for name, now in wanted["conditions"].items():
        where = f"in {name}, " if len(wanted["conditions"]) > 1 else ""
        before = stored["conditions"].get(name, now)
        yield from (where + line for line in condition_differences(before, now))
    for name, now in wanted["scenarios"].items():
        where = f"in {name}, " if len(wanted["scenarios"]) > 1 else ""
        lines = scenario_differences(stored["scenarios"].get(name, now), now)
        yield from (where + line for line in lines)
    yield from _swapped_servers(stored, wanted)
    yield from _differences("fork", _decisive_of_fork(stored), _decisive_of_fork(wanted))


def _decisive_of_fork(manifest: Manifest) -> dict[str, Any] | None:
    """The parent's folder may have moved: its past says whether it is the same table."""
    fork = manifest["fork"]
    return fork and {key: fork[key] for key in fork if key not in ("parent", "changes")} | {
        "origin": [fork["origin"]["seed"], len(fork["origin"]["turnings"])]
    }


def _decisive(condition: dict[str, Any]) -> dict[str, Any]:
    """The parts of a condition that shape results, under the names that a user knows."""
    settings, lineup = dict(condition["settings"]), condition["lineup"]
    del settings["max_steps"]
    # Whether summaries are asked for follows from the switches.
    briefed = [role for role in settings.pop("briefed_roles") if role != "summary"]
    return {
        **{f"--{role}-model": lineup[role] for role in ("player", "monster", "dm")},
        "--summary-model": None if lineup["summary"] == lineup["dm"] else lineup["summary"],
        "--temperature": lineup["temperatures"],
        "--sampling-seed": lineup["sampling_seeds"],
        "--max-tokens": lineup["max_tokens"],
        "--effort": lineup["efforts"],
        "--persona": settings.pop("personas"),
        "--probes": settings.pop("probe_every"),
        "--checker": lineup["checker"],
        "--seat": ", ".join(lineup["guests"]) or None,
        "switch": settings.pop("switches"),
        "the hash of the prompt files": condition["prompt_files"],
        "who has --choice menu": " and ".join(settings.pop("menu_roles")) or "no role",
        "who has the full prompts": " and ".join(briefed) or "no role",
        "settings": settings,
    }


def _differences(name: str, before: Any, now: Any) -> Iterator[str]:
    if isinstance(before, dict) and isinstance(now, dict):
        for key in before | now:
            yield from _differences(f"{name}.{key}" if name else key, before.get(key), now.get(key))
        # A story starts in its first room and stops at its first ending, so order is part of it.
        if name.startswith("scenario.") and before.keys() == now.keys() and [*before] != [*now]:
            yield f"{name} was in the order {_brief([*before])}, and is now {_brief([*now])}"
    elif isinstance(before, list) and isinstance(now, list) and len(before) == len(now):
        for index, pair in enumerate(zip(before, now, strict=True)):
            yield from _differences(f"{name}[{index}]", *pair)
    elif before != now:
        yield f"{name} was {_brief(before)}, and is now {_brief(now)}"


def _names(named: dict[str, Any]) -> str:
    return ", ".join(map(repr, named))


def _brief(value: Any) -> str:
    shortener = reprlib.Repr()
    shortener.maxstring, shortener.maxlevel = 80, 2
    return "not set" if value is None else shortener.repr(value)
