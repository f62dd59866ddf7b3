"""The DM's typed answers to free-form play. The referee bounds and rolls each of them."""

from __future__ import annotations

from typing import Annotated, Literal

from pydantic import Field

from tablewright.referee.protocol.terms import Attitude, Message, Name, Severity, Small, Text

MAX_RULINGS = 6


class Hurt(Message):
    """Damage by severity and level. It never kills outright."""

    rule: Literal["hurt"] = "hurt"
    target: Name
    severity: Severity
    damage_type: Name = "bludgeoning"


class Heal(Message):
    """Healing by severity and level, once for a creature between its Long Rests."""

    rule: Literal["heal"] = "heal"
    target: Name
    severity: Severity


class Impose(Message):
    """A condition, for up to an hour. In a fight it lasts through the target's next turn."""

    rule: Literal["impose"] = "impose"
    target: Name
    condition: Name
    minutes: Small = 1


class Grant(Message):
    """An item that lies here or that someone here keeps, or else from the treasure budget."""

    rule: Literal["grant"] = "grant"
    to: Name
    item: Name | None = None
    gp: Small = 0


class Confiscate(Message):
    """Someone here takes a character's item, and keeps it."""

    rule: Literal["confiscate"] = "confiscate"
    target: Name
    item: Name
    by: Name


class Introduce(Message):
    """A new minor NPC, in this room."""

    rule: Literal["introduce"] = "introduce"
    name: Name
    description: Text
    traits: Text = ""
    voice: Text = ""
    attitude: Attitude = "indifferent"


class UpdateNpc(Message):
    """Moves an NPC's attitude by one step, or adds to what it remembers of the party."""

    rule: Literal["update_npc"] = "update_npc"
    npc: Name
    attitude: Attitude | None = None
    remembers: Text = ""


class Establish(Message):
    """One of the facts that the story leaves to the DM, by its key."""

    rule: Literal["establish"] = "establish"
    fact: Name


class Reveal(Message):
    """Something that is hidden in this room."""

    rule: Literal["reveal"] = "reveal"
    hidden: Name


class Foes(Message):
    stat_block: Name
    count: Small = 1


class StartFight(Message):
    """An improvised encounter, within the party's XP budget."""

    rule: Literal["start_fight"] = "start_fight"
    foes: Annotated[list[Foes], Field(max_length=MAX_RULINGS)]


SureRuling = (
    Hurt | Heal | Impose | Grant | Confiscate | Introduce | UpdateNpc | Establish | Reveal
    | StartFight
)  # fmt: skip
Branch = Annotated[
    list[Annotated[SureRuling, Field(discriminator="rule")]], Field(max_length=MAX_RULINGS)
]


class CallCheck(Message):
    """A check with a skill or an ability, at a DC from 5 to 30, and what follows either way."""

    rule: Literal["call_check"] = "call_check"
    who: Name
    check: Name
    dc: Small
    success: Branch = []
    failure: Branch = []


DmRuling = Annotated[SureRuling | CallCheck, Field(discriminator="rule")]
DmRulings = Annotated[list[DmRuling], Field(max_length=MAX_RULINGS)]
