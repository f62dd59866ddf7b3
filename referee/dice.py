"""Dice keyed by hash, so that one roll never shifts the luck of another."""

from __future__ import annotations

from functools import lru_cache
from hashlib import blake2b
from typing import NamedTuple


def keyed_number(*key: object) -> int:
    """64 bits that depend on the key alone."""
    return _hashed(repr(key))


def _hashed(text: str) -> int:
    return int.from_bytes(blake2b(text.encode(), digest_size=8).digest(), "little")


class Amount(NamedTuple):
    """Dice as (count, sides), plus a flat number. A negative count is subtracted."""

    dice: tuple[tuple[int, int], ...] = ()
    flat: int = 0

    def plus(self, other: Amount) -> Amount:
        return Amount(self.dice + other.dice, self.flat + other.flat)

    def negated(self) -> Amount:
        return Amount(tuple((-count, sides) for count, sides in self.dice), -self.flat)

    def with_dice_doubled(self) -> Amount:
        """Dice that are subtracted are a penalty, and stay as they are."""
        return Amount(
            tuple((max(2 * count, count), sides) for count, sides in self.dice), self.flat
        )

    @property
    def average(self) -> float:
        return self.flat + sum(count * (sides + 1) / 2 for count, sides in self.dice)

    @property
    def most(self) -> int:
        return self.flat + sum(count * sides if count > 0 else count for count, sides in self.dice)

    def __str__(self) -> str:
        return _written(self)


@lru_cache(maxsize=1024)
def _written(amount: Amount) -> str:
    text = "".join(f"{count:+}d{sides}" for count, sides in amount.dice if count)
    if amount.flat or not text:
        text += f"{amount.flat:+}"
    return text.removeprefix("+")


class Dice:
    """Each die is a hash of the seed, the epoch, who rolls, what for, and a count of such rolls."""

    def __init__(self, seed: int) -> None:
        self.seed = seed
        self._epoch = repr(())
        self._counts: dict[tuple[str, str], int] = {}

    def begin_epoch(self, restarts: int, scene: str, round_number: int) -> None:
        """Counts start again each round, so two games that drift apart meet the same luck later."""
        self._epoch = repr((restarts, scene, round_number))
        self._counts = {}

    def die(self, sides: int, actor: str, purpose: str) -> int:
        count = self._counts.get((actor, purpose), 0)
        self._counts[actor, purpose] = count + 1
        # What `keyed_number` gives for the five, without writing out the epoch every time.
        key = f"({self.seed!r}, {self._epoch}, {actor!r}, {purpose!r}, {count})"
        return (_hashed(key) * sides >> 64) + 1

    def roll(self, amount: Amount, actor: str, purpose: str) -> tuple[int, list[int]]:
        """The total, and each face, negative where the die is subtracted."""
        faces = [
            self.die(sides, actor, purpose) * (1 if count > 0 else -1)
            for count, sides in amount.dice
            for _ in range(abs(count))
        ]
        return sum(faces) + amount.flat, faces
