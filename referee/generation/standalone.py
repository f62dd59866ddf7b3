"""A generated adventure with a ready party, to be played by itself."""

from __future__ import annotations

from tablewright.referee.generation.adventure import make_adventure
from tablewright.referee.generation.draws import Draws
from tablewright.referee.generation.naming import character_name
from tablewright.referee.generation.templates import filled, table
from tablewright.referee.generation.world import World
from tablewright.referee.rulebook import SRD
from tablewright.referee.scenario import Character
from tablewright.referee.story.past import Past
from tablewright.referee.story.schema import Adventure


def standalone_adventure(seed: int, world: World, level: int, party_size: int) -> Adventure:
    party = _ready_party(seed, world, level, party_size)
    past = Past(characters=tuple(one.name for one in party))
    adventure = make_adventure(seed, world, 1, [level] * party_size, past)
    return adventure.model_copy(update={"party": party})


def _ready_party(seed: int, world: World, level: int, size: int) -> tuple[Character, ...]:
    """What a build leaves out is filled in by its class's defaults."""
    draws, heroes = Draws(seed, "party"), table("heroes")
    party: list[Character] = []
    for seat in range(size):
        lap, calling = divmod(seat, len(heroes["callings"]))
        backgrounds = heroes["callings"][calling]
        class_name = draws.dealt(("class", calling), list(backgrounds), lap)[0]
        name = character_name(seed, [one.name for one in party])
        home = draws.pick(("home", seat), world.regions)
        words = {"name": name, "region": home.name, "settlement": home.settlement, "inn": home.inn}
        backstory = draws.dealt("backstory", heroes["backstories"], seat)[0]
        character = {
            "name": name,
            "class": class_name,
            "level": level,
            "species": draws.pick(("species", seat), SRD.species.names()),
            "background": backgrounds[class_name],
            "persona": draws.dealt("persona", heroes["personas"], seat)[0],
            "backstory": filled(backstory, words, draws),
        }
        party.append(Character.model_validate(character))
    return tuple(party)
