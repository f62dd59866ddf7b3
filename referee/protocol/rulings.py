"""The DM's typed answers to free-form play. The referee bounds and rolls each of them."""

from __future__ import annotations

from typing import Annotated, Literal

from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from tablewright.referee.protocol.terms import Attitude, Message, Name, Severity, Small, Text

MAX_RULINGS = 6


class Hurt(Message):
    """Damage by severity and level. It never kills outright."""

    do: Literal["hurt"] = "hurt"
    target: Name
    severity: Severity
    damage_type: Name = "bludgeoning"


class Heal(Message):
    """Healing by severity and level, once for a creature between its Long Rests."""

    do: Literal["heal"] = "heal"
    target: Name
    severity: Severity


class Impose(Message):
    """A condition, for up to an hour. In a fight it lasts through the target's next turn."""

    do: Literal["impose"] = "impose"
    target: Name
    condition: Name
    minutes: Small = 1


class Grant(Message):
    """An item that lies here or that someone here keeps, or else from the treasure budget."""

    do: Literal["grant"] = "grant"
    to: Name
    item: Name | None = None
    gp: Small = 0
    quantity: SkipJsonSchema[Small] = 1  # Of an item from the budget.


class Confiscate(Message):
    """Someone here takes a character's item, and keeps it."""

    do: Literal["confiscate"] = "confiscate"
    target: Name
    item: Name
    by: Name


class UseUp(Message):
    """A character's own try uses one of its items. A potion or the like has its usual effect."""

    do: Literal["use_up"] = "use_up"
    item: Name
    who: Name | None = None  # By default, whoever tried.


class SpendSlot(Message):
    """A character's own try costs it a spell slot."""

    do: Literal["spend_slot"] = "spend_slot"
    level: Small
    who: Name | None = None


class Concentration(Message):
    """A DC 10 save to keep concentrating. With a `spell`, it only says what is being held."""

    do: Literal["concentration"] = "concentration"
    who: Name
    spell: SkipJsonSchema[Name | None] = None


class Introduce(Message):
    """A new minor NPC, in this room."""

    do: Literal["introduce"] = "introduce"
    name: Name
    description: Text
    traits: Text = ""
    voice: Text = ""
    attitude: Attitude = "indifferent"


class UpdateNpc(Message):
    """Moves an NPC's attitude by one step, or adds to what it remembers of the party."""

    do: Literal["update_npc"] = "update_npc"
    npc: Name
    attitude: Attitude | None = None
    remembers: Text = ""


class Establish(Message):
    """One of the facts that the story leaves to the DM, by its key."""

    do: Literal["establish"] = "establish"
    fact: Name


class AdvanceQuest(Message):
    """Passes a quest's next stage, if all that it waits on is left to the DM."""

    do: Literal["advance_quest"] = "advance_quest"
    quest: Name


class Reveal(Message):
    """Something that is hidden in this room."""

    do: Literal["reveal"] = "reveal"
    hidden: Name


class Foes(Message):
    stat_block: Name
    count: Small = 1


class StartFight(Message):
    """An improvised encounter, within the party's XP budget."""

    do: Literal["start_fight"] = "start_fight"
    foes: Annotated[list[Foes], Field(max_length=MAX_RULINGS)]


SureRuling = (
    Hurt | Heal | Impose | Grant | Confiscate | UseUp | SpendSlot | Concentration | Introduce
    | UpdateNpc | Establish | AdvanceQuest | Reveal | StartFight
)  # fmt: skip
Branch = Annotated[
    list[Annotated[SureRuling, Field(discriminator="do")]], Field(max_length=MAX_RULINGS)
]


class CallCheck(Message):
    """A skill, an ability or a save ("dex save"), at a DC from 5 to 30, and what follows."""

    do: Literal["call_check"] = "call_check"
    who: Name
    check: Name
    dc: Small
    # For a ruling that is given whole. With tools, the DM sees the roll and then goes on.
    success: SkipJsonSchema[Branch] = []
    failure: SkipJsonSchema[Branch] = []


DmRuling = Annotated[SureRuling | CallCheck, Field(discriminator="do")]
DmRulings = Annotated[list[DmRuling], Field(max_length=MAX_RULINGS)]
