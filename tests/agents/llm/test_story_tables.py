"""Stories played by model seats, through the command and read back from the record."""

import json
import subprocess
import sys
from collections import deque
from importlib.resources import files
from pathlib import Path

import pytest

from support.mock_server import STOCK_TEXT, from_schema
from support.prompts import messages_of
from support.story_requests import KINDS, kind_of
from tablewright.agents.llm.schemas import reply_schema
from tablewright.referee.protocol import Proposal, TableSettings
from tablewright.referee.record.manifest import scenario_of
from tablewright.referee.record.reading import open_run
from tablewright.referee.story.schema import read_playable
from tablewright.referee.table import Table

COMMAND = Path(sys.executable).with_name("tablewright")


@pytest.fixture
def play(tmp_path, server):
    """The caves, with a fifth character for its seat to make."""
    story, out = tmp_path / "caves.yaml", tmp_path / "run"
    caves = (files("tablewright.scenarios") / "coastal-caves.yaml").read_text(encoding="utf-8")
    story.write_text(f"{caves}\ncreate: [Wren]\n", encoding="utf-8")

    def played(*options):
        model = ("--model", "openai:mock", "--base-url", server.url)
        command = [COMMAND, "run", story, "--seed", "1", "--out", out, *model, *map(str, options)]
        result = subprocess.run(command, capture_output=True, text=True, check=False)
        assert result.returncode == 0, result.stderr
        return out

    return played


def rebuilt_kinds(run):
    """Holds each stored prompt to that of a table rebuilt from the proposals before it."""
    [row] = run.query("SELECT table_id, seed FROM tables")
    settings = TableSettings.model_validate(run.manifest["conditions"]["default"]["settings"])
    table, kinds = Table(read_playable(scenario_of(run.manifest, 1)), row["seed"], settings), set()
    calls = run.query("SELECT * FROM model_calls ORDER BY seq")
    for call, stored in zip(calls, run.proposals(row["table_id"]), strict=True):
        assert messages_of(table.request) == call["prompt"]
        assert reply_schema(table.request) == call["reply_schema"]
        kinds.add(kind_of(table.request))
        table.propose(Proposal(**stored.payload))
    return kinds


def texts(run, kind):
    events = run.query(f"SELECT payload FROM events WHERE kind = '{kind}' ORDER BY seq")
    return [event["payload"]["text"] for event in events if "text" in event["payload"]]


def test_every_ask_is_played_from_its_menu(play, server):
    def eager(body):
        """It improvises once, and then follows the first hint."""
        prompt, reply = body["messages"][-1]["content"], json.loads(from_schema(body))
        hint = prompt.partition("To move on: ")[2].partition("\n")[0].partition(";")[0]
        reply["query"] = None
        if "tries" in reply:
            labels = body["response_format"]["json_schema"]["schema"]["properties"]["action"][
                "enum"
            ]
            wanted = hint if improvised else "Try something else"
            improvised.append(True)
            reply["action"] = next(label for label in labels if label.startswith(wanted))
        return json.dumps(reply)

    server.respond, improvised = eager, []
    with open_run(play("--choice", "menu", "--max-steps", 70)) as run:
        assert rebuilt_kinds(run) >= KINDS
        assert run.query("FROM proposals WHERE NOT accepted") == []
        assert STOCK_TEXT in texts(run, "created")[0]
        assert STOCK_TEXT in texts(run, "improvise")[0]


def test_every_ask_is_played_in_open_mode(play, server):
    wren = {"character_class": "Bard", "species": "Gnome", "background": "Sage"}
    onward = {"do": "go", "to": "The Fishers' Gate"}
    boat = {"do": "talk", "to": "Reeve Marchbank", "about": "a boat to the caves"}
    gift = {"do": "grant", "to": "Elara Moonshadow", "item": None, "gp": 2}
    answers = deque(
        [
            {"intent": {"do": "create", **wren, "backstory": "Raised by herons."}},
            {"intent": onward},  # It is barred.
            {"intent": None, "say": "After you."},
            {"intent": {"do": "improvise", "text": "I sing for coins."}},
            {"intent": boat, "say": "Have you a boat?"},
            {"intent": {"do": "leave"}},
            *[{"intent": onward}] * 3,
            {"intent": {"do": "attempt", "task": "Answer the gate's riddle", "answer": "A net!"}},
        ]
    )

    def scripted(body):
        fields = body["response_format"]["json_schema"]["schema"]["properties"]
        is_choice = "intent" in fields
        if "Rule on it" in body["messages"][-1]["content"]:
            return json.dumps({"narration": "Coins ring on the floor.", "calls": [gift]})
        return json.dumps(answers.popleft()) if is_choice else from_schema(body)

    server.respond = scripted
    with open_run(play("--choice", "open", "--max-steps", 14)) as run:
        assert not answers
        assert rebuilt_kinds(run) == KINDS - {"backstory", "turn", "fight"}
        refused = run.query("SELECT rejection_code FROM proposals WHERE NOT accepted")
        assert refused == [{"rejection_code": "barred"}]
        assert "Raised by herons." in texts(run, "created")[0]
        assert texts(run, "attempt") == ["That is the right answer."]
