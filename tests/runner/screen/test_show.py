"""The screen and the figures, on rows that the real referee wrote."""

import asyncio
import json
from io import StringIO

import pytest
from rich.console import Console

from support.proposal_logs import OPEN
from support.records import manifest_of
from tablewright.agents.scripted import ScriptedSeat
from tablewright.analysis.summary import summarize
from tablewright.referee.protocol import Move, Proposal, TableSettings
from tablewright.referee.record.batch import Batch, Standing
from tablewright.referee.record.reading import RunError, open_run
from tablewright.referee.record.writer import Writer
from tablewright.referee.table import Table
from tablewright.runner.screen.show import show_table, table_as_json
from tablewright.runner.screen.transcript import Transcript
from tablewright.scenarios.loader import load_scenario


def pipe():
    return Console(file=StringIO(), width=80, force_terminal=False)


def slips(request):
    """A player's first turn: a stale proposal, an unreadable reply, and two walks into a wall."""
    asked = {"step": request.step, "seat": request.seat}
    into_wall = Proposal(**asked, acts=[Move(to=(5, 6))])
    return [Proposal(**asked | {"step": 0}), Proposal(**asked, unparsed="?"), into_wall, into_wall]


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """The record of one table that was watched and one never begun, and what the watcher saw."""
    folder, scenario, console = (
        tmp_path_factory.mktemp("run"),
        load_scenario("goblin-ambush"),
        pipe(),
    )
    table, transcript, batch = (
        Table(scenario, 1, TableSettings()),
        Transcript(console, scenario),
        Batch(),
    )

    def pass_rows_on():
        rows = table.take_rows()
        transcript.add(rows)
        batch.add_rows(1, rows)

    pass_rows_on()
    slipped = False
    while request := table.request:
        with transcript.waiting(request):
            proposals = [asyncio.run(ScriptedSeat().answer(request)).proposal]
        if request.role == "player" and request.ask == "turn" and not slipped:
            proposals, slipped = slips(request), True
        for proposal in proposals:
            table.propose(proposal)
            pass_rows_on()

    batch.set_standing(Standing(1, "finished", table.outcome, table.steps, table.state_hash()))
    manifest = manifest_of(
        2,
        scenario.model_dump(mode="json", exclude_unset=True, by_alias=True),
        lineup=OPEN.model_dump(),
        settings=table.settings.model_dump(),
    )
    writer = Writer(folder)
    writer.begin(manifest)
    writer.commit(batch.as_commit())
    writer.close()
    with open_run(folder) as run:
        yield run, console.file.getvalue()


def shown(run, table_id):
    console = pipe()
    show_table(console, run, table_id)
    return console.file.getvalue()


def test_show_prints_what_was_seen_live(played):
    run, live = played
    assert shown(run, 1) == live
    assert (live.count("! REFUSED"), live.count("! FALLBACK"), live.count("The end:")) == (4, 1, 1)
    assert "\x1b" not in live


def test_the_figures_count_the_same_slips(played):
    players, *_ = summarize(played[0]).roles
    found = {name: (rate.numerator, rate.missing) for name, rate in players.rates.items()}
    assert found == {"unparsed": (1, 0), "illegal_first": (0, 1), "fallback": (1, 0)}
    assert players.rates["unparsed"].denominator == players.rates["fallback"].denominator + 2


def test_a_table_that_did_not_finish_says_so(played):
    assert shown(played[0], 2).endswith("! Table 2 has not finished.\n")


@pytest.mark.parametrize("table_id", [0, 3, 10**40])
def test_a_table_that_is_not_there_names_those_that_are(played, table_id):
    with pytest.raises(RunError, match="Its tables go from 1 to 2"):
        shown(played[0], table_id)


def test_json_holds_every_row_with_its_words(played):
    run, _ = played
    table = json.loads(json.dumps(table_as_json(run, 1)))
    assert (table["status"], len(table["proposals"])) == ("finished", len(run.proposals(1)))
    assert "Round 1 begins." in [event["text"] for event in table["events"]]
