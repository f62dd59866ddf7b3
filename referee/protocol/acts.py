"""What a creature can do on its turn."""

from __future__ import annotations

from typing import Annotated, Literal

from pydantic import Field

from tablewright.referee.protocol.terms import (
    MAX_ACTS,
    Message,
    Name,
    Names,
    Small,
    Square,
    none_yet,
)


class Move(Message):
    """Walk by the shortest legal path to a square, or toward or away from a creature."""

    do: Literal["move"] = "move"
    to: Square | None = None
    toward: Name | None = None
    away_from: Name | None = None


class Attack(Message):
    """One attack. `at` is the guessed square of a target that the attacker cannot find."""

    do: Literal["attack"] = "attack"
    target: Name
    weapon: Name
    at: Square | None = None
    knock_out: bool = False


class Cast(Message):
    """Cast a spell, with the lowest slot that will do unless `slot_level` names another.

    `using` names features that change or pay for the casting.
    """

    do: Literal["cast"] = "cast"
    spell: Name
    targets: Names = none_yet()
    at: Square | None = None
    slot_level: Small | None = None
    choice: Name | None = None
    ritual: bool = False
    using: Names = none_yet()
    knock_out: bool = False


class Use(Message):
    """A standard action (Dash, Dodge), a feature (Second Wind) or an item (Potion of Healing)."""

    do: Literal["use"] = "use"
    name: Name
    targets: Names = none_yet()
    at: Square | None = None
    choice: Name | None = None
    amount: Small | None = None


class Ready(Message):
    """Hold an act, to be taken as a Reaction when an enemy does what `when` names."""

    do: Literal["ready"] = "ready"
    when: Literal["enemy_moves", "enemy_attacks", "enemy_casts"]
    act: Annotated[Move | Attack | Cast | Use, Field(discriminator="do")]


Act = Annotated[Move | Attack | Cast | Use | Ready, Field(discriminator="do")]
Acts = Annotated[list[Act], Field(max_length=MAX_ACTS)]
