"""Stock situations in which any rule can be tried, to see whether it does anything."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from itertools import product

from support.combatants import dummy
from support.skirmish import Happened, Skirmish, hero, monster
from tablewright.referee.moment import Moment
from tablewright.referee.protocol import Attack, Cast, Move, Proposal, Use
from tablewright.referee.refusal import RefusalError
from tablewright.referee.rulebook import Rulebook
from tablewright.referee.rules import d20, effects, hands, plans, roster, strikes, triggers
from tablewright.referee.scenario import Map
from tablewright.referee.schema.entries import Spell
from tablewright.referee.world import hazards

HOME = (10, 10)
_EMPTY_SQUARES = ((9, 11), (8, 12), (10, 9))
_FOE_SPELLS = ("Fire Bolt", "Magic Missile", "Hold Person", "Burning Hands", "Bane", "Mage Armor")


@dataclass(frozen=True)
class Setting:
    """`mine`, `theirs` and `their_saves` are what d20s show. Other dice show `face`."""

    mine: int = 19
    theirs: int = 2
    their_saves: int = 2
    face: int = 2
    foe_type: str = "humanoid"
    foe_size: str = "medium"
    foe_at: tuple[int, int] = (9, 10)
    light: str = "bright"
    flooded: bool = False
    takes_every_window: bool = False

    def die(self, sides, actor, purpose):
        if sides != 20:
            return min(self.face, sides)
        theirs = self.their_saves if "save" in purpose else self.theirs
        return self.mine if actor == "me" else theirs


SETTINGS = (
    Setting(),
    Setting(mine=2, theirs=19, their_saves=19),
    Setting(mine=8, theirs=17, face=1, takes_every_window=True),
    Setting(theirs=15, foe_type="undead", light="dark"),
    Setting(foe_at=(7, 10), flooded=True),
    Setting(flooded=True),
    Setting(foe_type="beast", foe_size="tiny"),
)


@cache
def _foe(setting):
    spells = [{"spell": name, "dc": 13, "attack": 4} for name in _FOE_SPELLS]
    block = {"bonus": 4, "spells": spells, "hp": 500, "cr": 0}
    return dummy(type=setting.foe_type, size=setting.foe_size, **block)[0]


def _rulebook(setting, classes=None, **monsters):
    rulebook = Rulebook({"Foe": _foe(setting)} | monsters)
    rulebook.classes = classes or rulebook.classes
    return rulebook


_usual_rulebook = cache(_rulebook)


@cache
def _layout(setting):
    water = list(product(range(20), range(20))) if setting.flooded else []
    return Map(width=40, height=20, light=setting.light, water=water)


class ProvingGround(Skirmish):
    """`me`, with a foe and a friend beside it and another foe at 30 ft."""

    def __init__(self, me, setting, answers=(), classes=None, **monsters):
        """`me` takes the windows that `answers` names. Nobody else takes any."""
        creatures = {
            "me": me,
            "foe": monster("Foe", at=setting.foe_at),
            "friend": hero(at=(9, 9), max_hp=100),
            "archer": monster("Foe", at=(4, 10)),
        }
        self._answers = lambda name: name in answers or setting.takes_every_window
        rulebook = (_rulebook if monsters else _usual_rulebook)(setting, classes, **monsters)
        super().__init__(creatures, _layout(setting), rulebook)
        hands.give(self.game, self["foe"], "Chain Mail", equipped=True)
        # What an answer rolls shows its highest face, so that a reroll is never the same.
        self.dice.die = lambda sides, actor, purpose: (
            sides if purpose in answers else setting.die(sides, actor, purpose)
        )

    def run(self, flow):
        start, answer = len(self.game.events), None
        with suppress(StopIteration):
            while ask := flow.send(answer):
                options = ask.menu().options if ask.actor.name == "me" else ()
                acts = next((one.acts for one in options if self._answers(one.name)), [])
                answer = ask.accept(Proposal(step=0, seat="", acts=acts))
        return Happened(self.game.events[start:])

    def attempt(self, name, *acts):
        """On a fresh turn. Returns whether the rules allowed it."""
        try:
            if self[name].present:
                self.turn(name)
                self.do(name, *acts)
        except RefusalError:
            return False
        return self[name].present

    def perform(self, action, choice=None, **fields):
        """`me` takes an action or casts a spell, aimed in the first way that the rules allow."""
        if action.takes and self.game.turn.actor:
            self.end_turn()
        elif not action.takes and self.game.turn.actor != "me":
            self.turn("me")
        for act in self._aims(action, choice, fields):
            with suppress(RefusalError):
                self.run(plans.prepare(self.game, self["me"], act).run())
                return True
        return False

    def _aims(self, action, choice, fields):
        others = [name for name in self.game.creatures if name not in ("me", "foe", "friend")]
        whom = ["foe", "friend", "me"] if action.hostile else ["friend", "me", "foe"]
        targets = [*([name] for name in (*whom, *others) if action.targets or action.point), []]
        squares = [None, self["foe"].at, *_EMPTY_SQUARES]
        for aimed, at in product(targets, squares):
            aim = {"targets": aimed, "at": at, "choice": choice} | fields
            is_spell = isinstance(action, Spell)
            yield Cast(spell=action.name, **aim) if is_spell else Use(name=action.name, **aim)

    def set(self, name, **fields):
        self.game.emit("mark", {}, self[name].set(**fields))

    def happen(self, hook):
        self.run(triggers.fire(Moment.of(self.game, self["me"]), self["me"], hook))


def _hurt(ground):
    for name in ("me", "friend", "foe"):
        ground.set(name, hp=max(ground[name].hp // 3, 1))


def _spend(ground):
    left = ground["me"].resources
    ground.set("me", resources={name: max(uses // 2, 1) for name, uses in left.items()})


def _drain_slots(ground):
    left = ground["me"].resources
    ground.set("me", resources=left | {name: 0 for name in left if name.startswith("slot")})


def _drain_features(ground):
    left = ground["me"].resources
    ground.set("me", resources=left | {name: 0 for name, uses in left.items() if uses in (2, 3)})


def _afflict(ground):
    for name, condition in product(("friend", "foe"), ("poisoned", "frightened", "prone")):
        curse = {"condition": condition, "tags": "curse"}
        ground.inflict(name, curse, by="me" if name == "foe" else "foe")


def _kill_friend(ground):
    ground.inflict("friend", {"kill": True})


def _drop_friend(ground):
    ground.inflict("friend", {"damage": ground["friend"].hp, "type": "force"})


def _enspell(ground):
    ground.attempt("foe", Cast(spell="Mage Armor", targets=["foe"]))
    ground.attempt("foe", Cast(spell="Bane", targets=["friend"]))


def _send_foe_off(ground):
    ground.set("foe", at=(5, 10))


def _make_peace(ground):
    ground.set("foe", side="party")


def _overrun_foe(ground):
    ground.attempt("me", Move(to=ground["foe"].at))


def _nothing(ground):
    pass


# What may have to be so before an action can be taken, or can change anything.
PRELUDES = (
    *(_nothing, _hurt, _spend, _drain_slots, _drain_features, _afflict, _kill_friend),
    *(_drop_friend, _enspell, _send_foe_off, _make_peace, _overrun_foe),
)


def _attacks(ground):
    for name, strike in strikes.of_creature(ground.game, ground["me"]).items():
        target = "foe" if strike.reach_ft else "archer"
        with suppress(RefusalError):
            ground.attack("me", target, name)
        ground.attempt("me", Attack(target=target, weapon=name))
        with suppress(RefusalError):
            ground.attack("me", target, name)


def _is_attacked(ground):
    for target in ("me", "friend"):
        ground.attempt("foe", Attack(target=target, weapon="Sword"))
        ground.attempt("archer", Attack(target=target, weapon="Bow"))


def _is_cast_at(ground):
    for spell in ("Fire Bolt", "Magic Missile", "Hold Person"):
        ground.attempt("foe", Cast(spell=spell, targets=["me"]))
    ground.attempt("foe", Cast(spell="Burning Hands", at=HOME))


def _casts(ground, **fields):
    """Each of its spells, with each feature that can change one."""
    kit, full = ground.game.kit(ground["me"]), ground["me"].resources
    changes = [[name] for name, (action, _) in kit.actions.items() if action.modifies_spell]
    for name, using in product(kit.spells, changes or [[]]):
        spell = ground.game.rulebook.spells[name]
        if not (spell.takes or spell.trigger or spell.open_ended) and ground["me"].present:
            ground.turn("me")
            ground.perform(spell, next(iter(spell.choices), None), using=using, **fields)
            ground.set("me", resources=full)


def _casts_at_two(ground):
    _casts(ground, targets=["foe", "archer"])


def _casts_from_afar(ground):
    ground.set("archer", at=(39, 10))
    _casts(ground, targets=["archer"])


def _casts_gagged(ground):
    ground.inflict("me", {"effect": "Gag", "modifiers": [{"on": "forbid", "of": "speech"}]})
    _casts(ground)


def _its_summons_are_attacked(ground):
    for one in ground.game.present():
        if one.summoner:
            ground.inflict(one.name, {"damage": 1, "type": "slashing"}, by="foe")


def _is_tested(ground):
    moment, me = Moment.of(ground.game, ground["me"]), ground["me"]
    for what in ("str", "athletics", "arcana", "perception", "persuasion", "stealth", "nature"):
        ground.run(d20.check(moment, me, what, 12))
    for ability in ("str", "dex", "con", "wis"):
        ground.run(d20.save(moment, me, ability, 12, ("charmed", "concentration")))
    ground.run(roster.roll_initiative(ground.game, [me]))


def _moves(ground):
    ground.attempt("foe", Move(to=(6, 12)))
    ground.attempt("foe", Move(to=(9, 10)))
    ground.attempt("me", Move(away_from="foe"))
    for quick in ("Dash", "Utilize"):
        ground.attempt("me", Use(name=quick), Use(name="Dodge"))


def _falls(ground):
    ground.run(hazards.fall(ground.game, ground["me"], 20))


def _fells(ground):
    ground.set("foe", hp=1)
    _attacks(ground)


def _is_felled(ground):
    ground.set("me", hp=1)
    _is_attacked(ground)


def _is_scorched(ground):
    for kind in ("slashing", "lightning", "fire", "cold", "acid"):
        if ground["me"].present:
            ground.inflict("me", {"damage": 2, "type": kind}, by="foe")


def _is_maimed(ground):
    ground.turn("foe")
    ground.inflict("me", {"damage": ground["me"].hp * 2 // 3, "type": "slashing"}, by="foe")
    ground.end_turn()


def _rests(ground):
    for hook in ("short_rest", "long_rest"):
        ground.happen(hook)


# What may open a window, or bring a standing rule into play.
SCENES = (
    *(_attacks, _is_attacked, _is_tested, _is_cast_at, _moves, _falls, _fells, _is_felled),
    *(_is_scorched, _is_maimed, _rests, _casts, _casts_at_two, _casts_from_afar),
    *(_casts_gagged, _its_summons_are_attacked),
)


def standing(moment):
    """All that a rule could change, but for Concentration, which is a part of its cost."""
    state = moment.game.state.plain()
    kept = {
        key: effect
        for key, effect in state.get("effect", {}).items()
        if effect["name"] != effects.CONCENTRATION
    }
    outer = moment.outer.deed if moment.outer else None
    rolls = [one and repr(one) for one in (moment.test, moment.swing, moment.harm)]
    return state | {"effect": kept, "scene": None}, rolls, outer and (outer.stopped, *outer.targets)
