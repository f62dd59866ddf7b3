"""Small adventures that use every device at random, most of them badly."""

from random import Random

from tablewright.referee.characters.outfitting import whole
from tablewright.referee.proving.means import Means
from tablewright.referee.proving.plot import Plot
from tablewright.referee.proving.references import Glossary
from tablewright.referee.rulebook import SRD, Rulebook
from tablewright.referee.schema.entries import Gear
from tablewright.referee.story.schema import Adventure

ROOMS = ("Hall", "Yard", "Cellar", "Tower")
FACTS = ("a", "b", "c", "d", "e")
PROPS = ("Key", "Idol")
FIGHTS = ("Rats", "Brawl")
NPC = "Mara"


def random_plot(seed):
    luck = Random(seed)
    spice = luck.choice((0.4, 1, 1.5))

    def maybe(chance, **fields):
        return fields if luck.random() < chance else {}

    def gate(chance=0.3):
        needed, barring = luck.sample(FACTS, 2)
        return maybe(chance, requires=needed) | maybe(chance * spice / 2, unless=barring)

    def result(chance=0.8):
        return (
            maybe(chance, facts=luck.sample(FACTS, luck.choice((1, 1, 2))))
            | maybe(0.15, items=luck.choice(PROPS))
            | maybe(0.08, gp=5)
            | maybe(0.08 * spice, takes=luck.choice(PROPS))
            | maybe(0.05 * spice, confiscate={"by": NPC, "items": luck.choice(PROPS)})
            | maybe(0.08, returns=NPC)
            | maybe(0.06 * spice, move_to=luck.choice(ROOMS))
            | maybe(0.08, fight=luck.choice(FIGHTS))
        )

    def task():
        dc = luck.choice((10, 10, 10, 25))
        test = maybe(0.5, check="str", dc=dc, failure=result(0.3), once=luck.random() < 0.4)
        price = maybe(0.15, needs=luck.choice(PROPS)) | maybe(0.1, costs_gp=5)
        return gate() | test | price | {"success": result()}

    def door(to):
        locked = maybe(0.12, key=luck.choice(PROPS))
        return {"to": to} | gate(0.2) | locked | maybe(0.2 * spice, one_way=True)

    def room(place):
        others = [name for name in ROOMS if name != ROOMS[place]]
        ways = [*ROOMS[place + 1 : place + 2], *luck.sample(others, luck.random() < 0.3)]
        hidden = {
            name: gate() | result() | {"dc": luck.choice((5, 14, 16))}
            for name in ("Niche", "Crack")[: luck.choice((0, 0, 1, 2))]
        }
        return (
            {"description": "", "doors": [door(to) for to in ways], "hidden": hidden}
            | {"tasks": {f"Try {n}": task() for n in range(luck.choice((0, 1, 1, 2)))}}
            | maybe(0.2, items=luck.choice(PROPS))
            | maybe(0.2, encounters=luck.choice(FIGHTS))
            | maybe(0.2, arrival=result())
        )

    def fight():
        band = {"stat_block": "Rat"} | maybe(0.3, npc=NPC) | gate(0.1)
        return gate() | {"monsters": [band], "victory": result()} | maybe(0.4, defeat=result())

    def fact(key):
        grounds = luck.sample([other for other in FACTS if other != key], 2)
        follows = {"follows": grounds, "at_least": luck.choice((1, 2))} | gate(0.1)
        return {"text": key} | (maybe(0.15, **follows) or maybe(0.1, dm=True))

    def ending(outcome):
        *needed, barring = luck.sample(FACTS, luck.choice((3, 3, 4)))
        return {"text": "", "outcome": outcome, "requires": needed} | maybe(0.2, unless=barring)

    later = [gate(0.9) | {"room": luck.choice((*ROOMS, None))}]
    npc = {"description": "", "room": luck.choice(ROOMS), "topics": {"news": task()}}
    stages = [{"text": "", "requires": key} for key in luck.sample(FACTS, 2)]
    quest = {"text": "", "stages": stages, "reward": result()} | gate()
    return Adventure.model_validate(
        {
            **{"name": "plot", "title": "Plot", "premise": ""},
            "party": [{"name": "Kira", "class": "Fighter", "gp": 5}],
            "rooms": {name: room(place) for place, name in enumerate(ROOMS)},
            "facts": {key: fact(key) for key in FACTS},
            "items": {name: {"gp": 5} | maybe(0.3, facts=luck.choice(FACTS)) for name in PROPS},
            "npcs": {NPC: npc | maybe(0.4, later=later) | maybe(0.1, sells=PROPS[0])},
            "encounters": {name: fight() for name in FIGHTS},
            "quests": maybe(0.4, Errand=quest | maybe(0.4, fails_on=luck.choice(FACTS))),
            "endings": maybe(0.4, Doom=ending("defeat")) | {"Glory": ending("victory")},
        }
    )


def plot_of(adventure):
    rulebook = Rulebook(items={name: Gear(cost_cp=500) for name in PROPS})
    means = Means(rulebook, [whole(adventure.party[0], SRD)])
    return Plot(adventure, Glossary(adventure, rulebook), means)
