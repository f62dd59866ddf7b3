"""Every command that the manual shows is run, at a small size, with a mock for each model."""

import io
import json
import re
import shlex
import shutil
import subprocess
import sys
from importlib import import_module
from itertools import pairwise
from pathlib import Path

import pytest
import typer

from support import docs
from support.mock_server import MockServer
from support.records import unpacked
from tablewright.analysis.judge.figures import fun_of
from tablewright.analysis.summary import summarize
from tablewright.referee.record.reading import open_run
from tablewright.runner.cli import app

PAGES = ["../README.md", *sorted(page.name for page in docs.DOCS.glob("*.md"))]
STEPS = "4"
SMALL = {"--tables": "2", "--max-steps": STEPS, "--table": "1", "--step": "3", "--limit": "8"}
# They need a cluster, a client or a download, and have tests of their own. Here they are parsed.
ONLY_PARSED = ("--ray-address", "mcp", "media")
MODEL = re.compile(r"^(local|openai|anthropic|ollama)(:.*)?$")
SEATING = ("run", "play")


def commands_on(page):
    for block in docs.examples_in(page, "sh"):
        words = shlex.shlex(block.replace("\n  ", " ").replace("\n", "\n ; "), posix=True)
        words.whitespace_split = True
        for line in "\0".join(words).replace("&&", ";").split("\0;"):
            said = [word for word in line.partition("\0>")[0].split("\0") if word]
            if "run_table.py" in said:
                yield ["run", *said[said.index("run_table.py") + 1 :]]
            elif "tablewright" in said:
                yield said[said.index("tablewright") + 1 :]


def small(words, url):
    for before, word in zip(["", *words], words, strict=False):
        if before.endswith("-model") and MODEL.match(word):
            yield word if word.startswith("openai:") else "openai:NAME"
        else:
            yield url if before == "--base-url" else SMALL.get(before, word)
    if words[0] in SEATING and not (len(words) > 1 and Path(words[1]).is_dir()):
        is_cast = "--model" in words or "standard" in words
        yield from () if is_cast else ("--model", "openai:NAME")
    if words[0] in ("run", "plan"):
        yield from () if "--max-steps" in words else ("--max-steps", STEPS)
        yield from () if "--tables" in words else ("--tables", "1" if "standard" in words else "2")
    if words[0] in ("score", "audit"):
        yield from ("--checker", "rules")


def lay_out_what_a_reader_has():
    Path("benchmarks").symlink_to(docs.DOCS.parent / "benchmarks")
    unpacked("long-table", "runs")
    Path("safeguards.yaml").write_text(docs.example("experiments.md"))
    Path("memory.yaml").write_text(docs.example("../README.md"))
    # With a mock, the README's conditions would all play the same game.
    arms = {"memory=window, state=on": {}, "random": {"player_model": "random"}}
    made = {"scenarios": "coastal-caves", "conditions": arms}
    Path("made.yaml").write_text(json.dumps(made))
    Path("berserker.py").write_text(docs.examples_in("own-seat.md", "python")[0])
    Path("turns.jsonl").write_text(
        json.dumps(json.loads(docs.examples_in("checker.md", "json")[0]))
    )
    rows = (f"A tale of {'very ' * count}few words.,{count % 5}" for count in range(8))
    Path("stories.csv").write_text("\n".join(["story,engagement", *rows]))


@pytest.fixture
def reader(command, without_ray, monkeypatch, tmp_path_factory):
    """Runs a command of the manual. A run that another page makes is made first."""

    def run(words):
        if any(word in ONLY_PARSED for word in words):
            shown = typer.main.get_command(app).commands[words[0]]
            assert shown.make_context(words[0], words[1:]).args == []
            return
        for before, word in pairwise(words):
            if re.match("runs/|DIR$", word) and before != "--out" and not Path(word).exists():
                make(word)
        monkeypatch.setattr("sys.stdin", io.StringIO("1\n2\n" * 9 if "annotate" in words else ""))
        command(*small(words, server.url))

    def make(folder):
        made = tmp_path_factory.getbasetemp() / "the manual's run"
        if not made.exists():
            run(["run", "made.yaml", "--tables", "2", "--quiet", "--out", "made"])
            run(["score", "made"])
            shutil.move("made", made)
        shutil.copytree(made, folder)

    with MockServer(models=("NAME", "A", "B", "C")) as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        lay_out_what_a_reader_has()
        yield run


@pytest.mark.filterwarnings("ignore:Resolved model mismatch")
@pytest.mark.parametrize("page", [page for page in PAGES if list(commands_on(page))])
def test_the_commands_of_a_page_run_in_order(page, reader):
    for words in commands_on(page):
        print("tablewright", *words)
        reader(words)


def test_the_pilots_record_gives_the_illegal_moves_and_the_fun_on_its_page(tmp_path):
    with open_run(unpacked("grounding-pilot", tmp_path)) as run:
        roles = [summarize(run, name).roles for name in ("window-shown", "window-hidden")]
        [judge] = fun_of(run).judges
    funs = (each["fun"] for each in judge.scores.values())
    row = " | ".join("{:.2f} ({:.2f} to {:.2f})".format(one.value, *one.interval) for one in funs)
    assert f"| Fun | {row} |" in docs.page("pilot.md")
    rates = [one.rates["illegal_first"] for each in roles for one in each if one.role == "player"]
    cells = [
        f"{100 * one.value:.0f} ({100 * one.interval[0]:.0f} to {100 * one.interval[1]:.0f})"
        for one in rates
    ]
    assert f"first proposals | {cells[0]} | {cells[1]} |" in docs.page("pilot.md")


def test_the_python_examples_run_in_order(tmp_path):
    program = "\n".join(docs.examples_in("python.md", "python"))
    done = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    assert (tmp_path / "runs/baselines/report/index.html").exists()


def test_every_name_of_the_python_api_exists():
    rows = re.findall(r"^\| `(\w+\.[\w.]+)` \| (.*)", docs.page("python.md"), re.MULTILINE)
    assert rows
    for module, names in rows:
        found = import_module(f"tablewright.{module}")
        for name in re.findall(r"`(\w+)[(`]", re.split(", w(?:hose|ith) ", names)[0]):
            assert hasattr(found, name), f"{module}.{name}"


def test_every_command_is_shown_somewhere():
    shown = {words[0] for page in PAGES for words in commands_on(page)}
    assert shown == typer.main.get_command(app).commands.keys()


@pytest.mark.parametrize("page", PAGES)
def test_every_link_leads_to_a_page_and_a_heading(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", docs.page(page)):
        file = ((docs.DOCS / page).parent / target) if target else docs.DOCS / page
        assert file.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", file.read_text("utf-8"), re.MULTILINE)
            slugs = [re.sub(r"[^\w -]", "", one.lower()).replace(" ", "-") for one in headings]
            assert anchor in slugs, f"{target}#{anchor}"


def test_the_readme_lists_every_page():
    assert set(re.findall(r"^\| \[.*?\]\(docs/([^#]*?)\)", docs.page(PAGES[0]), re.M)) == {
        *PAGES[1:]
    }
