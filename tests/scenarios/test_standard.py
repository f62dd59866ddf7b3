"""The standard evaluation's scenarios are sound, and the referee plays them as they are written."""

from functools import cache
from hashlib import sha256
from pathlib import Path

import pytest

from tablewright.agents.scripted import ScriptedSeat
from tablewright.referee.protocol import TableSettings
from tablewright.referee.table import Table
from tablewright.scenarios import loader

FOLDER = Path(loader.__file__).parent / "standard"
NAMES = [f"{kind}-{tier}" for kind in ("fight", "adventure") for tier in ("easy", "medium", "hard")]
SETTINGS = TableSettings(max_steps=400, menu_roles=("player", "monster", "dm"))


@cache
def checked(name):
    return loader.checked(str(FOLDER / f"{name}.yaml"))


def test_there_is_a_fight_and_an_adventure_in_each_tier():
    assert {file.stem for file in FOLDER.glob("*.yaml")} == set(NAMES)


@pytest.mark.parametrize("name", NAMES)
def test_it_passes_the_checker_under_its_own_name(name):
    found = checked(name)
    assert found.faults == []
    assert (found.content.name, found.kind) == (name, name.split("-")[0])


@pytest.mark.parametrize("name", NAMES)
def test_a_table_is_decided_with_nothing_unsupported_or_left_out(name):
    table = Table(checked(name).content, 1, SETTINGS)
    game, spells = table.game, set()
    while request := table.request:
        spells.update(*(game.kit(one).spells for one in game.creatures.values()))
        assert table.propose(ScriptedSeat().propose(request)).accepted
    assert table.outcome in ("victory", "defeat")
    assert not {"unsupported", "guardrail"} & {event.kind for event in game.events}
    # A model may cast what the scripted seat never does.
    assert [spell for spell in spells if game.rulebook.spells[spell].unsupported] == []


def test_a_change_to_the_evaluation_comes_with_a_new_version():
    files = [FOLDER.parent / "experiments" / "standard.yaml", *sorted(FOLDER.glob("*.yaml"))]
    digest = sha256("".join(file.read_text("utf-8") for file in files).encode()).hexdigest()[:16]
    assert (loader.checked("standard").content.version, digest) == (1, "218bac405bc42ccf")
