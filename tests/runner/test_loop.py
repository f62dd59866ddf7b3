"""The loop and the referee's process, when a seat, the engine or the process itself fails."""

import asyncio
from contextlib import ExitStack, closing

import orjson
import pytest

from support.commands import query
from tablewright.agents.lineup import Lineup
from tablewright.agents.scripted import ScriptedSeat
from tablewright.agents.seat import Answer
from tablewright.referee.process import Referee
from tablewright.referee.protocol import ModelCall, Proposal
from tablewright.referee.record.errors import RunError
from tablewright.referee.table import Table
from tablewright.runner.loop import Ticket, play_table
from tablewright.runner.plan import Plan
from tablewright.runner.referee_process import RefereeProcess
from tablewright.scenarios.loader import load_scenario


@pytest.fixture(scope="module")
def plan():
    lineup = Lineup(dm="scripted", player="scripted", monster="scripted")
    scenarios = {"goblin-ambush": load_scenario("goblin-ambush")}
    return Plan("ambush", scenarios, {"default": lineup}, seed=1, replicates=1, max_steps=6)


def begin(call, plan, folder):
    manifest = plan.manifest({})
    call("hold", str(folder))
    call("begin", manifest)
    call("prepare", manifest, False)
    return Ticket(*call("unfinished")[0])


class PaidSeat:
    """Passes, with a model call behind each answer."""

    def __init__(self):
        self.steps_asked = []

    async def answer(self, request):
        self.steps_asked.append(request.step)
        asked = request.model_dump(include={"step", "attempt", "seat"})
        call = ModelCall(**asked, purpose=request.ask, model="paid", prompt=[], reply="pass")
        proposal = Proposal(
            step=request.step,
            seat=request.seat,
            actor=request.actor,
            narration="Nothing stirs." if request.ask == "narration" else "",
        )
        return Answer(proposal, (call,))


class KilledBeforeThirdRuling(RefereeProcess):
    rulings = 0

    async def call_together(self, name, *arguments):
        self.rulings += name == "propose"
        if self.rulings == 3:
            self._child.kill()
        return await super().call_together(name, *arguments)


def test_a_reply_outlives_a_referee_that_is_killed_before_it_rules(plan, tmp_path, command):
    seat = PaidSeat()
    with closing(KilledBeforeThirdRuling()) as referee:
        ticket = begin(referee.call, plan, tmp_path)
        with pytest.raises(RunError, match="process ended"):
            asyncio.run(play_table(referee, ticket, lambda request: seat))
    assert query(tmp_path, "SELECT max(step) AS step FROM model_calls") == [{"step": 3}]
    assert query(tmp_path, "SELECT max(step) AS step FROM proposals") == [{"step": 2}]

    with closing(RefereeProcess()) as referee:
        ticket = begin(referee.call, plan, tmp_path)
        standing = asyncio.run(play_table(referee, ticket, lambda request: seat))
    assert standing.status == "finished"
    assert seat.steps_asked == list(range(1, standing.steps + 1))
    command("verify", tmp_path)


class FaultySeat:
    def __init__(self, propose):
        self._propose = propose

    async def answer(self, request):
        if request.step < 3:
            return await ScriptedSeat().answer(request)
        return Answer(self._propose(request))


@pytest.mark.parametrize(
    ("propose", "error"),
    [
        (lambda request: {}["nobody"], "KeyError at test_loop.py:"),
        (lambda request: Proposal(step=1, seat=request.seat), "for another step, sequence"),
        (lambda request: Proposal.model_construct(step=2**70, seat="dm"), "64-bit"),
    ],
)
def test_a_bug_in_a_seat_fails_its_table(plan, tmp_path, command, propose, error):
    with closing(RefereeProcess()) as referee:
        ticket = begin(referee.call, plan, tmp_path)
        asyncio.run(play_table(referee, ticket, lambda request: FaultySeat(propose)))
    [table] = query(tmp_path, "SELECT status, steps, error FROM tables")
    assert (table["status"], table["steps"]) == ("failed", 2)
    assert error in table["error"]
    command("verify", tmp_path)


def test_a_bug_in_the_engine_fails_its_table_and_stores_no_half_step(
    plan, tmp_path, command, monkeypatch
):
    def rule_then_break(table, *given, rule=Table.propose):
        rule(table, *given)
        raise ZeroDivisionError

    with ExitStack() as resources, monkeypatch.context() as patched:
        referee = Referee(resources)

        def call(*message):
            return orjson.loads(referee.exchange([orjson.dumps(message)])[0])["result"]

        request = orjson.loads(call("open", *begin(call, plan, tmp_path))["request"])
        patched.setattr(Table, "propose", rule_then_break)
        call("propose", 1, {name: request[name] for name in ("step", "seat", "actor")})
        call("commit")
    [table] = query(tmp_path, "SELECT status, error FROM tables")
    assert table["status"] == "failed"
    assert "ZeroDivisionError" in table["error"]
    assert query(tmp_path, "FROM proposals") == []
    command("verify", tmp_path)
