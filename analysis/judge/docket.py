"""Everything that a judge is to be asked about a run."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, groupby, islice, zip_longest
from random import Random
from typing import Literal, NamedTuple

from tablewright.agents.gateway.names import parse_model_name
from tablewright.analysis.judge import judge
from tablewright.analysis.judge.controls import CONTROLS, EXCERPT_WORDS, FEWEST_LINES, spoilt
from tablewright.analysis.judge.judge import Question, Row
from tablewright.analysis.judge.rubric import Rubric
from tablewright.analysis.judge.scenes import Scene, Seen, aligned, lines_seen, parts_of, scenes_of
from tablewright.referee.record.reading import Run

Task = Literal["rating", "pair", "control_rating", "control_pair", "survey"]
_ENDING_LINES = 12
_SURVEYED = 3  # Of the rubric's criteria: the first two, and the overall one.
_LAST_PROMPTS = """
    SELECT seat, prompt FROM model_calls
    WHERE table_id = ? AND role = 'player' AND error IS NULL AND len(prompt::JSON[]) > 0
    QUALIFY seq = max(seq) OVER (PARTITION BY seat) ORDER BY seat
"""


class Item(NamedTuple):
    question: Question
    place: Row  # Its row of `judgements`, but for the judge and the key.


def _item(
    question: Question, task: Task, table_id: int, number: int, scene: Scene, **more: object
) -> Item:
    place = {"task": task, "table_id": table_id, "scene": number, "words": scene.words}
    place |= {"first_step": scene[0].step, "last_step": scene[-1].step}
    return Item(question, place | {"seat": "", "control": "", "is_swapped": False} | more)


class Docket:
    """Of the finished tables: one that broke off is no fair match for the rest."""

    def __init__(self, run: Run, rubric: Rubric) -> None:
        self._run, self._rubric = run, rubric
        self._main = rubric.criteria[rubric.main]
        self.tables = run.query(
            "FROM tables WHERE status = 'finished' ORDER BY replicate, scenario, table_id"
        )

    def lines(self, table_id: int) -> list[Seen]:
        fork = self._run.manifest["fork"]
        return lines_seen(self._run.events(table_id), fork["step"] if fork else 0)

    def matches(self) -> Iterator[dict[int, list[Seen]]]:
        """The tables of each seed and scenario, with what was seen at them."""
        for _, own in groupby(self.tables, lambda one: (one["replicate"], one["scenario"])):
            yield {one["table_id"]: self.lines(one["table_id"]) for one in own}

    def ratings(self, match: Mapping[int, list[Seen]]) -> Iterator[Item]:
        for table_id, lines in match.items():
            for number, scene in enumerate(scenes_of(lines), 1):
                for name, criterion in self._rubric.criteria.items():
                    yield _item(
                        judge.rating(scene.text, criterion),
                        "rating",
                        table_id,
                        number,
                        scene,
                        criterion=name,
                    )

    def pairs(self, match: Mapping[int, list[Seen]]) -> Iterator[Item]:
        for one, other in combinations(match, 2):
            for number, parts in enumerate(aligned(match[one], match[other]), 1):
                yield from self._both_orders("pair", one, number, *parts, other_table_id=other)

    def controls(self, count: int) -> Iterator[Item]:
        main = self._rubric.main
        for number, (table_id, excerpt) in enumerate(self._excerpts(count), 1):
            spoilt_ones = {name: spoilt(excerpt, name) for name in CONTROLS}
            for name, scene in ({"": excerpt} | spoilt_ones).items():
                question = judge.rating(scene.text, self._main)
                yield _item(
                    question,
                    "control_rating",
                    table_id,
                    number,
                    excerpt,
                    criterion=main,
                    control=name,
                )
            for name, scene in spoilt_ones.items():
                yield from self._both_orders(
                    "control_pair", table_id, number, excerpt, scene, control=name
                )

    def surveys(self, table_id: int) -> Iterator[Item]:
        """For the model that played each seat, after its own last prompt."""
        ending, criteria = Scene(self.lines(table_id)[-_ENDING_LINES:]), self._rubric.criteria
        names = dict.fromkeys([*list(criteria)[: _SURVEYED - 1], self._rubric.main])
        for row in self._run.query(_LAST_PROMPTS, (table_id,)) if ending else ():
            for name in names:
                question = judge.survey(row["prompt"], ending.text, criteria[name])
                yield _item(
                    question, "survey", table_id, 1, ending, criterion=name, seat=row["seat"]
                )

    def _both_orders(
        self, task: Task, table_id: int, number: int, scene: Scene, other: Scene, **more: object
    ) -> Iterator[Item]:
        more |= {"criterion": self._rubric.main, "other_words": other.words}
        for is_swapped, (first, second) in ((False, (scene, other)), (True, (other, scene))):
            question = judge.preference(first.text, second.text, self._main)
            yield _item(question, task, table_id, number, scene, is_swapped=is_swapped, **more)

    def _excerpts(self, count: int) -> list[tuple[int, Scene]]:
        """No two are the same. Baselines come last: a judge is tested on the prose it is for."""
        chance = Random(self._run.manifest["seed"])
        conditions = self._run.manifest["conditions"]
        baselines = {name for name, one in conditions.items() if _is_bare(one["lineup"])}
        bare = [one for one in self.tables if one["condition"] in baselines]
        played = [one for one in self.tables if one["condition"] not in baselines]
        drawn = (one for tables in (played, bare) for one in self._in_turn(tables, count, chance))
        distinct = {part.text: (table_id, part) for table_id, part in drawn}
        return list(islice(distinct.values(), count))

    def _in_turn(
        self, tables: Sequence[Row], count: int, chance: Random
    ) -> Iterator[tuple[int, Scene]]:
        """From as many tables as can be, with no line in two."""
        drawn = chance.sample([one["table_id"] for one in tables], min(len(tables), 2 * count))
        by_table = [
            [(one, part) for part in _shuffled_parts(self.lines(one), chance)] for one in drawn
        ]
        return (one for each in zip_longest(*by_table) for one in each if one)


def _is_bare(lineup: Row) -> bool:
    return all(parse_model_name(lineup[role]).is_baseline for role in ("dm", "player"))


def _shuffled_parts(lines: Sequence[Seen], chance: Random) -> list[Scene]:
    parts = parts_of(lines, Scene(lines).words // EXCERPT_WORDS or 1) if lines else []
    usable = [one for one in parts if len({line.text for line in one}) >= FEWEST_LINES]
    return chance.sample(usable, len(usable))
