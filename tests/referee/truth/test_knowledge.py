from tablewright.referee.rows import Event
from tablewright.referee.truth.knowledge import Knowledge
from tablewright.referee.truth.witness import Witness
from tablewright.scenarios.loader import load_scenario


def test_the_use_of_one_potion_does_not_tell_who_holds_the_other():
    knowledge = Knowledge(Witness(load_scenario("goblin-ambush")))
    people = [("creature", name, {"build": {"level": 1}}) for name in ("Ann", "Bo")]
    potions = [
        ("item", name, {"id": name, "name": "Potion", "holder": name}) for name in ("Ann", "Bo")
    ]
    knowledge.see(Event(1, 0, "mark", {}, (*people, *potions)))
    knowledge.see(Event(2, 9, "mark", {}, (("item", "Ann", None),)))
    truth = knowledge.truths["holder", "Potion"]
    assert (truth.value, truth.since, truth.tellings) == ("Bo", 0, [])
