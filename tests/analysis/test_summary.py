import subprocess
import sys

import pytest

from support.proposal_logs import decisions, eventful, table, write_tables
from tablewright.agents.lineup import Lineup
from tablewright.analysis.summary import summarize
from tablewright.referee.record.reading import open_run
from tablewright.referee.rows import Event


@pytest.fixture
def summary_of(tmp_path):
    def summary_of(*tables, **options):
        with open_run(write_tables(tmp_path, *tables, **options)) as run:
            return summarize(run)

    return summary_of


def rates(summary, role="player"):
    return next(one.rates for one in summary.roles if one.role == role)


def counts(rate):
    return rate.numerator, rate.denominator, rate.missing


def test_an_unparsed_first_attempt_is_missing_and_neither_legal_nor_illegal(summary_of):
    found = rates(summary_of(table(decisions("ok", "too_far ok", "unparsed too_far ok"))))
    assert counts(found["illegal_first"]) == (1, 2, 1)
    assert counts(found["unparsed"]) == (1, 6, 0)


def test_a_move_that_the_referee_cannot_play_is_missing_and_not_illegal(summary_of):
    found = rates(summary_of(table(decisions("ok", "not_supported ok"))))
    assert counts(found["illegal_first"]) == (0, 1, 1)


def test_a_fallback_is_no_reply_and_no_proposal(summary_of):
    found = rates(summary_of(table(decisions("ok", "unparsed fallback", "too_far fallback"))))
    assert counts(found["fallback"]) == (2, 3, 0)
    assert counts(found["unparsed"]) == (1, 3, 0)
    assert counts(found["illegal_first"]) == (1, 2, 1)


def test_a_model_that_is_never_understood_has_no_rate_of_illegal_proposals(summary_of):
    found = rates(summary_of(table(decisions("unparsed unparsed unparsed fallback"))))
    assert (found["illegal_first"].value, found["unparsed"].value) == (None, 1)


def test_a_proposal_that_answered_no_request_is_listed_but_in_no_rate(summary_of):
    summary = summary_of(table(decisions("stale ok")))
    assert {counts(rate) for rate in rates(summary).values()} == {(0, 1, 0)}
    assert [(one.code, one.count) for one in summary.refusals] == [("stale", 1)]


def test_roles_are_counted_apart(summary_of):
    summary = summary_of(table(decisions("ok") + decisions("unparsed ok", "ok", role="dm")))
    assert counts(rates(summary, "player")["unparsed"]) == (0, 1, 0)
    assert counts(rates(summary, "dm")["unparsed"]) == (1, 3, 0)
    assert rates(summary, "monster")["unparsed"].value is None


def test_a_table_that_stopped_has_a_missing_outcome_and_its_proposals_count(summary_of):
    summary = summary_of(
        table(decisions("ok")),
        table(decisions("ok"), outcome="defeat"),
        table(decisions("ok", "too_far"), error="The server went away."),
        table(outcome=None),
    )
    assert (summary.finished, summary.failed, summary.unfinished) == (2, 1, 1)
    assert counts(summary.outcomes["victory"]) == (1, 2, 2)
    assert counts(rates(summary)["illegal_first"]) == (1, 4, 0)
    assert counts(rates(summary)["fallback"]) == (0, 3, 1)
    assert [(one.error, one.first_table) for one in summary.failures] == [
        ("The server went away.", 3)
    ]


def test_only_what_cannot_happen_is_zero_by_construction(summary_of):
    lineup = Lineup(dm="local", player="local", monster="random")
    summary = summary_of(table(decisions("ok")), lineup=lineup)
    labelled = {
        one.role: [name for name, rate in one.rates.items() if rate.zero_by_construction]
        for one in summary.roles
    }
    assert labelled == {
        "player": ["illegal_first"],
        "dm": ["illegal_first"],
        "monster": ["unparsed", "illegal_first", "fallback"],
    }


def test_no_illegal_proposal_in_open_mode_is_a_measurement(summary_of):
    rate = rates(summary_of(table(decisions("ok")), table(decisions("ok"))))["illegal_first"]
    assert rate.zero_by_construction is None
    assert rate.interval == pytest.approx((0, 1 - 0.025**0.5))


def test_refusals_point_to_their_first_step(summary_of):
    summary = summary_of(
        table(decisions("ok")),
        table(decisions("ok", "ok", "too_far too_far ok")),
        table(decisions("too_far ok")),
    )
    [found] = summary.refusals
    assert (found.count, found.tables, found.first_table, found.first_step) == (3, 2, 2, 3)


def test_unsupported_rules_are_counted_by_table(summary_of):
    summary = summary_of(table(unsupported=["Swallow", "Burrow"]), table(unsupported=["Swallow"]))
    found = [(gap.rule, gap.tables) for gap in summary.unsupported]
    assert found == [("Swallow", 2), ("Burrow", 1)]


def test_dropped_extras_are_counted_and_plans_cut_short_by_the_game_are_not(summary_of):
    rows, standing = table()
    for seq, extra in enumerate([True, False, True], 1):
        rows.events.append(Event(seq, seq, "cut_short", {"extra": extra}, ()))
    assert summary_of((rows, standing)).dropped_extras == 2


def test_the_summary_of_one_table_loads_no_heavy_library(tmp_path):
    code = """
import sys
from rich.console import Console
from tablewright.analysis.summary import summarize
from tablewright.referee.record.reading import open_run
from tablewright.runner.screen.summary import print_summary
with open_run(sys.argv[1]) as run:
    print_summary(Console(), summarize(run))
print({"scipy", "matplotlib", "jinja2", "autogen_core"} & set(sys.modules))
"""
    folder = write_tables(tmp_path, table(decisions("too_far ok", "ok")))
    printed = subprocess.check_output([sys.executable, "-c", code, folder], text=True)
    assert printed.splitlines()[-1] == "set()"


def test_narrations_do_not_thin_out_illegal_rulings(summary_of):
    narrations = decisions("ok", "ok", "unparsed ok", role="dm")
    rulings = decisions("over_budget ok", "ok", role="dm", ask="ruling")
    dm = summary_of(table(narrations + rulings), premise="A story.").roles[-1]
    assert counts(dm.rates["illegal_first"]) == (1, 2, 0)
    assert counts(dm.rates["unparsed"]) == (1, 7, 0)
    assert counts(dm.by_ask["ruling"]["unparsed"]) == (0, 3, 0)


def test_no_illegal_ruling_of_a_story_s_dm_is_a_measurement(summary_of):
    rulings = decisions("ok", role="dm", ask="ruling")
    dm = summary_of(table(rulings), premise="A story.").roles[-1]
    assert (dm.choice, dm.rates["illegal_first"].zero_by_construction) == ("open", None)


def test_each_kind_of_request_is_counted_apart_and_a_table_only_once(summary_of):
    played = decisions("too_far ok") + decisions("ok", "ok", ask="vote")
    players = summary_of(table(played), table(played), premise="A story.").roles[0]
    apart = {ask: counts(found["illegal_first"]) for ask, found in players.by_ask.items()}
    assert apart == {"turn": (2, 2, 0), "vote": (0, 4, 0)}
    whole = players.rates["illegal_first"]
    assert (counts(whole), whole.tables) == ((2, 6, 0), 2)


def test_interventions_are_counted_and_a_lone_voter_is_never_split(summary_of):
    summary = summary_of(table(), eventful(), eventful(), premise="A story.")
    found = {kind: tuple(dict(one).values()) for kind, one in summary.story.interventions.items()}
    assert found == {
        "guardrail": (4, 2, 2, 1),
        "nudge": (2, 2, 2, 3),
        "restart": (0, 0, None, None),
    }
    assert counts(summary.story.split_votes) == (2, 4, 0)
