from io import StringIO

import pytest
from rich.console import Console

from support.proposal_logs import decisions, eventful, table, write_tables
from tablewright.agents.lineup import Lineup
from tablewright.analysis.summary import summarize
from tablewright.referee.record.reading import open_run
from tablewright.runner.screen.summary import print_summary

SCRIPTED = Lineup(dm="scripted", player="scripted", monster="scripted")


def printed(folder, width=100):
    console = Console(file=StringIO(), width=width, color_system=None)
    with open_run(folder) as run:
        print_summary(console, summarize(run))
    return console.file.getvalue().splitlines()


def test_one_scripted_table_takes_three_lines(tmp_path):
    assert printed(write_tables(tmp_path, table(decisions("ok")), lineup=SCRIPTED)) == [
        "ambush: victory",
        "Players (scripted), Monsters (scripted), DM (scripted)",
        "  Unparsed replies, illegal first proposals and fallbacks are 0 by construction.",
    ]


def test_a_rate_comes_with_its_counts_its_interval_and_what_is_missing(tmp_path):
    tables = [table(decisions("too_far ok", "unparsed ok")), table(decisions("ok"))] * 5
    lines = printed(write_tables(tmp_path, *tables))
    assert "  Illegal first proposals: 5/10 = 50.0% (95% CI 18.7% to 81.3%), 5 missing" in lines


def test_a_baseline_that_was_refused_is_not_called_zero(tmp_path):
    lines = printed(write_tables(tmp_path, table(decisions("too_far ok")), lineup=SCRIPTED))
    assert "  Illegal first proposals: 1/1 = 100%" in lines


def test_what_went_wrong_is_marked_and_kept_short(tmp_path):
    failed = [table(error=f"[red]\x1b[2J{number}") for number in (1, 1, 2, 3, 4)]
    lines = printed(write_tables(tmp_path, *failed, table(outcome=None, unsupported=["Swallow"])))
    assert lines[0] == "ambush: 0 of 6 tables finished"
    assert [line for line in lines if line.startswith("!")] == [
        r"! Table 1 and 1 more failed: [red]\x1b[2J1",
        r"! Table 3 failed: [red]\x1b[2J2",
        r"! Table 4 failed: [red]\x1b[2J3",
        "! The report lists 1 more error.",
        "! 1 table did not finish.",
        "! Unsupported rule in 1 table: Swallow",
    ]


def test_a_narrow_terminal_loses_no_word(tmp_path):
    folder = write_tables(tmp_path, table(decisions("too_far ok")), table(decisions("ok")))
    narrow = printed(folder, width=30)
    assert max(map(len, narrow)) <= 30
    assert " ".join(narrow).split() == " ".join(printed(folder)).split()


@pytest.mark.parametrize(
    ("story", "end"), [({"endless": {}}, "played all its steps"), ({"rooms": {}}, "step limit")]
)
def test_only_an_endless_campaign_is_meant_to_reach_the_step_limit(tmp_path, story, end):
    assert printed(write_tables(tmp_path, eventful(outcome="step_limit"), **story))[:4] == [
        f"ambush: {end}",
        "The story",
        "  2 guardrail trims, 1 nudge, 0 restarts",
        "  Split votes:             1/2 = 50.0%",
    ]
