"""`tablewright run`: play one table on the screen, or many at once."""

from __future__ import annotations

from contextlib import closing
from pathlib import Path
from typing import Annotated, Literal

import typer
from typer import Argument, Option

from tablewright.runner.commands import CHECK_FAILED, INTERRUPTED, AsJson

MAX_TABLES = 1_000_000
MAX_STEPS = 10_000_000
MAX_SEED = 2**53 - 1
MAX_WORKERS = 256
MAX_CONCURRENCY = 4096
_MODELS = (
    "scripted, random, local, local:135m, local:360m, local:FILE.gguf, openai:NAME, "
    "anthropic:NAME, ollama:NAME or seat:MODULE:CLASS."
)


def _number(words: str, least: int, most: int) -> object:
    return Option(metavar="N", min=least, max=most, help=words)


def _seats(metavar: str, words: str, *flags: str) -> object:
    return Option(*flags, metavar=metavar, help=words)


def run(
    what: Annotated[
        str, Argument(metavar="WHAT", help="A built-in fight or story, or a YAML file.")
    ] = "goblin-ambush",
    out: Annotated[
        Path | None,
        Option(metavar="DIR", help="The run's folder. By default a new one under runs/."),
    ] = None,
    party: Annotated[
        str | None,
        Option(
            metavar="FILE", help="A saved party to play, or `create` for the seats to make one."
        ),
    ] = None,
    tables: Annotated[int, _number("How many tables to play.", 1, MAX_TABLES)] = 1,
    seed: Annotated[int, _number("Decides every table's dice.", 0, MAX_SEED)] = 1,
    max_steps: Annotated[int, _number("Where a table is cut off.", 1, MAX_STEPS)] = 10_000,
    model: Annotated[str, Option(metavar="NAME", help=f"For every role: {_MODELS}")] = "local",
    dm_model: Annotated[str | None, Option(metavar="NAME", help="For the DM.")] = None,
    player_model: Annotated[str | None, Option(metavar="NAME", help="For the players.")] = None,
    monster_model: Annotated[
        str | None, Option(metavar="NAME", help="For the monsters. By default the DM's.")
    ] = None,
    base_url: Annotated[
        str | None,
        Option(metavar="URL", help="Where openai: models are served. The key is OPENAI_API_KEY."),
    ] = None,
    choice: Annotated[
        Literal["menu", "open"] | None,
        Option(help="Models pick a legal option (the default if local), or propose freely."),
    ] = None,
    preset: Annotated[
        str | None,
        _seats("NAME", "default, chat, storyline, tools, contract, database or one-mind."),
    ] = None,
    memory: Annotated[str | None, _seats("KIND", "full, window, stateless or compaction.")] = None,
    sets: Annotated[
        list[str] | None, _seats("SWITCH=VALUE", "Change a switch, as in state=off.", "--set")
    ] = None,
    prompts: Annotated[Path | None, _seats("DIR", "Your own prompt files.")] = None,
    summary_model: Annotated[
        str | None, _seats("NAME", "Writes the summaries. By default the DM's.")
    ] = None,
    persona: Annotated[list[str] | None, _seats("CHARACTER=WORDS", "Replace a persona.")] = None,
    temperature: Annotated[list[str] | None, _seats("[ROLE=]T", "From 0 to 2.")] = None,
    sampling_seed: Annotated[
        list[str] | None, _seats("[ROLE=]N", "Other samples from a model, with the same dice.")
    ] = None,
    workers: Annotated[
        int | None, _number("Processes that play. By default one a core, up to 8.", 1, MAX_WORKERS)
    ] = None,
    concurrency: Annotated[
        int, _number("Tables that may wait on a model at once.", 1, MAX_CONCURRENCY)
    ] = 16,
    quiet: Annotated[bool, Option("--quiet", help="Print no transcript and no progress.")] = False,
    as_json: AsJson = False,
) -> None:
    """Play a scenario. The same command with the same --out resumes."""
    from tablewright.runner.referee_process import RefereeProcess

    # Started first, so that it loads the rules while this process does.
    with closing(RefereeProcess()) as referee:
        from tablewright.agents.lineup import Lineup
        from tablewright.runner.lineup_options import by_role, named_switches, personas_for
        from tablewright.runner.output import announce, results
        from tablewright.runner.parties import with_party
        from tablewright.runner.plan import Plan
        from tablewright.runner.screen.transcript import Transcript
        from tablewright.runner.session import Session
        from tablewright.scenarios.loader import load_scenario

        played = load_scenario(what)
        if party is not None:
            played = with_party(played, party, announce)
        dm = model if dm_model is None else dm_model
        lineup = Lineup(
            dm=dm,
            player=model if player_model is None else player_model,
            monster=dm if monster_model is None else monster_model,
            base_url=base_url,
            choice=choice,
            summary=summary_model,
            switches=named_switches(preset, memory, sets or ()),
            temperatures=by_role("--temperature", temperature or (), float),
            sampling_seeds=by_role("--sampling-seed", sampling_seed or (), int),
            personas=personas_for(played, persona or ()),
            prompt_files=_read_prompts(prompts) if prompts else {},
        )
        plan = Plan(played, lineup, lineup.table_settings(max_steps), seed, tables)
        if lineup.switches and not plan.settings.briefed_roles:
            announce("The baselines read no prompt, so the switches change nothing here.")
        session = Session(plan, referee, out, workers, concurrency, quiet)
        if tables == 1 and not (quiet or as_json):
            session.spectator = Transcript(results(), plan.scenario)
        is_stopped = False
        try:
            session.play()
        except KeyboardInterrupt:
            is_stopped = True
            flag = "" if out else f" with --out {session.folder}"
            advice = f" To resume, repeat the command{flag}" if session.folder else ""
            announce(f"\nStopped.{advice}")
    session.write_logs()
    if is_stopped:
        raise typer.Exit(INTERRUPTED)
    assert session.folder
    _conclude(session.folder, as_json=as_json)


def _read_prompts(folder: Path) -> dict[str, str]:
    from tablewright.agents.llm.templates import read_prompt_files

    return read_prompt_files(folder)


def _conclude(folder: Path, *, as_json: bool) -> None:
    from tablewright.analysis.summary import summarize
    from tablewright.referee.record.reading import open_run
    from tablewright.runner.output import announce, command_line, print_json, results, say
    from tablewright.runner.screen.summary import print_summary

    with open_run(folder) as stored:
        summary = summarize(stored)
    if as_json:
        print_json({"out": str(folder), **summary.model_dump(mode="json")})
    else:
        console = results()
        console.print()
        print_summary(console, summary)
        say(console, f"\nThe record is in {folder}. Next: {command_line('report', folder)}")
    if left := summary.tables - summary.finished:
        announce(
            f"Error: {left} of {summary.tables} tables did not finish. "
            f"To try them again, repeat the command with --out {folder}",
        )
        raise typer.Exit(CHECK_FAILED)
