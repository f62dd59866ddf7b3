"""The prover has its own model of the rules, which these hold to the engine's."""

from random import Random

import pytest

from support.every_position import EveryPosition
from support.random_plots import plot_of, random_plot
from support.staged_play import StagedPlay
from tablewright.referee.proving.rules import ENDED, FIGHTING, applied, each_bit
from tablewright.referee.vetting import review
from tablewright.scenarios.loader import load_scenario

MOVES = 25


def foreseen(plot, at):
    meanings = [plot.legend.meanings.get(bit, ("",)) for bit in each_bit(at.bits)]
    return {
        "room": plot.legend.meanings[at.room][1],
        "facts": {meaning[1] for meaning in meanings if meaning[0] == "fact"},
        "ending": [meaning[1] for meaning in meanings if meaning[0] == "ending"],
        "fighting": bool(at.bits & FIGHTING),
    }


def found(play):
    return {
        "room": play.events("room")[-1]["name"],
        "facts": set(play.state.facts),
        "ending": [ending["name"] for ending in play.events("ending")],
        "fighting": play.is_fighting,
    }


def play_in_step(seed, monkeypatch):
    adventure, luck = random_plot(seed), Random(seed)
    plot = plot_of(adventure)
    model, play = EveryPosition(plot, lambda rule: False), StagedPlay(adventure, monkeypatch)
    at = model.positions[0]
    chosen = [rule for rule in plot.rules if rule.kind not in ("follow", "bring")]
    for _ in range(MOVES):
        moves = [rule for rule in chosen if model.may(rule, at) and not rule.until_broke]
        if at.bits & FIGHTING and play.skipped(moves[0].name):
            assert {rule.kind for rule in moves} == {"win"}
            at = model.settled(applied(moves[0], at, -1))
            continue
        assert found(play) == foreseen(plot, at)
        moves = [
            r for r in moves if r.kind != "take" or not r.returns or at.stock[r.returns[0].place]
        ]
        if at.bits & ENDED or not moves:
            return
        move, rooms_seen = luck.choice(moves), len(play.events("room"))
        play.make(move)
        if move.kind == "flee":  # The engine chooses among the ways that there are.
            fled_to = play.events("room")[rooms_seen]["name"]
            move = next(
                r for r in moves if r.kind == "flee" and r.goes == plot.legend.room(fled_to)
            )
        # The engine picks up all of one name at once.
        alike = [rule for rule in moves if rule.kind == "take" and rule.name == move.name]
        for rule in alike if move.kind == "take" else [move]:
            at = applied(rule, at, -1)
        at = model.settled(at)


@pytest.mark.parametrize("seed", range(40))
def test_the_same_moves_lead_to_the_same_room_facts_fight_and_ending(seed, monkeypatch):
    play_in_step(seed, monkeypatch)


@pytest.mark.parametrize(
    "name", ["coastal-caves", "dry-stones", "the-cold-beacon", "tuesday-is-missing"]
)
def test_the_proven_route_wins_at_a_real_table(name, monkeypatch):
    story = load_scenario(name)
    play, route = StagedPlay(story, monkeypatch), review(story).chapters[0].proof.route
    for step in route.steps:
        play.make(step)
    assert (found(play)["ending"], play.table.outcome) == ([route.ending], "victory")
