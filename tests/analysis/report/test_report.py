import re
from contextlib import closing
from xml.etree import ElementTree

import pytest

from support.proposal_logs import decisions, eventful, table, write_tables
from tablewright.agents.lineup import Lineup
from tablewright.analysis.report import write_report
from tablewright.analysis.report.plots import plot_rates
from tablewright.analysis.summary import summarize
from tablewright.referee.record.batch import Batch, Standing
from tablewright.referee.record.reading import RunError, open_run
from tablewright.referee.record.writer import Writer
from tablewright.runner.api import Experiment
from tablewright.runner.planning import plan_of


def report(folder):
    with open_run(folder) as run:
        return write_report(run, folder).read_text("utf-8")


def rows(page, table_id):
    start = page.rindex("<table", 0, page.index(f'id="{table_id}"'))
    found = ElementTree.fromstring(page[start : page.index("</table>", start)] + "</table>")
    return [["".join(cell.itertext()) for cell in row] for row in found.findall("tr")]


def half_illegal(folder):
    won = table(decisions("too_far ok", "unparsed ok") + decisions("ok", role="monster"))
    return write_tables(
        folder, *[won] * 5, *[table(decisions("ok"), "defeat")] * 5, table([], None)
    )


def test_the_page_gives_each_rate_with_its_counts_and_interval(tmp_path):
    page = report(half_illegal(tmp_path))
    assert rows(page, "outcomes")[0] == ["Victory", "5", "10", "1", "10", "50.0%", "18.7% to 81.3%"]
    players, monsters, dm = rows(page, "illegal_first")
    assert players == ["Players", "5", "10", "5", "10", "50.0%", "18.7% to 81.3%"]
    assert monsters[-2:] == ["", "Zero by construction: a baseline plays this role"]
    assert dm[-2:] == ["", "Nothing to count"]
    assert "This run is incomplete" in page


def test_the_plot_draws_measurements_and_no_point_for_a_constructed_zero(tmp_path):
    with open_run(half_illegal(tmp_path)) as run:
        panel = plot_rates(summarize(run)).axes[1]
    interval, point = (list(line.get_xdata()) for line in panel.lines)
    assert (interval, point) == (pytest.approx([0.1871, 0.8129], abs=5e-5), [0.5])
    notes = [text.get_text() for text in panel.texts]
    assert notes == ["50.0% (5/10)", "zero by construction", "nothing to count"]


def test_text_from_users_and_models_stays_text(tmp_path):
    markup = "<script>alert(1)</script>{{ 7 * 7 }}"
    lineup = Lineup(dm="scripted", player=f"openai:{markup}", monster="scripted")
    played = table(decisions("too_far ok", reason=markup), error=markup, unsupported=[markup])
    page = report(write_tables(tmp_path, played, lineup=lineup, title=markup))
    assert "<script" not in page
    assert rows(page, "failures")[0][0] == rows(page, "unsupported")[0][0] == markup
    assert rows(page, "refusals")[0][-1] == f"Table 1, step 1: {markup}"


def test_the_page_is_self_contained_and_the_same_each_time(tmp_path):
    page = report(half_illegal(tmp_path))
    assert page.count("src=") == page.count('src="data:image/svg+xml') == 2
    assert "://" not in page
    assert report(tmp_path) == page
    plots = sorted(file.name for file in (tmp_path / "report").glob("*.[sp][vd][gf]"))
    assert plots == ["outcomes.pdf", "outcomes.svg", "rates.pdf", "rates.svg"]


def test_a_run_with_nothing_played_claims_no_rate(tmp_path):
    page = report(write_tables(tmp_path, table(outcome=None)))
    assert {row[-1] for row in rows(page, "outcomes")} == {"Nothing to count"}


def test_a_report_that_cannot_be_written_says_where(tmp_path):
    (write_tables(tmp_path, table()) / "report").touch()
    with pytest.raises(RunError, match=r"Cannot write the report to .*report: File exists"):
        report(tmp_path)


def test_a_proposal_that_answered_no_request_is_listed(tmp_path):
    page = report(write_tables(tmp_path, table(decisions("stale ok"))))
    assert rows(page, "refusals")[0][:3] == ["Not asked", "stale", "1"]


def test_a_story_s_page_has_its_interventions_and_each_kind_of_request(tmp_path):
    played = decisions("too_far ok") + decisions("ok", ask="vote")
    page = report(write_tables(tmp_path, eventful(played, "step_limit"), endless={}))
    assert rows(page, "outcomes")[-1][:3] == ["Played all its steps", "1", "1"]
    assert rows(page, "interventions")[0][:4] == ["Guardrail trims", "2", "1", "Table 1, step 1"]
    assert rows(page, "split_votes")[0][:3] == ["Players", "1", "2"]
    assert [row[:3] for row in rows(page, "illegal_first")[:3]] == [
        ["Players", "1", "2"],
        ["turn", "1", "1"],
        ["vote", "0", "1"],
    ]


@pytest.mark.parametrize(("player", "is_said"), [("openai:big", True), ("random", False)])
def test_scripted_monsters_alone_are_no_baseline(tmp_path, player, is_said):
    lineup = Lineup(dm="scripted", player=player, monster="scripted")
    assert ("has no baseline" in report(write_tables(tmp_path, table(), lineup=lineup))) is is_said


def study_ending(folder, outcomes, **fields):
    """`outcomes` are those of one replicate, of two."""
    batch = Batch()
    for table_id, outcome in enumerate(outcomes * 2, 1):
        batch.set_standing(Standing(table_id, "finished", outcome, 1, None))
    with closing(Writer(folder)) as writer:
        writer.begin(plan_of(Experiment(replicates=2, **fields), folder).manifest({}))
        writer.commit(batch.as_commit())
    return folder


@pytest.mark.parametrize(
    ("fields", "conditions"),
    [
        ({"model": "scripted"}, 1),
        ({"vary": {"model": ["scripted", "random"]}}, 2),
        ({"rate": {"players": "openai:m"}}, 3),
    ],
)
def test_a_report_of_endless_campaigns_never_speaks_of_victories(
    tmp_path, command, fields, conditions
):
    study_ending(tmp_path, ["step_limit"] * conditions, scenarios="endless", **fields)
    printed = command("report", tmp_path).out.rpartition("The report is")[0]
    assert "Played all its steps" in printed
    assert ("gives no rating" in printed) is ("rate" in fields)
    files = [one for one in (tmp_path / "report").glob("*.*") if one.suffix != ".pdf"]
    texts = [printed, *(one.name + one.read_text("utf-8") for one in files)]
    assert [found for text in texts for found in re.findall(r"(?i)victor| w[io]n\b", text)] == []


def test_endless_tables_beside_others_are_in_no_win_rate_and_no_rating(tmp_path):
    outcomes = [one for end in ("victory", "defeat", "victory") for one in (end, "step_limit")]
    fields = {"scenarios": ["goblin-ambush", "endless"], "rate": {"players": "openai:m"}}
    page = report(study_ending(tmp_path, outcomes, **fields))
    whole, only_part = rows(page, "victories")[:2]
    assert whole[1:3] == ["2", "2"]
    assert only_part[:3] == ["goblin-ambush", "2", "2"]
    assert rows(page, "answer")[1][1].startswith("100%")
    assert "The party won 100% (random 0%, scripted 100%)" in page
    assert "left out: endless" in page
    tidy = [line.split(",") for line in (tmp_path / "report/outcomes.csv").read_text().splitlines()]
    won = {row[1]: row[2:4] for row in reversed(tidy)}
    assert (won["victory"], won["win_rate"]) == (["2", "4"], ["2", "2"])
