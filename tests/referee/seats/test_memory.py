"""The four kinds of memory, on the same game."""

from functools import cache
from typing import get_args

import pytest

from support.stories import Play, adventure, campaign
from support.story_requests import played
from tablewright.referee import protocol as p
from tablewright.referee.seats.memory import PRUNED
from tablewright.scenarios.loader import load_scenario

STEPS = 170


def asking(request):
    if (request.step, request.sequence) == (2, 1):
        return request.propose(calls=[p.QueryLore(questions=["Where are we?"])])
    return None


@cache
def requests(memory, **switches):
    return played(load_scenario("endless"), STEPS, "menu", amend=asking, memory=memory, **switches)


def spotlights(memory, **switches):
    return [one for one in requests(memory, **switches) if one.ask == "spotlight"]


@pytest.mark.parametrize("memory", get_args(p.Memory))
def test_no_memory_changes_the_game_or_its_steps(memory):
    def game(found):
        return [(one.step, one.seat, one.view) for one in found if one.role != "summary"]

    assert game(requests(memory)) == game(requests("full"))


def test_full_memory_keeps_the_first_line():
    first, *_, last = spotlights("full")
    assert last.history[: len(first.history)] == first.history
    assert last.context.summaries == []


def test_a_window_holds_the_latest_lines_and_drops_half_of_them_at_once():
    starts = []
    for windowed, whole in zip(spotlights("window"), spotlights("full"), strict=True):
        kept = len(windowed.history)
        assert min(len(whole.history), 40) <= kept <= 80
        assert windowed.history == whole.history[-kept:]
        starts.append(windowed.history[0].step)
    assert 1 < len(set(starts)) < len(starts) / 2


def test_searches_and_fights_are_in_the_history_without_their_bare_rolls():
    told = [line.plain for line in spotlights("full")[-1].history]
    assert any(" searches " in line for line in told)
    assert not any(line.endswith(" tries Perception.") for line in told)
    assert any("A fight begins with" in line for line in told)
    assert not any("rolls Initiative" in line for line in told)


def test_stateless_memory_has_a_few_lines_and_the_last_chapter():
    assert max(len(one.history) for one in spotlights("stateless")) == p.Switches().recent_lines
    [summary] = spotlights("stateless")[-1].context.summaries
    assert summary.name.startswith("Chapter 1, ")


def test_compaction_sums_up_at_a_change_of_phase_and_builds_on_its_last_summary():
    found = requests("compaction")
    places = [at for at, one in enumerate(found) if one.ask == "summary"]
    assert len(places) > 3
    for at in places[1:-1]:
        assert found[at].history[0].kind == "summary"
        assert found[at + 1].context.summaries[0].name == "The story so far"
    assert len(spotlights("compaction")[-1].history) < len(spotlights("full")[-1].history) / 4


@pytest.mark.parametrize("prune", [True, False])
def test_an_old_result_is_pruned_and_its_call_is_kept(prune):
    npcs = {"Tam": {"description": "A miller.", "room": "Hall"}}
    switches = p.Switches(memory="compaction", prune=prune)
    play = Play(adventure(npcs=npcs), briefed_roles=("player",), switches=switches)
    play.propose(calls=[p.QueryLore(names=["Tam"])])
    play.do()
    [fresh] = [line for line in play.request.history if line.call]
    play.do(p.Talk(to="Tam"))
    [old] = [line for line in play.request.history if line.call]
    assert "A miller" in fresh.text
    assert (old.call, old.text) == (fresh.call, PRUNED if prune else fresh.text)


def test_a_seats_queries_are_in_its_own_history_alone():
    asker = next(one.seat for one in requests("full") if one.step == 2)
    holders = {one.seat for one in requests("full") if any(line.call for line in one.history)}
    assert holders == {asker}


def test_a_summary_that_runs_on_is_refused_and_the_fallback_is_marked():
    story = campaign(adventure(), adventure(name="next"))
    play = Play(story, briefed_roles=("player", "summary"), max_attempts=1)
    play.until(lambda: play.request.ask == "summary")
    answer = play.propose(narration="Word. " * 200)
    assert (answer.rejection.code, answer.fallback) == ("bad_amount", True)
    [summary] = play.events("summary")
    assert summary["fallback"]
    assert summary["summary"] == "The gong has rung. It is over."


def test_the_trace_is_the_last_round_and_is_not_in_the_history_too():
    turns = [one for one in requests("window") if one.ask == "turn" and one.view.round > 1]
    assert turns
    for turn in turns:
        assert turn.context.trace
        began = turn.context.trace[0].step
        assert not [one for one in turn.history if one.kind == "attack" and one.step > began]
