"""Whole, legal characters, for tests of builds."""

from support.skirmish import hero
from tablewright.referee import vetting
from tablewright.referee.characters import outfitting
from tablewright.referee.rulebook import SRD
from tablewright.referee.scenario import Member, Scenario


def member(class_name, level=1, **fields):
    given = {"name": "Ada", "at": (0, 0), "class": class_name, "level": level}
    return Member.model_validate(given | fields)


def whole(class_name, level=1, **fields):
    return outfitting.whole(member(class_name, level, **fields), SRD)


def legal_hero(class_name, level=1, **fields):
    """For a skirmish: what is named, and the defaults for all else."""
    completed = whole(class_name, level, **fields)
    build = completed.model_dump(by_alias=True, exclude={"name", "class_name", "level"})
    return hero(class_name, level, **build)


def scenario_of(*party):
    return Scenario(
        name="trial",
        title="Trial",
        scene="A field.",
        map={"width": 10, "height": 10},
        party=party,
        monsters=[{"name": "Goblin", "stat_block": "Goblin Warrior", "at": (5, 5)}],
    )


def faults_of(class_name, level=1, **fields):
    """Each fault's message, by its field: "skills.0"."""
    found = vetting.check_scenario(scenario_of(member(class_name, level, **fields)))
    return {".".join(map(str, path[2:])): why for path, why in found}
