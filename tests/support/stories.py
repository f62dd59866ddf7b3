"""A small adventure, and a table that a test plays by hand."""

from support.invariants import check_invariants
from tablewright.agents.scripted import ScriptedSeat
from tablewright.referee.protocol import Improvise, TableSettings
from tablewright.referee.story.schema import read_playable
from tablewright.referee.table import Table

KIRA = {"name": "Kira", "class": "Fighter", "level": 3, "backstory": "She guarded caravans."}
MARCUS = {"name": "Marcus", "class": "Cleric", "level": 3}
SHADE = {"name": "Shade", "class": "Rogue", "level": 3}
HALL = {"description": "A hall.", "doors": "Vault"}
VAULT = {"description": "A vault.", "tasks": {"Ring the gong": {"success": {"facts": "rung"}}}}


def adventure(hall=None, vault=None, rooms=None, facts=None, **fields):
    """Two rooms. Ringing the gong in the second ends it."""
    return {
        "name": "gong",
        "title": "The Gong",
        "premise": "Ring it.",
        "party": [KIRA],
        "rooms": {"Hall": HALL | (hall or {}), "Vault": VAULT | (vault or {})} | (rooms or {}),
        "facts": {"rung": "The gong has rung."} | (facts or {}),
        "endings": {"done": {"requires": "rung", "text": "It is over."}},
    } | fields


def campaign(*adventures, **fields):
    base = {"name": "saga", "title": "Saga", "premise": "Ring them all.", "party": [KIRA]}
    return base | {"adventures": list(adventures)} | fields


class Play:
    """Narrations are given by the scripted DM, so each call leaves a choice to be made."""

    def __init__(self, story, seed=1, **settings):
        settings = {"max_attempts": 50} | settings
        self.table = Table(read_playable(story), seed, TableSettings(**settings))
        self.game, self.state = self.table.game, self.table.game.state
        self.until(lambda: self.request.ask != "narration")

    @property
    def request(self):
        return self.table.request

    @property
    def story(self):
        return self.request.view.story

    @property
    def labels(self):
        return {option.label for option in self.request.menu.options}

    def until(self, holds):
        while self.request and not holds():
            assert self.table.propose(ScriptedSeat().propose(self.request)).accepted
            check_invariants(self.game)

    def propose(self, **fields):
        return self.table.propose(self.request.propose(**fields))

    def do(self, intent=None, **fields):
        ruling = self.propose(intent=intent, **fields)
        assert ruling.accepted, ruling.rejection
        check_invariants(self.game)
        while self.request and self.request.ask == "reaction":
            self.propose()
        self.until(lambda: self.request.ask != "narration")

    def agree(self, motion):
        self.do(motion)
        self.until(lambda: self.request.ask not in ("vote", "narration"))

    def refused(self, intent=None, **fields):
        """The rejection, once it is seen to have changed nothing."""
        before = self.table.state_hash(), len(self.game.events)
        ruling = self.propose(intent=intent, **fields)
        assert not ruling.accepted
        assert (self.table.state_hash(), len(self.game.events)) == before
        return ruling.rejection

    def improvise(self):
        if self.request.ask != "ruling":
            self.do(Improvise(text="I try something."))

    def rule(self, *rulings):
        self.improvise()
        self.do(rulings=list(rulings))

    def refused_ruling(self, *rulings):
        self.improvise()
        return self.refused(rulings=list(rulings))

    def fight_on(self):
        self.until(lambda: self.request.ask in ("spotlight", "vote", "creation"))

    def stand_still(self):
        """The party does nothing until the fight is over."""
        while self.request and self.request.ask not in ("spotlight", "vote", "creation"):
            if self.request.role == "player":
                assert self.propose().accepted
            else:
                self.table.propose(ScriptedSeat().propose(self.request))

    def events(self, kind):
        return [event.payload for event in self.game.events if event.kind == kind]

    def item(self, name):
        (found,) = [item for item in self.game.items.values() if item.name == name]
        return found
