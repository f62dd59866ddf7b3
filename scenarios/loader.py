"""Loads a scenario or a party, built in or from a file, or says what is wrong with it."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from tablewright.referee.refusal import spelling
from tablewright.referee.scenario import Character, Scenario
from tablewright.referee.story.schema import MAX_PARTY, Adventure, Campaign, Party, Playable
from tablewright.scenarios.experiment import Experiment
from tablewright.scenarios.faults import Fault, ScenarioError
from tablewright.scenarios.source import KINDS, Content, Source, built_in_scenarios, find

if TYPE_CHECKING:
    from tablewright.referee.proving.stories import Chapter

__all__ = [
    "Checked",
    "ScenarioError",
    "built_in_scenarios",
    "checked",
    "load_party",
    "load_scenario",
]


class Checked(NamedTuple):
    file: str
    kind: str
    content: Content | None
    faults: list[Fault]
    chapters: list[Chapter]

    @property
    def error(self) -> ScenarioError:
        return ScenarioError(self.file, *self.faults)


def load_scenario(what: str) -> Playable:
    """`what` is a built-in name, or the path of a YAML or JSON file. Raises `ScenarioError`."""
    return playable_in(Source(find(what)))


def playable_in(source: Source) -> Playable:
    content = _sound(source)
    if not isinstance(content, Playable):
        cause = "is only a party. Name an adventure to play, and give this file as `--party`."
        raise ScenarioError(str(source.file), Fault(cause))
    return content


def load_party(what: str) -> Party:
    """That of a party file, or of any scenario. Raises `ScenarioError`."""
    content = load(what)
    if not 1 <= len(content.party) <= MAX_PARTY:
        cause = f"has {len(content.party)} ready characters. Name a party of 1 to {MAX_PARTY}."
        raise ScenarioError(what, Fault(cause))
    if isinstance(content, Scenario):
        fields = set(Character.model_fields)
        unplaced = (
            Character.model_validate(
                one.model_dump(include=fields, exclude_unset=True, by_alias=True)
            )
            for one in content.party
        )
        return Party(party=tuple(unplaced), homebrew=content.homebrew)
    if isinstance(content, Adventure | Campaign):
        owned = {spelling(name) for one in content.party for name in (*one.equipped, *one.carried)}
        props = {
            name: prop.model_copy(update={"facts": ()})  # Those belong to the story that it leaves.
            for name, prop in content.items.items()
            if spelling(name) in owned
        }
        return Party(party=content.party, items=props, homebrew=content.homebrew)
    return content


def load(what: str) -> Playable | Party:
    """Whatever the file holds, once it has passed every check."""
    return _sound(Source(find(what)))


def checked(what: str) -> Checked:
    """Raises `ScenarioError` only if the file cannot be read at all."""
    return _reviewed(Source(find(what)))


def _sound(source: Source) -> Playable | Party:
    found = _reviewed(source)
    if found.faults or found.content is None:
        raise found.error
    if isinstance(found.content, Experiment):
        raise ScenarioError(found.file, Fault("is an experiment. Name a scenario here."))
    return found.content


def _reviewed(source: Source) -> Checked:
    # Only now, so that a file past a limit is refused without waiting for the whole referee.
    from tablewright.referee.vetting import Review, review

    content = source.content
    found = Review() if content is None or isinstance(content, Experiment) else review(content)
    faults = [*source.faults, *(source.placed(path, why) for path, why in found.faults)]
    return Checked(str(source.file), KINDS[source.kind], content, faults, found.chapters)
