from rich.console import Console

from tablewright.agents.lineup import Lineup
from tablewright.referee.record.batch import Progress
from tablewright.runner.plan import Plan
from tablewright.runner.screen.progress import Meter, describe, steps_left
from tablewright.scenarios.loader import load_scenario


def test_progress_gives_every_figure_and_counts_the_steps_that_are_left():
    progress = Progress(10, 4, 1, 500, 400, 12_345, 1.5, 3)
    assert describe(progress, 600) == (
        "Playing: 4/10 tables, 1 failed, 500 steps, 12,345 tokens, $1.50, 3 failed calls, "
        "about 10 min left"
    )
    assert (steps_left(progress, None), steps_left(progress, 200)) == (500, 1100)
    assert steps_left(progress._replace(finished=0), None) is None


def test_the_pace_of_the_baselines_gives_no_time_left_for_the_models_tables(capsys):
    lineups = {
        name: Lineup(dm=name, player=name, monster=name) for name in ("scripted", "openai:slow")
    }
    plan = Plan("mixed", {"ambush": load_scenario("goblin-ambush")}, lineups, 1, 5, 40)
    meter = Meter(Console(width=200), plan)
    for finished in range(8):
        meter.show(Progress(10, finished, 0, 40 * finished, 40 * finished, finished // 6, 0, 0))
    lines = capsys.readouterr().out.splitlines()
    assert [line.endswith("left") for line in lines] == [False] * 6 + [True]
