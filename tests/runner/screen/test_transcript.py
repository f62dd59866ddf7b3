import re
from io import BytesIO, TextIOWrapper

import pytest
from rich.cells import cell_len
from rich.console import Console

from support.proposal_logs import decisions
from tablewright.referee.protocol import MAX_TEXT_CHARS
from tablewright.referee.rows import Event, Rows
from tablewright.referee.scenario import Map
from tablewright.referee.state import Creature
from tablewright.runner.screen.transcript import Transcript
from tablewright.scenarios.loader import load_scenario

HOSTILE = "[bold red]x[/] :smile: \x1b[2J\x1b]0;title\x07\x9b31m\r\u202e"


def screen(width=80, encoding="utf-8", **options):
    file = TextIOWrapper(BytesIO(), encoding, newline="")
    return Console(file=file, width=width, _environ={"TERM": "xterm"}, **options)


def printed(console):
    return console.file.buffer.getvalue().decode(console.encoding)


def watch(*happenings, proposals=(), console=None, **terrain):
    """What is printed after the opening."""
    console = console or screen()
    ambush = load_scenario("goblin-ambush")
    scenario = ambush.model_copy(update={"map": Map(width=20, height=20, **terrain)})
    transcript = Transcript(console, scenario)
    transcript.add(Rows())
    opening = printed(console)
    events = [Event(seq, 1, *happening) for seq, happening in enumerate(happenings, 1)]
    transcript.add(Rows(events, list(proposals)))
    return printed(console).removeprefix(opening)


def creature(name, at, side="party", hp=10, **fields):
    return Creature(name, side, name, "someone", hp, 10, at, **fields).created()


def round_with(*creatures):
    return "round", {"round": 1}, creatures


def speech(text):
    return "speech", {"actor": "Shade", "seat": "Shade", "text": text}, ()


def narration(text):
    return "narration", {"seat": "dm", "text": text, "fallback": False}, ()


def test_the_map_shows_creatures_and_every_kind_of_ground():
    fight = round_with(
        creature("Shade", (0, 0), hp=9),
        creature("Sam", (1, 2), hp=0, status="dying", death_saves=(1, 2)),
        creature("Ogre", (4, 1), "foes", hp=1, squares=2, conditions=("prone",)),
        creature("Goblin 2", (3, 0), "foes"),
        creature("Goblin 1", (2, 0), "foes", hp=0, status="dead"),
    )
    lines = watch(
        fight,
        console=screen(encoding="ascii"),
        walls=[(0, 3)],
        difficult=[(1, 3)],
        water=[(4, 3)],
        half_cover=[(2, 3)],
        three_quarters_cover=[(3, 3)],
    ).splitlines()
    assert lines[1:] == [
        "  0   2   4   6",
        "0 H . . 2 . . . .  S Sam      dying: 1 saved, 2 failed",
        "1 . . . . o o . .  H Shade    =======.  9/10",
        "2 . S . . o o . .    Goblin 1 dead",
        "3 # : + % ~ . . .  2 Goblin 2 ======== 10/10",
        "4 . . . . . . . .  o Ogre     =.......  1/10 prone",
        "  : difficult  ~ water  + half cover  % three-quarters cover  # wall",
    ]


@pytest.mark.parametrize("width", [20, 30, 45, 60])
def test_a_narrow_terminal_gets_no_longer_line_and_keeps_every_creature(width):
    fight = round_with(creature("Kira Stoneheart", (0, 0)), creature("Goblin 1", (19, 3), "foes"))
    told = narration("\u9f8d" * 50 + " " + "a" * 200)
    text = watch(fight, told, proposals=decisions("too_far fallback"), console=screen(width))
    assert max(map(cell_len, text.splitlines())) <= width
    assert "Goblin 1" in text
    assert ("(The map is wider" in text) == (width < 41)


def test_refusals_and_fallbacks_are_marked_before_what_came_of_them():
    assert watch(speech("Hm."), proposals=decisions("too_far fallback")).splitlines() == [
        "  ! REFUSED Shade (attempt 1), too_far: It is 35 ft away.",
        "    Try: Dash first.",
        "  ! FALLBACK Shade has no attempts left, so the referee fills in this turn.",
        '  Shade: "Hm."',
    ]


def test_an_unsupported_rule_is_marked():
    text = watch(("unsupported", {"actor": "Toad", "rules": ["Swallow"]}, ()))
    assert re.match(r"  ! UNSUPPORTED .*Swallow", text)


def test_model_text_is_never_markup_or_an_escape():
    text = watch(
        round_with(creature(HOSTILE, (0, 0))),
        speech(HOSTILE),
        narration(HOSTILE),
        proposals=decisions("unparsed", reason=HOSTILE),
        console=screen(200, force_terminal=True),
    )
    without_colours = re.sub(r"\x1b\[[\d;]*m", "", text)
    assert without_colours != text
    assert without_colours.replace("\n", "").isprintable()
    assert " ".join(without_colours.split()).count(r"[bold red]x[/] :smile: \x1b[2J") == 4


def test_model_text_cannot_pose_as_a_line_of_the_referee():
    forged = "Hm.\n  ! FALLBACK Kira"
    assert watch(speech(forged), narration(forged)).splitlines() == [
        '  Shade: "Hm. ! FALLBACK Kira"',
        "  \u2502 Hm.",
        "  \u2502   ! FALLBACK Kira",
    ]


def test_a_terminal_without_unicode_gets_plain_text():
    text = watch(narration("It\u2019s a \U0001f409"), console=screen(encoding="ascii"))
    assert text == "  | It's a ?\n"


def told(kind, text, *changes, **payload):
    return kind, {"text": text, **payload}, changes


@pytest.mark.parametrize("fallback", [False, True])
def test_a_narration_that_only_repeats_the_lines_is_left_out(fallback):
    lines = told("story", "The door opens."), told("fact", "The door is open."), speech("Hm.")
    echo = told(
        "narration", 'The door opens. The door is open. Shade says: "Hm."', fallback=fallback
    )
    assert watch(*lines, echo) == watch(*lines)
    assert "\u2502 The door opens. It creaks." in watch(
        *lines, narration("The door opens. It creaks.")
    )


def test_a_repetition_that_was_cut_at_the_limit_is_left_out_too():
    lines = [told("story", f"Line {number} of a long beat.") for number in range(300)]
    echo = " ".join(payload["text"] for _, payload, _ in lines)[:MAX_TEXT_CHARS]
    assert watch(*lines, narration(echo)) == watch(*lines)


def test_each_fight_is_drawn_afresh_on_the_map_of_its_room():
    def fight_in(layout, foe):
        return (
            told("room", "A room.", name="Hall", map=layout),
            told("fight", "Foes!", name="Brawl"),
            round_with(creature("Shade", (0, 0)), foe),
        )

    first = fight_in({"width": 9, "height": 9}, creature("Ogre", (8, 8), "foes"))
    offstage = "leave", {}, (("creature", "Ogre", {"marks": {"offstage": True}}),)
    second = fight_in({"width": 3, "height": 1, "walls": [[1, 0]]}, creature("Orc", (2, 0), "foes"))
    text = watch(*first, offstage, *second, console=screen(encoding="ascii"))
    assert text.splitlines()[-4:] == [
        "  0   2",
        "0 S # o  S Shade ======== 10/10",
        "         o Orc   ======== 10/10",
        "  # wall",
    ]
    assert "Shade" not in watch(*first[:1])
