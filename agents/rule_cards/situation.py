"""A moment at the table, in the terms by which rules are chosen."""

from __future__ import annotations

from dataclasses import dataclass

from tablewright.referee.protocol import AskKind, Phase, Role

CONDITIONS = (
    "blinded", "charmed", "deafened", "exhaustion", "frightened", "grappled", "incapacitated",
    "invisible", "paralyzed", "petrified", "poisoned", "prone", "restrained", "stunned",
    "unconscious",
)  # fmt: skip
STATES = {state: f"has the {state.title()} condition" for state in CONDITIONS} | {
    "bloodied": "is up, with half its Hit Points or fewer",
    "dying": "is making death saves",
    "stable": "is stable at 0 Hit Points",
    "concentrating": "holds Concentration",
    "hidden": "is hiding",
    "dodging": "has taken the Dodge action",
    "raging": "is in a Rage",
    "burning": "is on fire",
}
_WHO = {"self": "The actor", "ally": "An ally", "foe": "A foe"}

# The closed vocabulary, each tag with its meaning.
TAGS = {
    f"{who}:{state}": f"{subject} {meaning}."
    for who, subject in _WHO.items()
    for state, meaning in STATES.items()
} | {
    "ally:dead": "An ally is dead.",
    "party:hurt": "Someone on the actor's side is Bloodied, dying or stable.",
    "foe:adjacent": "A foe that can act is within 5 ft.",
    "foe:far": "The nearest foe is beyond the actor's movement and 5 ft more.",
    "foe:long-range": "A foe is beyond the normal range of all the actor's ranged weapons.",
    "foe:beside-ally": "A foe is next to an ally that can act.",
    "foe:unseen": "The actor cannot see a foe.",
    "foe:half-cover": "A foe has Half Cover.",
    "foe:three-quarters-cover": "A foe has Three-Quarters Cover.",
    "foe:total-cover": "A foe has Total Cover.",
    "light:dim": "The place is in Dim Light.",
    "light:dark": "The place is in Darkness.",
    "terrain:difficult": "Difficult Terrain lies within 10 ft of the actor.",
    "has:ranged-weapon": "The actor has a weapon that is not for melee.",
    "has:light-weapons": "The actor has two kinds of Light weapon.",
    "has:spells": "The actor can cast spells.",
    "has:no-slots": "The actor has spent every spell slot.",
    "has:healing": "The actor has a healing spell or Lay On Hands.",
    "has:potion": "The actor has a Potion of Healing.",
    "has:shield-spell": "The actor can cast Shield.",
    "has:counterspell": "The actor can cast Counterspell.",
    "has:sneak-attack": "The actor is a Rogue.",
    "has:second-wind": "The actor has a use of Second Wind left.",
    "has:rage": "The actor has a use of Rage left.",
    "has:level-up": "The actor has the XP for its next level.",
    "npc:friendly": "The party is talking to someone friendly.",
    "npc:indifferent": "The party is talking to someone indifferent.",
    "npc:hostile": "The party is talking to someone hostile.",
    "place:shop": "Something is for sale here.",
}


@dataclass(frozen=True, slots=True)
class Situation:
    """`Situation(**row)` reads one that was written in YAML, with a list for its `tags`."""

    role: Role = "player"
    phase: Phase = "combat"
    ask: AskKind = "turn"
    action: str = ""  # What is tried or was just resolved, or what opened a reaction.
    refusal: str = ""  # The code of the last rejection.
    tags: frozenset[str] = frozenset()

    def __post_init__(self) -> None:
        object.__setattr__(self, "tags", frozenset(self.tags))
        if unknown := self.tags.difference(TAGS):
            raise ValueError(f"No such situation tag: {', '.join(sorted(unknown))}. See TAGS.")
