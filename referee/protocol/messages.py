"""Requests, proposals and the referee's answers."""

from __future__ import annotations

from typing import Any, Literal

from pydantic import Field

from tablewright.referee.protocol.acts import Act, Acts
from tablewright.referee.protocol.intents import Intent
from tablewright.referee.protocol.rulings import DmRuling, DmRulings
from tablewright.referee.protocol.story import Note, StoryView
from tablewright.referee.protocol.switches import Switches
from tablewright.referee.protocol.terms import (
    AskKind,
    Health,
    Message,
    Name,
    Phase,
    Role,
    Small,
    Square,
    Text,
    none_yet,
)
from tablewright.referee.protocol.tools import Call, Calls, Suggestion


class TableSettings(Message):
    """What a table's requests hold, and how long it may go on."""

    max_steps: int = Field(default=2000, ge=1)
    max_attempts: int = Field(default=3, ge=1)
    menu_roles: tuple[Role, ...] = ("player", "monster", "dm")
    # The roles whose requests hold all the context and memory that `switches` call for.
    briefed_roles: tuple[Role, ...] = ()
    switches: Switches = Switches()
    # Lines of history for a role that is not briefed. One that is not named gets none.
    history_lines: dict[Role, int] = {}
    personas: dict[str, str] = {}  # By character, in place of the scenario's.
    probe_every: int | None = Field(default=None, ge=1)  # In steps.


class Proposal(Message):
    """A seat's answer to a request. It carries intent only, never a roll or a bonus.

    `acts` are accepted or refused whole; none passes the turn or declines the reaction.
    `before` and `after` hold a menu's extra, which is dropped, with an event that says so, if it
    cannot go with `acts`. Outside a fight a player gives one `intent`, or none to pass. The DM
    gives a beat of tool `calls`, of which `narration` is short for one, or all its `rulings` on a
    try at once. Any other seat's `calls` are queries, after which it is asked again. `unparsed`
    says why a model's reply could not be read: the referee counts it as a refused attempt. So
    it does one with a `contradiction`, which is what a checker found in its narration.
    """

    step: Small
    sequence: Small = 1
    seat: Name
    actor: Name | None = None
    acts: Acts = none_yet()
    before: Acts = none_yet()
    after: Acts = none_yet()
    end_turn: bool = True
    intent: Intent | None = None
    rulings: DmRulings = none_yet()
    calls: Calls = none_yet()
    say: Text = ""
    narration: Text = ""
    unparsed: Text | None = None
    contradiction: Text | None = None


class Rejection(Message):
    code: str
    reason: str
    hint: str

    def __str__(self) -> str:
        return f"{self.code}: {self.reason}\n  Try: {self.hint}"


class Outlook(Message):
    """What an option would do, from figures that its user already knows."""

    targets: list[str] = none_yet()
    damage: float = 0  # The average for each target, if everything lands.
    healing: float = 0
    helps: bool = False  # It leaves a benefit on its targets.
    hinders: bool = False  # It leaves a handicap on its targets.
    roll: Literal["attack", "save", "none"] = "none"
    half_on_save: bool = False  # A successful save still takes half of the damage.
    edge: int = 0  # 1 with Advantage, -1 with Disadvantage.
    cover: int = 0  # The target's bonus from cover.
    bonus_action: bool = False  # It takes the Bonus Action.
    slot_level: int = 0
    limited: bool = False  # It spends a slot, a use or an item.
    concentration: bool = False
    extra_action: bool = False
    margin: int | None = None  # In a window opened by a roll: its total less what it needed.
    provokes: int = 0  # Opportunity Attacks that its movement risks.
    ends_at: Square | None = None  # Where its movement ends, if it has any.
    risk: float = 0  # Average damage from zones that its movement adds or, if negative, avoids.
    # Outside a fight: how often the party has tried this. For a way out, that of the least tried
    # thing that the party knows to lie beyond it, and how many rooms away that is.
    tries: int | None = None
    rooms_away: int = 0
    bonus: int | None = None  # To the check that it calls for.
    price_cp: int = 0  # Negative for a sale.
    lights: bool = False


class Option(Message):
    """One legal choice. Its label starts with a verb and is unique within its menu."""

    label: str
    name: str  # The weapon, spell, feature or action.
    acts: list[Act] = none_yet()
    intent: Intent | None = None
    rulings: list[DmRuling] = none_yet()
    outlook: Outlook = Outlook()
    end_turn: bool = True
    goes_first: bool = False  # For an extra: it comes before the main option.


class Menu(Message):
    """A whole turn is one of `options` and at most one of `extras` (Bonus and free actions)."""

    options: list[Option]
    extras: list[Option] = none_yet()


class Figure(Message):
    """A creature as one seat sees it. Hit points are exact only on the seat's own side."""

    name: str
    kind: str  # "human fighter", "Goblin Warrior"
    ally: bool
    at: Square | None  # None when hidden from this seat.
    distance_ft: int | None  # From the creature that is to act.
    health: Health
    hp: int | None = None
    max_hp: int | None = None
    conditions: list[str] = none_yet()
    effects: list[str] = none_yet()
    # The rest is for briefed roles only. Sight and cover are from the creature that is to act.
    seen: bool = True
    cover: Literal["none", "half", "three-quarters", "total"] = "none"
    concentrating_on: str | None = None
    death_saves: tuple[int, int] | None = None  # Successes and failures, on the seat's own side.
    passive_perception: int | None = None


class OwnSheet(Message):
    """What the creature that is to act has, and has left."""

    armor_class: int
    movement_left_ft: int
    has_action: bool
    has_bonus_action: bool
    attacks_left: int  # In an Attack action already begun.
    weapons: list[str]  # "Longsword (+5, 1d8+3 slashing, reach 5 ft)"
    spells: list[str]  # "Bless (level 1, action, 30 ft)"
    actions: list[str]  # For a `Use`: "Second Wind (Bonus Action)"
    attack_action: str = "1 attack"  # Or what its Multiattack holds.
    has_several_attacks: bool = False  # In one action.
    resources: dict[str, int]  # Slots ("slot 1"), uses and consumables left.
    concentrating_on: str | None = None

    @property
    def is_action_spent(self) -> bool:
        return not (self.has_action or self.attacks_left)


class Line(Message):
    """One thing that a seat witnessed, in words."""

    step: int
    kind: str  # The kind of event that it tells: "speech", "narration", "attack", "damage"...
    actor: str | None
    text: str  # With the dice: for logs and large models.
    plain: str  # Without them: for a narrator, or a short prompt.
    call: Call | None = None  # In a line of kind "tool", whose text is that call's result.


class Patch(Message):
    """A part of the map that a spell or a trait covers."""

    name: str
    source: str
    squares: list[Square]


class View(Message):
    scene: str
    round: int
    width: int
    height: int
    walls: list[Square]
    difficult: list[Square] = none_yet()
    light: Literal["bright", "dim", "dark"] = "bright"
    figures: list[Figure]  # In initiative order.
    zones: list[Patch] = none_yet()
    sheet: OwnSheet | None  # None for the DM, and for a character that is yet to be made.
    story: StoryView | None = None  # None in a scenario that is one fight.


class Context(Message):
    """What the switches give a seat, beside its history."""

    switches: Switches
    style: str = ""  # The story's narration style.
    briefs: dict[str, str] = {}  # Parts of the state in words, by topic.
    summaries: list[Note] = none_yet()  # Of what came before the history.
    trace: list[Line] = none_yet()  # The dice of the last round of a fight.
    suggestions: list[Suggestion] = none_yet()  # The DM's, to the players.
    hinted: dict[str, Intent] = {}  # What a hint, or the motion put to a vote, is as an intent.
    hinted_acts: list[Act] = none_yet()  # A legal Reaction, or way to get at the hinted foe.
    tools: list[str] = none_yet()  # Those that the seat has in this step.
    chain: list[Line] = none_yet()  # Its calls in this step so far, each with its result.
    about: str | None = None  # The character whose try the DM is to rule on.
    menus: bool = False  # The seat is offered nothing that could be illegal.
    last_beat: bool = False  # Nothing that waits on a result can now be called.


class Request(Message):
    """What the referee asks of one seat. A prompt may depend on this and on nothing else."""

    step: int
    sequence: int = 1  # From 1. A step can take several proposals.
    attempt: int  # From 1.
    seat: str
    role: Role
    ask: AskKind
    phase: Phase = "combat"
    actor: str | None  # The creature that is to act, or to be made. None for the DM's own steps.
    persona: str  # The actor's, or for the DM the scenario's narration style.
    question: str  # "It is Shade's turn.", or what opened a reaction window.
    hints: list[str] = none_yet()  # What can move the game on, from what this seat may know.
    view: View
    history: list[Line] = none_yet()  # The latest lines that this seat witnessed, oldest first.
    beat: list[Line] = none_yet()  # For the DM: what was resolved since the last one.
    menu: Menu | None = None  # Shuffled by the table's seed.
    rejections: list[Rejection] = none_yet()  # Of the earlier attempts at this proposal.
    sampling_seed: int  # A function of the table's seed, the step, the sequence and the attempt.
    context: Context | None = None  # For a briefed role.
    beliefs: list[str] = none_yet()  # Planted in this seat by a fork, true or not.

    def propose(self, **fields: Any) -> Proposal:
        """A proposal that is addressed to this request."""
        address = {"step": self.step, "sequence": self.sequence, "seat": self.seat}
        return Proposal.model_validate({**address, "actor": self.actor, **fields})

    def choose(self, option: Option, extra: Option | None = None, say: str = "") -> Proposal:
        """The proposal that takes a menu's option, with an extra if one is given."""
        return self.propose(
            acts=option.acts,
            before=extra.acts if extra and extra.goes_first else [],
            after=extra.acts if extra and not extra.goes_first else [],
            end_turn=option.end_turn and (extra is None or extra.end_turn),
            intent=option.intent,
            rulings=option.rulings,
            say=say,
        )


class Ruling(Message):
    """The referee's answer to a proposal. `fallback` means that the last attempt was refused."""

    accepted: bool
    rejection: Rejection | None = None
    fallback: bool = False


class ModelCall(Message):
    """One call that a seat made, as the record keeps it. Missing usage is None, never zero."""

    step: int
    sequence: int = 1
    attempt: int
    seat: str
    purpose: AskKind | Literal["probe", "check"]
    model: str
    prompt: list[dict[str, Any]]  # Messages, each with a role and a content.
    reply_schema: dict[str, Any] | None = None  # For native tools, {"tools": [...]}.
    injected: dict[str, Any] | None = None  # Each piece of context that the prompt holds.
    reply: str | None = None
    input_tokens: int | None = None
    cached_tokens: int | None = None  # The part of the input that the server had cached.
    cache_write_tokens: int | None = None  # The part that it billed for putting in its cache.
    output_tokens: int | None = None
    finish_reason: str | None = None
    error: str | None = None
    duration_s: float | None = None
    served_version: str | None = None
