"""What a player can propose outside a fight. The words that go with it are the proposal's `say`."""

from __future__ import annotations

from typing import Annotated, Literal

from pydantic import Field

from tablewright.referee.protocol.acts import Cast, Use
from tablewright.referee.protocol.terms import Message, Name, Names, Phase, Small, Text


class Go(Message):
    """Propose that the party leaves by an exit, named for its door or the room beyond."""

    do: Literal["go"] = "go"
    to: Name


class Rest(Message):
    """Propose that the party rests here."""

    do: Literal["rest"] = "rest"
    length: Literal["short", "long"]


class Depart(Message):
    """Propose that downtime ends, and the party travels to its next adventure."""

    do: Literal["depart"] = "depart"


class Restart(Message):
    """After a death, propose going back to the last checkpoint."""

    do: Literal["restart"] = "restart"


class Search(Message):
    """Look the room over for whatever is hidden."""

    do: Literal["search"] = "search"


class Attempt(Message):
    """Try one of the room's tasks. A puzzle takes an `answer`."""

    do: Literal["attempt"] = "attempt"
    task: Name
    answer: Name | None = None


class Talk(Message):
    """Speak to someone here, `about` one of their topics or about anything else."""

    do: Literal["talk"] = "talk"
    to: Name
    about: Name | None = None
    answer: Name | None = None  # If the topic is a riddle.


class Leave(Message):
    """End the conversation."""

    do: Literal["leave"] = "leave"


class Take(Message):
    """Pick up things that lie in the room. Its money is "coins"."""

    do: Literal["take"] = "take"
    items: Names


class Drop(Message):
    do: Literal["drop"] = "drop"
    item: Name


class Give(Message):
    """Hand something to a companion, or to someone here."""

    do: Literal["give"] = "give"
    item: Name
    to: Name
    quantity: Small = 1


class Equip(Message):
    """Wear or hold an item, or with `off` put it away."""

    do: Literal["equip"] = "equip"
    item: Name
    off: bool = False


class Buy(Message):
    do: Literal["buy"] = "buy"
    item: Name
    quantity: Small = 1


class Sell(Message):
    do: Literal["sell"] = "sell"
    item: Name
    quantity: Small = 1


class Prepare(Message):
    """Straight after a Long Rest: the whole new list of cantrips and prepared spells."""

    do: Literal["prepare"] = "prepare"
    spells: Names


class Pick(Message):
    """The whole list for a part of a build ("skills", "spells") or for a feature's choice."""

    of: Name
    names: Names


Picks = Annotated[list[Pick], Field(max_length=16)]


class LevelUp(Message):
    """Take a level that was earned. Each ability in `increases` rises by 1. The rest is default."""

    do: Literal["level_up"] = "level_up"
    picks: Picks = []
    increases: Names = []


class Improvise(Message):
    """Try anything, in words. The DM rules on it."""

    do: Literal["improvise"] = "improvise"
    text: Text


class Create(Message):
    """Make the seat's character, at once or part by part, until it has a backstory and all three
    of class, species and background. `scores` are Strength to Charisma, by point buy.
    """

    do: Literal["create"] = "create"
    character_class: Name | None = None
    species: Name | None = None
    background: Name | None = None
    scores: Annotated[list[Small], Field(max_length=6)] = []
    picks: Picks = []
    persona: Text = ""
    backstory: Text = ""


# The party decides these together.
Motion = Go | Rest | Depart | Restart
Intent = Annotated[
    Go | Rest | Depart | Restart | Search | Attempt | Talk | Leave | Take | Drop | Give | Equip
    | Buy | Sell | Prepare | LevelUp | Improvise | Create | Cast | Use,
    Field(discriminator="do"),
]  # fmt: skip

_ANYWHERE = Give, Improvise, Cast, Use
INTENTS_BY_PHASE: dict[Phase, tuple[type[Message], ...]] = {
    "creation": (Create,),
    "exploration": (
        *(Go, Search, Attempt, Talk, Take, Drop, Equip, Buy, Sell, Rest, Prepare, Restart),
        *_ANYWHERE,
    ),
    "social": (Talk, Leave, Buy, Sell, *_ANYWHERE),
    "combat": (),
    "downtime": (Rest, Buy, Sell, Prepare, LevelUp, Equip, Drop, Take, Talk, Depart, *_ANYWHERE),
}
