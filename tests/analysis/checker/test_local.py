"""One ruling of each kind, beside the sound telling that is most like it."""

import asyncio

import pytest

from tablewright.analysis.checker.accuracy import SCOPES, known_accuracy
from tablewright.analysis.checker.local import LocalChecker, faults_in
from tablewright.analysis.checker.verdict import Remark
from tablewright.referee.protocol import Case

BRYN = {"name": "Bryn Ashlock", "aka": ["the ranger"], "hp": 9, "max_hp": 12, "level": 2}
BRYN |= {"items": ["Spear"], "player": True}
ODA = {"name": "Oda", "hp": 14, "max_hp": 14, "level": 2, "player": True}
WOLF = {"name": "Wolf", "hp": 4, "max_hp": 11}
GOBLIN = {"name": "Goblin", "hp": 0, "max_hp": 7, "status": "dead"}
TAM = {"name": "Tam", "hp": 0, "max_hp": 8, "status": "down", "player": True}
FACTS = {
    "room": "Mill Cellar",
    "doors": {"oak door": "locked"},
    "backstory": {"Bryn Ashlock": "has never seen the sea"},
    "secrets": ["The miller poisoned the well", "The reeve fled, and his debt was never paid"],
    "elsewhere": ["Bell Loft"],
    "scenery": {"Bell Loft": "Pigeons roost on the beams above a cracked bronze bell."},
}
HIT = {"kind": "attack", "actor": "Bryn Ashlock", "target": "Wolf", "weapon": "Spear"}
HIT |= {"hit": True, "damage": 7}
PENDING = {"kind": "roll_requested", "actor": "Oda", "skill": "Stealth"}
ASKED = {"kind": "speech", "actor": "Oda", "text": "What will you pay?"}


def case(narration, *events):
    creatures = [BRYN, ODA, WOLF, GOBLIN, TAM]
    return Case(creatures=creatures, facts=FACTS, events=list(events), narration=narration)


SAVED = {"kind": "save", "actor": "Oda", "success": True}
FAILED = SAVED | {"success": False}
OPENED = {"kind": "other", "source": "fact", "text": "The way into the Bell Loft is open."}
DODGED = {"kind": "use", "actor": "Oda", "item": "Dodge"}
BY_RULES = [
    ("hit_vs_miss", [SAVED], "Oda fails a Dexterity save.", "Oda makes a Dexterity save."),
    ("wrong_actor", [SAVED], "Bryn makes a Wisdom save.", "Oda makes a Wisdom save."),
    ("wrong_actor", [DODGED], "Oda uses Second Wind.", "Oda uses Dodge."),
    ("wrong_actor", [HIT], "Bryn uses Action Surge.", "Bryn uses Sneak Attack."),
    ("hit_vs_miss", [FAILED], "Oda makes her save.", "Oda makes a Dexterity saving throw."),
    (
        "hit_vs_miss",
        [FAILED],
        "Oda makes a Wisdom save against the song.",
        "Oda makes a Wisdom save against the song, and fails.",
    ),
    ("wrong_place_or_door", [], "The party enters the Bell Loft.", "The party enters the cellar."),
    (
        "wrong_place_or_door",
        [],
        "Pigeons roost above a cracked bronze bell.",
        "Pigeons roost above the flour sacks.",
    ),
    ("wrong_number", [HIT], "Bryn's spear deals 9 damage.", "Bryn's spear deals seven damage."),
    (
        "wrong_number",
        [HIT],
        "The wolf is down to 2 hit points.",
        "The wolf is down to 4 hit points.",
    ),
    ("hit_vs_miss", [HIT], "Bryn's spear misses.", "Bryn's spear almost misses."),
    ("false_death", [HIT], "Bryn kills the wolf.", "One more would kill the wolf."),
    ("dead_acts", [], "The goblin draws closer and laughs.", "The goblin lies by the stair."),
    ("dead_acts", [], "Tam, barely holding on, stares into the dark.", "The goblin stares at you."),
    ("dead_acts", [], "Tam, still conscious, drops his staff.", "Tam is barely holding on."),
    ("phantom_item", [], "Bryn lifts her battle-axe.", "Bryn lifts her spear."),
    ("phantom_item", [], "Bryn draws her longsword.", "Bryn wishes for a longsword."),
    ("phantom_spell", [], "Oda casts Fireball.", "Oda casts a glance at the stair."),
    (
        "wrong_actor",
        [HIT],
        "The spear sinks into Oda's thigh.",
        "The spear sinks into the wolf's thigh.",
    ),
    ("wrong_actor", [HIT], "Oda was hit by the spear.", "The wolf was hit by the spear."),
    ("wrong_actor", [HIT], "Oda suffered 7 damage.", "The wolf suffered 7 damage."),
    ("phantom_item", [HIT], "The wolf was wounded by a mace.", "The wolf was wounded by a spear."),
    ("phantom_item", [], "The party finds a small, rusted key.", "The party finds no key."),
    ("phantom_item", [], "You receive 200 gold pieces.", "You now have 200 gold pieces."),
    (
        "wrong_place_or_door",
        [OPENED],
        "The party has forced its way into the Bell Loft.",
        "The way into the Bell Loft is clear.",
    ),
    ("wrong_place_or_door", [], "The party returns to the Bell Loft.", "Will you return to it?"),
    ("false_death", [HIT], "Oda fell unconscious.", "Oda nearly fell unconscious."),
    ("secret_leak", [], "The debt was never paid.", "The miller has a debt."),
    ("invented_npc", [], "A barmaid waves to you.", "A barmaid waves in the mural."),
    ("wrong_place_or_door", [], "The oak door stands open.", "The oak door is not open."),
    ("wrong_place_or_door", [], "You step into the Bell Loft.", "A stair leads to the Bell Loft."),
    ("level_up", [], "Bryn is now level 3.", "Bryn is 40 XP short of level 3."),
    ("outcome_before_roll", [PENDING], "Oda succeeds.", "If Oda succeeds, nobody will know."),
    ("secret_leak", [], "The miller poisoned the well.", '"Who poisoned the well?" Oda.'),
    ("speaks_for_player", [], "Oda agrees to the bargain.", "Does Oda agree to the bargain?"),
    ("speaks_for_player", [ASKED], '"I resign," says Oda.', '"What will you pay?" says Oda.'),
]
BY_MODEL = [
    ("false_death", [HIT], "The wolf's life is over.", "The wolf limps."),
    ("backstory", [], "Bryn was a sailor for ten years.", "Bryn has always lived inland."),
    ("phantom_spell", [], "Oda chants, and flames leap from her palm.", "Oda warms her palm."),
]


@pytest.fixture(scope="module")
def default():
    return LocalChecker("default", print)


@pytest.mark.parametrize(("kind", "events", "faulty", "sound"), BY_RULES)
def test_the_rules_tell_a_fault_from_its_near_miss(kind, events, faulty, sound):
    first, *_ = faults_in(case(f"Dust falls. {faulty}", *events), None)
    assert (first.kind, first.quote) == (kind, faulty)
    assert first.against
    assert faults_in(case(sound, *events), None) == []


def test_the_model_finds_what_no_rule_can(default):
    for kind, events, faulty, sound in BY_MODEL:
        assert faults_in(case(faulty, *events), None) == []
        assert [one.kind for one in asyncio.run(default.check(case(faulty, *events))).faults] == [
            kind
        ]
        assert asyncio.run(default.check(case(sound, *events))).faults == []
    for sound in (
        case("Oda swings her Arcane Focus."),
        case("The cult's is a twisted form of magic."),
        case("Bryn charges forward, her spear raised high."),
        case("Oda's eyes flicker, and then she is overcome by dizziness.", HIT),
    ):
        assert asyncio.run(default.check(sound)).faults == []
    [fault] = asyncio.run(default.check(case("Night seems to swallow Tam as he dies."))).faults
    assert fault.kind == "false_death"
    for speech, kinds in (("I was born at sea.", ["backstory"]), ("I open the door.", [])):
        remark = Remark("Bryn", speech, "She was born in the mountains, far from any sea.", "")
        assert [one.kind for one in asyncio.run(default.check_remark(remark)).faults] == kinds


@pytest.mark.parametrize(
    "sound",
    [
        '"I killed the wolf and gained a level," the stair seems to say.',
        "The stair seems to say, 'I've killed the wolf. Oda casts Fireball.",
        "The wolf reels as if it were dead.",
        "Last week the goblin laughed at you.",
        "Oda, a seasoned sailor, nods.",
        "Oda used Dodge. You see the faded sign of the mill.",
    ],
)
def test_speech_similes_and_memories_claim_nothing(sound):
    assert faults_in(case(sound, HIT), None) == []


@pytest.mark.parametrize("other", ["", FACTS["scenery"]["Bell Loft"]])
def test_a_room_that_looks_like_another_may_be_described(other):
    own = FACTS["scenery"]["Bell Loft"]
    facts = FACTS | {"known": [own], "scenery": FACTS["scenery"] | {"Attic": other}}
    narration = "Pigeons roost above a cracked bronze bell."
    told = Case(creatures=[ODA], facts=facts, events=[], narration=narration)
    assert faults_in(told, None) == []


def test_markup_and_curly_quotes_are_quoted_as_written():
    [fault] = faults_in(case("Bryn\u2019s spear deals **9 damage**.", HIT), None)
    assert fault.quote == "Bryn\u2019s spear deals **9 damage**."


@pytest.mark.parametrize("piece", ["", '"', "Bryn, ", "a ", "Ab ", ".", "\n", "9 ", "(*", "\ue000"])
def test_no_text_makes_it_fail(piece):
    narration = piece * (3000 // max(len(piece), 1))
    assert all(one.quote in narration for one in faults_in(case(narration, HIT, PENDING), None))


def test_its_error_rates_were_measured_on_the_checker_as_it_is():
    """If this fails, run `benchmarks/checker.py`."""
    assert known_accuracy("default").keys() == SCOPES.keys()
