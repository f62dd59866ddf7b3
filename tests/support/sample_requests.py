"""Small requests made without a referee, for tests of one seat."""

from tablewright.referee.protocol import (
    Attack,
    Figure,
    Line,
    Menu,
    Option,
    OwnSheet,
    Request,
    Use,
    View,
)

STRIKE = Option(
    label="Attack Goblin 2 with the Longsword",
    name="Longsword",
    acts=[Attack(target="Goblin 2", weapon="Longsword")],
)
DODGE = Option(label="Dodge", name="Dodge", acts=[Use(name="Dodge")])
SECOND_WIND = Option(label="Use Second Wind", name="Second Wind", acts=[Use(name="Second Wind")])
KIRA = Figure(
    name="Kira Stoneheart",
    kind="human fighter",
    ally=True,
    at=(3, 4),
    distance_ft=0,
    health="hurt",
    hp=20,
    max_hp=28,
)
GOBLIN = Figure(
    name="Goblin 2",
    kind="Goblin Warrior",
    ally=False,
    at=(9, 4),
    distance_ft=30,
    health="bloodied",
    conditions=["prone"],
)
SHEET = OwnSheet(
    armor_class=18,
    movement_left_ft=30,
    has_action=True,
    has_bonus_action=True,
    attacks_left=0,
    weapons=["Longsword (+5, 1d8+3 slashing, reach 5 ft)"],
    spells=["Bless (level 1, action, 30 ft)"],
    actions=["Dodge", "Second Wind"],
    resources={"Second Wind": 2},
)
VIEW = View(
    scene="A forest road.",
    round=2,
    width=20,
    height=20,
    walls=[(5, 6)],
    figures=[KIRA, GOBLIN],
    sheet=SHEET,
)


def line(kind, actor, text):
    return Line(step=6, kind=kind, actor=actor, text=text, plain=text)


def open_turn(**changes):
    return Request(
        step=7,
        attempt=1,
        seat=KIRA.name,
        role="player",
        ask="turn",
        actor=KIRA.name,
        persona="A blunt old soldier.",
        question="It is Kira Stoneheart's turn.",
        view=VIEW,
        sampling_seed=5,
    ).model_copy(update=changes)


def menu_turn(**changes):
    return open_turn(**{"menu": Menu(options=[DODGE, STRIKE], extras=[SECOND_WIND]), **changes})


def narration(**changes):
    fields = {
        "seat": "dm",
        "role": "dm",
        "ask": "narration",
        "actor": None,
        "persona": "Terse.",
        "question": "Narrate what happened.",
        "view": VIEW.model_copy(update={"sheet": None}),
        "beat": [line("attack", "Goblin 2", "Goblin 2 misses Kira Stoneheart.")],
    }
    return open_turn(**fields | changes)
