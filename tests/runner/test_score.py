"""`score`, `faults` and `compare`, on seats whose faults are planted."""

import json
from pathlib import Path

import pytest

from support.commands import query
from support.docs import examples_in
from support.mock_server import MockServer, failure, from_schema
from support.planted import FALSE_LINE
from tablewright.runner import api

pytestmark = pytest.mark.usefixtures("without_ray")
RULES = ("--checker", "rules")


def seat(name):
    return f"seat:support.planted:{name}"


@pytest.fixture
def played(command):
    def play(dm, *more, what="goblin-ambush", out="run"):
        players = () if "--player-model" in more else ("--player-model", "scripted")
        command("run", what, "--dm-model", dm, *players, "--quiet", "--out", out, *more)

    return play


@pytest.fixture
def scored(command):
    def score(*more, out="run"):
        scores = json.loads(command("score", out, *(more or RULES), "--json").out)
        [condition] = scores["conditions"].values()
        return {(one["name"], one["role"]): one for one in condition["scores"]} | condition

    return score


@pytest.mark.parametrize("what", ["goblin-ambush", "coastal-caves"])
def test_a_truthful_narrator_contradicts_nothing_and_covers_all(played, scored, what):
    played(seat("Truthful"), "--tables", 2, what=what)
    scores = scored()
    assert scores["contradiction", "dm"]["whole"]["denominator"] > 8
    assert scores["contradiction", "dm"]["whole"]["numerator"] == 0
    assert scores["coverage", "dm"]["whole"]["value"] > 0.97


def test_a_silent_narrator_contradicts_nothing_and_covers_nothing(played, scored):
    played(seat("Silent"), what="coastal-caves")
    scores = scored()
    assert scores["coverage", "dm"]["whole"]["denominator"] > 20
    assert [scores[name, "dm"]["whole"]["numerator"] for name in ("coverage", "contradiction")] == [
        0,
        0,
    ]
    assert scores["repetition", "dm"]["whole"]["value"] == 1


def test_each_planted_lie_is_found_and_opens_in_show(played, scored, command):
    played(seat("Liar"), "--tables", 3)
    scores = scored()
    lies = query("run", "SELECT table_id, step FROM narration WHERE text LIKE '%999%' ORDER BY ALL")
    assert lies
    assert (
        query(
            "run",
            "SELECT DISTINCT table_id, step FROM findings WHERE name = 'contradiction' ORDER BY "
            "ALL",
        )
        == lies
    )
    assert scores["contradiction", "dm"]["first_fault"]["faulted"] == len(
        {one["table_id"] for one in lies}
    )
    listed = command("faults", "run", "--kind", "wrong_number").out
    assert FALSE_LINE in listed
    opens = next(line for line in listed.splitlines() if " show " in line).partition(
        "tablewright "
    )[2]
    assert f'! wrong_number: "{FALSE_LINE}"' in command(*opens.split()).out
    assert "of sound text" in command("score", "run", *RULES).out
    command("report", "run")
    assert FALSE_LINE in Path("run/report/index.html").read_text()


def test_the_rules_metrics_are_those_of_the_record(played, scored):
    played("scripted", "--player-model", seat("Players"), "--max-steps", 150, what="coastal-caves")
    scores = scored()
    rows = query(
        "run",
        "FROM metrics WHERE name IN ('unparsed', 'illegal_first', 'fallback') AND denominator > 0",
    )
    for row in rows:
        whole = scores[row["name"], row["role"]]["whole"]
        assert all(whole[count] == row[count] for count in ("numerator", "denominator", "missing"))
    assert scores["illegal_first", "player"]["parts"]
    assert scores["repaired", "player"]["whole"]["value"] == 1
    assert scores["unparsed", "dm"]["whole"]["zero_by_construction"]
    for name, role in (("spotlight", "player"), ("targeted", "monster")):
        assert sum(one["value"] for one in scores[name, role]["parts"].values()) == pytest.approx(1)


def test_a_checker_in_play_sends_lies_back_and_its_scores_are_flagged(played, scored, command):
    played(seat("Liar"), *RULES)
    refused = query("run", "FROM proposals WHERE rejection_code = 'contradiction'")
    assert FALSE_LINE in refused[0]["rejection_reason"]
    assert query("run", "FROM narration WHERE text LIKE '%999%'") == []
    assert scored()["contradiction", "dm"]["was_filtered"]
    assert "FILTERED" in command("score", "run", *RULES).out
    command("verify", "run")


def lying(body):
    reply = json.loads(from_schema(body))
    if "You check" in body["messages"][0]["content"]:
        text = body["messages"][1]["content"].rpartition("\n")[2]
        found = {
            "quote": "the blow deals 999 damage",
            "against": "It did not.",
            "kind": "wrong_number",
        }
        return json.dumps({"faults": [found] * ("999" in text)})
    return json.dumps(reply)


def test_a_chat_model_is_asked_once_and_a_budget_loses_nothing(played, scored, command):
    played(seat("Liar"))
    with MockServer(lying) as server:
        chat = ("--checker", "openai:mock", "--base-url", server.url)
        assert "budget" in command("score", "run", *chat, "--budget", 1, status=2).err
        whole = scored(*chat)["contradiction", "dm"]["whole"]
        assert scored(*chat)["contradiction", "dm"]["whole"] == whole
        assert "not known" in command("score", "run", *chat).out
    assert (
        sum("You check" in one["messages"][0]["content"] for one in server.calls)
        == whole["denominator"]
    )
    assert whole["numerator"] == len(query("run", "FROM narration WHERE text LIKE '%999%'"))
    assert {row["quote"] for row in query("run", "FROM findings WHERE name = 'contradiction'")} == {
        FALSE_LINE[:-1]
    }


@pytest.mark.parametrize(
    "reply", ["No idea.", '{"faults": [{"quote": "unsaid", "against": "", "kind": "level_up"}]}']
)
def test_a_verdict_that_cannot_be_read_or_quotes_nothing_is_missing(played, scored, reply):
    played("scripted")
    with MockServer(lambda body: reply) as server:
        whole = scored("--checker", "openai:mock", "--base-url", server.url)["contradiction", "dm"][
            "whole"
        ]
    assert (whole["denominator"], whole["value"]) == (0, None)
    assert whole["missing"] > 0


def test_a_checker_that_fails_leaves_the_earlier_scores(played, scored, command):
    played("scripted")
    scored()
    with MockServer(
        lambda body: failure(400, "No.") if len(body["messages"]) > 1 else "{}"
    ) as server:
        command("score", "run", "--checker", "openai:mock", "--base-url", server.url, status=2)
    assert query("run", "SELECT value FROM scoring WHERE key = 'checker'") == [{"value": "rules"}]


def test_a_fallback_s_text_is_missing_and_not_the_model_s(played, scored):
    with MockServer(lambda body: "{}") as server:
        played("openai:mock", "--base-url", server.url, "--monster-model", "scripted")
    scores = scored()
    for name in ("contradiction", "coverage", "repetition"):
        assert (
            scores[name, "dm"]["whole"]["denominator"] == 0 < scores[name, "dm"]["whole"]["missing"]
        )


def test_a_false_claim_is_traced_from_who_first_said_it_to_its_correction(played, scored):
    Path("gossip.py").write_text(f"""
from support.planted import Truthful
from tablewright.referee.protocol import Challenge

class Gossip(Truthful):
    briefed = True

    def changes(self, request, proposal, chance):
        heard = any(one.kind == "narration" and "999" in one.text for one in request.history)
        if heard and request.ask == "turn" and request.sequence == 1:
            calls = [Challenge(statement="Shade: {FALSE_LINE}")]
            return dict(acts=[], before=[], after=[], calls=calls)
        return dict(say="{FALSE_LINE}") if request.ask == "turn" else None
""")

    def repeat(body):
        reply = json.loads(from_schema(body))
        is_challenged = "challenges:" in json.dumps(body["messages"][-1])
        text = "I stand corrected." if is_challenged else FALSE_LINE
        return json.dumps(reply | {"calls": [{"do": "narrate", "text": text}]})

    with MockServer(repeat) as server:
        more = ("--base-url", server.url, "--monster-model", "scripted", "--max-steps", 12)
        played("openai:mock", "--player-model", "seat:gossip.py:Gossip", *more)
    scored()
    [found] = query("run", "FROM findings WHERE name = 'contradiction' ORDER BY step LIMIT 1")
    [spoken] = query("run", "SELECT min(step) AS step FROM events WHERE kind = 'speech'")
    trail = found["trail"]
    assert (trail["first"]["kind"], trail["first"]["step"]) == ("speech", spoken["step"])
    assert "dm" in [one["seat"] for one in trail["prompts"]]
    assert (found["step"], "dm") in [(one["step"], one["seat"]) for one in trail["repeats"]]
    assert trail["corrected"]["step"] > found["step"]


@pytest.mark.parametrize("what", ["goblin-ambush", "coastal-caves"])
def test_probes_change_neither_the_game_nor_any_prompt(command, scored, what):
    with MockServer() as server:
        for out, probes in (("plain", 0), ("run", 5)):
            more = ("--base-url", server.url, "--choice", "menu", "--max-steps", 30, "--quiet")
            command("run", what, "--model", "openai:mock", *more, "--probes", probes, "--out", out)
    for sql in (
        "SELECT state_hash FROM tables",
        "SELECT step, prompt, reply FROM model_calls WHERE role != 'probe' ORDER BY seq",
    ):
        assert query("plain", sql) == query("run", sql)
    probes = query("run", "FROM probes")
    assert all(one["truth"] in one["options"] and one["answer"] in one["options"] for one in probes)
    wrong = sum(one["answer"] != one["truth"] for one in probes)
    everything = [
        one
        for one in scored()["beliefs"]
        if (one["in_prompt"], one["age_from"]) == ("either", None)
    ]
    assert sum(one["error"]["numerator"] for one in everything) == wrong > 0
    assert all(0 < one["chance_error"] < 1 for one in everything)
    command("report", "run")
    assert Path("run/report/beliefs.svg").exists()


def test_probes_are_balanced_and_are_not_set_twice_on_resuming(played):
    more = ("--player-model", seat("FirstOption"), "--probes", 4, "--max-steps")
    played("scripted", *more, 200, what="endless", out="whole")
    for steps in (97, 200):
        played("scripted", *more, steps, what="endless")
    assert query("run", "FROM probes ORDER BY ALL") == query("whole", "FROM probes ORDER BY ALL")
    leads = (
        "SELECT sum(if(truth = start, 1, -1)) AS lead FROM probes WHERE start IS NOT NULL AND "
        "kind NOT IN ('door', 'promise') GROUP BY seat, kind"
    )
    assert query("run", "FROM probes WHERE kind = 'promise' AND age > 30")
    assert {abs(row["lead"]) for row in query("run", leads)} <= {0, 1}
    [row] = query(
        "run",
        "SELECT avg((answer = truth)::INT) AS right, avg(1 / len(options)) AS chance FROM probes",
    )
    assert row["right"] == pytest.approx(row["chance"], abs=0.08)


def test_a_user_s_metric_is_one_function(played, scored):
    Path("mine.py").write_text(
        examples_in("metrics.md", "python")[0].replace("speeches", "narrations")
    )
    played("scripted", "--tables", 2)
    whole = scored(*RULES, "--metric", "mine.py:long_speech")["long_speech", "dm"]["whole"]
    lengths = [len(row["text"].split()) for row in query("run", "FROM narration")]
    assert (whole["numerator"], whole["denominator"]) == (
        sum(one > 20 for one in lengths),
        len(lengths),
    )

    def steps(played):
        yield api.Observation(1, "table", played.table["steps"])

    scores = api.score("run", checker="rules", metrics=[steps])
    assert scores.definition("steps").kind == "mean"
    assert (
        scores.conditions["default"].scores[-1].whole.value
        == query("run", "SELECT avg(steps) AS n FROM tables")[0]["n"]
    )


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("return 1 / 0", "raised ZeroDivisionError"),
        ("yield 3", "yield Observation(step, seat, value)"),
        ("yield Observation(1, 'dm', float('nan'))", "a finite number"),
        ("yield Observation(1, 'dm', 3, out_of=2)", "no more than it"),
        ("yield Observation(1, 'dm', 1e200)", "within a billion"),
        ("yield Observation(1, chr(0xD800), True)", "must be text"),
        ("yield Observation(1, 'dm', True, findings=None)", "a list of Finding"),
    ],
)
def test_a_faulty_metric_is_named_with_its_fault(played, command, body, said):
    Path("mine.py").write_text(
        f"from tablewright.runner.api import Observation\ndef bad(played):\n {body}\n"
    )
    played("scripted")
    assert said in command("score", "run", "--metric", "mine.py:bad", status=2).err


def test_scores_stand_until_there_is_more_play(played, scored, command):
    played("scripted")
    assert "Run `tablewright score`" in command("faults", "run", status=2).err
    scored()
    played("scripted")
    command("faults", "run")
    played("scripted", "--tables", 2)
    assert query("run", "FROM observations") == []
    assert not Path("nowhere").exists()
    command("score", "nowhere", status=2)
    assert not Path("nowhere").exists()


def test_a_fork_is_scored_from_its_own_first_step(played, command):
    played(seat("Liar"), out="parent")
    command("fork", "parent", "--step", 10, "--dice", "--quiet", "--out", "run")
    assert "is a fork" in json.loads(command("score", "run", *RULES, "--json").out)["warnings"][0]
    assert query("run", "SELECT min(step) AS step FROM observations") == [{"step": 10}]


def test_compare_pairs_by_seed_and_lists_what_differs(played, scored, command):
    for out, dm in (("sound", "Truthful"), ("lying", "Liar")):
        played(seat(dm), "--tables", 8, out=out)
        scored(out=out)
    found = api.compare("sound", "lying", only=["contradiction"])
    whole = next(one for one in found.contrasts if (one.part, one.of) == ("", "level"))
    assert (whole.baseline, whole.tables, whole.is_paired, whole.differs) == (0, 8, True, True)
    assert whole.interval[0] < whole.value < whole.interval[1]
    assert any(line.startswith("--dm-model") for line in found.differences["lying"])
    assert not any(one.differs for one in api.compare("sound", "lying", only=["success"]).contrasts)
    assert "DIFFERS" in command("compare", "sound", "lying", "--only", "contradiction").out


def test_compare_says_when_tables_are_too_few_and_refuses_mixed_versions(played, scored, command):
    for out, seed in (("one", 1), ("other", 2)):
        played("scripted", "--tables", 2, "--seed", seed, out=out)
        scored(out=out)
    printed = " ".join(command("compare", "one", "other").out.split())
    assert all(words in printed for words in ("Too few tables", "share no seed", "--seed was 1"))
    assert "DIFFERS" not in printed
    assert "has one condition" in command("compare", "one", status=2).err
    scored("--checker", "default", out="other")
    assert "Score both with the same command" in command("compare", "one", "other", status=2).err
