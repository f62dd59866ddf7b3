"""A scenario's member, made whole: its build completed and its starting equipment handed out."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any, TypeVar

from tablewright.referee.characters.completion import by_default, complete
from tablewright.referee.characters.entries import Choice
from tablewright.referee.characters.places import Places
from tablewright.referee.characters.scores import STANDARD_ARRAY
from tablewright.referee.rulebook import Rulebook
from tablewright.referee.scenario import Character

_Character = TypeVar("_Character", bound=Character)


def whole(
    member: _Character, rulebook: Rulebook, values: Sequence[int] = STANDARD_ARRAY
) -> _Character:
    """`values` are the six scores to use if it names none."""
    written = member.model_dump_json(by_alias=True)
    made: _Character = _whole(type(member), written, rulebook, tuple(values))
    return made


@lru_cache(maxsize=256)
def _whole(kind: type[Character], written: str, rulebook: Rulebook, values: tuple[int, ...]) -> Any:
    member = kind.model_validate_json(written)

    def taste(places: Places, choice: Choice) -> Iterator[str]:
        if choice.pick == "masteries":
            yield from (*member.equipped, *member.carried)
        yield from by_default(places, choice)

    completed = complete(member, rulebook, taste, values)
    return completed if member.equipped or member.carried else with_equipment(completed, rulebook)


def with_equipment(member: _Character, rulebook: Rulebook) -> _Character:
    """That of its class and of its background."""
    packages = [rulebook.classes[member.class_name].equipment]
    packages += [rulebook.backgrounds[member.background].equipment] if member.background else []
    carried = sum((Counter(package.carried) for package in packages), Counter[str]())
    tools = [gear for name in member.skills if (gear := rulebook.items.get(name))]
    for package in packages:
        carried.update([one.name for one in tools if set(one.tags) & set(package.tool)][:1])
    fields = {
        "equipped": tuple(name for package in packages for name in package.equipped),
        "carried": dict(carried),
        "gp": sum(package.gp for package in packages) if member.gp is None else member.gp,
    }
    return member.model_copy(update=fields)
