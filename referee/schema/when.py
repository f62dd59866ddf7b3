"""The `when` of a rule: named tests of the moment and its creatures, all of which must hold.

when: {melee: true, target: {type: [fiend, undead]}, any: [{advantage: true}, {not: {...}}]}
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, TypeVar, get_type_hints

from pydantic import (
    PlainSerializer,
    PlainValidator,
    TypeAdapter,
    ValidationError,
    WithJsonSchema,
)

from tablewright.referee.schema.formula import SUBJECTS
from tablewright.referee.schema.vocabulary import Register

if TYPE_CHECKING:
    from tablewright.referee.moment import Moment

_Test = TypeVar("_Test", bound=Callable[..., bool])
_Holds = Callable[["Moment"], bool]
MOMENT_TESTS: Register[Callable[..., bool]] = Register("test")
CREATURE_TESTS: Register[Callable[..., bool]] = Register("test of a creature")


def _registrar(register: Register[Callable[..., bool]], name: str) -> Callable[[_Test], _Test]:
    def add(test: _Test) -> _Test:
        register.add(name, test)
        return test

    return add


def moment_test(name: str) -> Callable[[_Test], _Test]:
    """Names `test(moment, value)`. The annotation of `value` validates what content gives."""
    return _registrar(MOMENT_TESTS, name)


def creature_test(name: str) -> Callable[[_Test], _Test]:
    """Names `test(moment, creature, value)`, for use under me, other, target or source."""
    return _registrar(CREATURE_TESTS, name)


@cache
def _value_reader(test: Callable[..., bool]) -> TypeAdapter[Any]:
    return TypeAdapter(get_type_hints(test, include_extras=True)["value"])


def _read_value(test: Callable[..., bool], name: str, value: Any) -> Any:
    try:
        return _value_reader(test).validate_python(value)
    except ValidationError as error:
        raise ValueError(f"{name}: {error.errors()[0]['msg']}") from None


def _mapping(value: Any) -> dict[str, Any]:
    if not isinstance(value, dict) or not value:
        raise ValueError(f"{value!r} is no set of tests. Write it like {{melee: true}}.")
    return value


def _creature_clause(subject: str, name: str, value: Any) -> _Holds:
    test = CREATURE_TESTS.get(name)
    wanted = _read_value(test, name, value)

    def holds(moment: Moment) -> bool:
        creature = getattr(moment, subject)
        return creature is not None and test(moment, creature, wanted)

    return holds


def _clauses(name: str, value: Any) -> list[_Holds]:
    if name in SUBJECTS:
        return [_creature_clause(name, *pair) for pair in _mapping(value).items()]
    if name in ("any", "not"):
        cases = [When(case) for case in (value if isinstance(value, list) else [value])]
        wants_one = name == "any"

        def holds(moment: Moment) -> bool:
            for case in cases:
                if case.holds(moment):
                    return wants_one
            return not wants_one

        return [holds]
    test = MOMENT_TESTS.get(name)
    wanted = _read_value(test, name, value)
    return [lambda moment: test(moment, wanted)]


class When:
    def __init__(self, tests: dict[str, Any]) -> None:
        self.tests = _mapping(tests)
        self._clauses = [clause for pair in tests.items() for clause in _clauses(*pair)]

    def holds(self, moment: Moment) -> bool:
        moment.game.readings += 1
        for clause in self._clauses:  # noqa: SIM110  (all() with a generator costs twice as much)
            if not clause(moment):
                return False
        return True

    def __repr__(self) -> str:
        return f"When({self.tests!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, When) and other.tests == self.tests

    def __hash__(self) -> int:
        return hash(repr(self.tests))

    def __reduce__(self) -> tuple[type[When], tuple[dict[str, Any]]]:
        return When, (self.tests,)


Tests = Annotated[
    When,
    PlainValidator(lambda value: value if isinstance(value, When) else When(value)),
    PlainSerializer(lambda when: when.tests),
    WithJsonSchema({"type": "object"}),
]
