import json

import pytest

from support.mock_server import Completion, MockServer, dead_url, failure, from_schema
from tablewright.referee.characters.entries import MAX_LEVEL
from tablewright.referee.generation import World, make_world
from tablewright.referee.generation.prose import passages
from tablewright.referee.generation.standalone import standalone_adventure
from tablewright.referee.story.schema import MAX_PARTY, WorldSize
from tablewright.runner.cli import main
from tablewright.runner.commands import generate as command
from tablewright.scenarios.loader import load_scenario

pytestmark = pytest.mark.filterwarnings("ignore:Resolved model mismatch")


@pytest.fixture
def generate(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    monkeypatch.setattr("tablewright.agents.gateway.patience.RETRY_WAITS_S", (0, 0, 0))

    def run(*arguments, status=0):
        with pytest.raises(SystemExit) as stop:
            main(["generate", *map(str, arguments)])
        printed = capsys.readouterr()
        assert stop.value.code == status, printed
        return printed

    return run


def made(seed, level=1, party_size=4):
    return standalone_adventure(seed, make_world(seed, WorldSize()), level, party_size)


def test_its_limits_are_the_referee_s():
    assert (command.MAX_LEVEL, command.MAX_PARTY) == (MAX_LEVEL, MAX_PARTY)


@pytest.mark.parametrize("seed, name", list(enumerate(["a.yaml", "a.yml", "a.json", "é b.YAML"])))
def test_the_file_loads_as_the_adventure_that_was_made(generate, seed, name):
    printed = generate("--seed", seed, "--out", name, "--level", 3, "--party-size", 2, "--json")
    adventure = made(seed, 3, 2)
    assert load_scenario(name) == adventure
    assert json.loads(printed.out)["title"] == adventure.title


def test_the_world_can_be_written_too(generate, tmp_path):
    generate("--seed", 9, "--out", "a.yaml", "--world", "w.json")
    written = World.model_validate_json((tmp_path / "w.json").read_bytes())
    assert written == make_world(9, WorldSize())


def test_a_file_that_differs_is_replaced_only_when_asked(generate, tmp_path):
    generate("--seed", 1, "--out", "a.yaml")
    first = (tmp_path / "a.yaml").read_bytes()
    generate("--seed", 1, "--out", "a.yaml")
    assert "--force" in generate("--seed", 2, "--out", "a.yaml", "--world", "w.yaml", status=2).err
    assert (tmp_path / "a.yaml").read_bytes() == first and not (tmp_path / "w.yaml").exists()
    generate("--seed", 2, "--out", "a.yaml", "--force")
    assert load_scenario("a.yaml") == made(2)


@pytest.mark.parametrize(
    "arguments, words",
    [
        (["--out", "a.txt"], "must end in .yaml"),
        (["--out", "nowhere/a.yaml"], "no folder nowhere"),
        (["--out", "a.yaml", "--world", "./a.yaml"], "the same file"),
        (["--out", "a.yaml", "--level", 6], "--level"),
        (["--out", "a.yaml", "--party-size", 0], "--party-size"),
        (["--out", "a.yaml", "--model", "scripted"], "writes no prose"),
        (["--out", "a.yaml", "--model", "gpt"], "Unknown model"),
        (["--out", "a.yaml", "--base-url", "http://127.0.0.1:1/v1"], "no model uses it"),
    ],
)
def test_bad_input_is_named_and_nothing_is_written(generate, tmp_path, arguments, words):
    assert words in generate(*arguments, status=2).err
    assert list(tmp_path.iterdir()) == []


def embellish(body):
    if "prose" not in body["response_format"]["json_schema"]["schema"]["properties"]:
        return from_schema(body)
    passage = body["messages"][-1]["content"].partition("\n")[2]
    return f"Here it is: {json.dumps({'prose': f'{passage} All is still.'})}"


def test_a_model_rewrites_the_prose_alone_and_what_is_dropped_is_counted(generate):
    original = made(3)
    with MockServer(embellish) as server:
        server.script += ['{"ready": true}', "No.", Completion('{"prose": "A', "length")]
        server.script += [failure(400, "Too rude."), '{"prose": "Geese."}']
        model = ["--model", "openai:mock", "--base-url", server.url]
        prose = json.loads(generate("--seed", 3, "--out", "a.yaml", *model, "--json").out)["prose"]
    reasons = [one["reason"].partition(":")[0] for one in prose["dropped"]]
    assert reasons == ["could not be read", "was cut off", "got no reply", "strays too far"]
    texts = [one.text for one in passages(original)]
    assert (prose["passages"], prose["kept"]) == (len(texts), len(texts) - 4)
    written = load_scenario("a.yaml")
    embellished = [f"{text} All is still." for text in texts[4:]]
    assert [one.text for one in passages(written)] == texts[:4] + embellished
    assert written.model_dump_json().replace(" All is still.", "") == original.model_dump_json()
    secrets = [fact.text for fact in original.facts.values() if fact.secret]
    assert secrets and not any(secret in str(server.calls) for secret in secrets)


def test_people_are_told_what_was_dropped_and_no_call_is_spent_on_a_file_in_use(generate):
    with MockServer() as server:
        arguments = ["--out", "a.yaml", "--model", "openai:mock", "--base-url", server.url]
        printed = generate(*arguments).out
        assert "openai:mock rewrote 0 of" in printed and "premise: the draft" in printed
        server.calls.clear()
        assert "exists" in generate(*arguments, status=2).err
        assert server.calls == []


def test_a_server_that_is_down_leaves_no_file(generate, tmp_path):
    with dead_url() as url:
        generate("--out", "a.yaml", "--model", "openai:mock", "--base-url", url, status=2)
    assert list(tmp_path.iterdir()) == []
