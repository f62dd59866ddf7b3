"""One file read as a model, with the adventures that a campaign names read into it."""

from __future__ import annotations

import os
from functools import cache
from pathlib import Path

from pydantic import ValidationError

from tablewright.referee.scenario import Scenario
from tablewright.referee.story.schema import Adventure, Campaign, Party, kind_of
from tablewright.scenarios.document import Document, Schema, top_fields
from tablewright.scenarios.editor_schema import FieldsOnly
from tablewright.scenarios.faults import Fault, FieldPath, UnreadableError, nearest
from tablewright.scenarios.shape import shape_faults
from tablewright.scenarios.syntax import Usage, read_tree

Content = Scenario | Adventure | Campaign | Party
MAX_ADVENTURES = 100
KINDS = {Scenario: "fight", Adventure: "adventure", Campaign: "campaign", Party: "party"}


def built_in_scenarios() -> dict[str, Path]:
    files = sorted(Path(__file__).parent.glob("*.yaml"))
    return {file.stem.replace("_", "-"): file for file in files}


def find(what: str, folder: Path = Path()) -> Path:
    built_in = built_in_scenarios()
    if what in built_in:
        return built_in[what]
    if what and os.path.exists(folder / what):  # noqa: PTH110  Path.exists raises on a long name.
        return folder / what
    meant = nearest(Path(what).stem, built_in)
    fix = f"Did you mean `{meant}`?" if meant else f"The built-in ones are {', '.join(built_in)}."
    raise UnreadableError(what, Fault(f"is neither a file nor a built-in scenario. {fix}"))


class Source:
    """Its `content` is None if the faults leave nothing that the referee could check."""

    def __init__(self, file: Path, used: Usage | None = None) -> None:
        self.file = file
        self._used = used or Usage()
        tree = read_tree(file, self._used)
        fields = top_fields(tree)
        is_party = "party" in fields and fields <= set(Party.model_fields)
        self.kind: type[Content] = Party if is_party else kind_of(dict.fromkeys(fields))
        self._document = Document(tree, _schema(self.kind))
        self._named: dict[int, Source] = {}
        self.faults = list(self._document.faults)
        self.content: Content | None = None
        if used is None or self.kind is Adventure:  # Nothing else can be named, so none circles.
            self.content = self._validated()

    def placed(self, path: FieldPath, message: str) -> Fault:
        """A fault of the content, in the file and at the line that it comes from."""
        match path:
            case ("adventures", int(place), *inner) if inner and place in self._named:
                named = self._named[place]
                return named.placed(tuple(inner), message)._replace(file=str(named.file))
        return Fault(message, self._document.place(path)[0], path)

    def _validated(self) -> Content | None:
        unread = self._read_named_adventures() if self.kind is Campaign else set()
        try:
            return self.kind.model_validate(self._document.data)
        except ValidationError as error:
            faults = shape_faults(self._document, error)
        self.faults += [fault for fault in faults if fault.path[:2] not in unread]
        return None

    def _read_named_adventures(self) -> set[FieldPath]:
        """Puts each in the place of its name, and gives the places of those that have faults."""
        listed = self._document.data.get("adventures")
        names = enumerate(listed) if isinstance(listed, list) else ()
        unread: set[FieldPath] = set()
        for place, name in names:
            if isinstance(name, str):
                is_wanted = len(listed) <= MAX_ADVENTURES and not self._used.is_spent
                if adventure := is_wanted and self._read_named(place, name):
                    listed[place] = adventure
                else:
                    unread.add(("adventures", place))
        return unread

    def _read_named(self, place: int, name: str) -> Content | None:
        path = ("adventures", place)
        try:
            file = find(name, self.file.parent)
        except UnreadableError as error:
            self.faults.append(self.placed(path, f'"{name}" {error.faults[0].message}'))
            return None
        if not file.is_file():
            self.faults.append(self.placed(path, f'"{name}" is no file. Name a YAML or JSON file.'))
            return None
        try:
            named = Source(file, self._used)
        except UnreadableError as error:
            self.faults += [fault._replace(file=str(file)) for fault in error.faults]
            if self._used.is_spent:
                cause = "passes a limit, which a campaign shares with its files. Shorten them."
                self.faults.append(self.placed(path, f'"{name}" {cause}'))
            return None
        if named.kind is not Adventure:
            cause = f'"{name}" is a {KINDS[named.kind]}. Name an adventure, which has `rooms`.'
            self.faults.append(self.placed(path, cause))
            return None
        self._named[place] = named
        self.faults += [fault._replace(file=str(file)) for fault in named.faults]
        return named.content


@cache
def _schema(kind: type[Content]) -> Schema:
    return kind.model_json_schema(schema_generator=FieldsOnly)
