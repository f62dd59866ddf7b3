"""A seat that writes its own proposals, sound or not, from the names that it sees."""

from random import Random
from typing import get_args

from tablewright.agents.random_seat import RandomSeat
from tablewright.agents.scripted import ScriptedSeat
from tablewright.referee import protocol as p
from tablewright.referee.schema.terms import CONDITIONS, DAMAGE_TYPES

GEAR = ["Potion of Healing", "Torch", "Plate Armor", "Longsword", "Shield", "Arrows", "coins", ""]
MONSTERS = ["Goblin Warrior", "Wolf", "Ghoul", "Ogre", "Giant Spider", "Troll", "Rat", "Nobody"]
SEVERITIES = ["minor", "moderate", "severe"]


def propose(request):
    chance = Random(request.sampling_seed)
    if request.attempt < 3 and request.ask != "summary" and chance.random() < 0.15:
        return request.propose(calls=[_call(request, chance) for _ in range(chance.randint(1, 3))])
    if request.ask in ("narration", "summary") or request.attempt > 2 or chance.random() < 0.4:
        return chance.choice([ScriptedSeat(), ScriptedSeat(), RandomSeat()]).propose(request)
    base = {"step": request.step, "sequence": request.sequence, "seat": request.seat}
    if request.ask == "ruling":
        rulings = [_ruling(request, chance) for _ in range(chance.randint(0, 3))]
        return p.Proposal(**base, rulings=rulings)
    if request.ask in ("turn", "reaction"):
        if chance.random() < 0.1:
            return p.Proposal(**base, acts=[p.Use(name="Improvise", choice="I kick sand.")])
        return ScriptedSeat().propose(request)
    return p.Proposal(**base, intent=_intent(request, chance), say="Well.")


def _names(request, chance):
    story = request.view.story

    def pick(*groups):
        return chance.choice([name for group in groups for name in group] or ["Nothing"])

    own = [name.split(" (")[0].split(" x")[0] for name in story.own.items] if story.own else []
    return (
        pick,
        pick(one.name for one in request.view.figures),
        pick(one.name for one in story.people),
        pick(own, own, GEAR, (one.name for one in (*story.things, *story.for_sale))),
    )


def _intent(request, chance):
    story, sheet = request.view.story, request.view.sheet
    pick, figure, person, item = _names(request, chance)
    spells = [one.split(" (")[0] for one in sheet.spells] if sheet else []
    actions = [one.split(" (")[0] for one in sheet.actions] if sheet else []
    aim = {
        "targets": chance.choice([[], [figure], [figure], [person]]),
        "at": chance.choice([None, None, (2, 4)]),
        "choice": chance.choice([None, None, item]),
    }
    count = chance.choice([1, 1, 1, 2, 0, 10**6])
    return chance.choice(
        [
            p.Go(to=pick(one.name for one in story.exits)),
            p.Rest(length=chance.choice(["short", "long"])),
            p.Depart(),
            p.Restart(),
            p.Attempt(
                task=pick(one.name for one in story.tasks), answer=chance.choice([None, "x"])
            ),
            p.Talk(to=person, about=chance.choice([None, "the weather"])),
            p.Leave(),
            p.Take(items=[item]),
            p.Drop(item=item),
            p.Give(item=item, to=chance.choice([figure, person]), quantity=count),
            p.Equip(item=item, off=chance.random() < 0.5),
            p.Buy(item=item, quantity=count),
            p.Sell(item=item, quantity=count),
            p.Prepare(spells=spells[1:9]),
            p.LevelUp(increases=chance.choice([[], ["str", "con"], ["luck"]])),
            p.Create(
                character_class=pick(["Bard", "Druid", "Warlock", "x"]),
                scores=[8] * count if count < 7 else [],
            ),
            *[p.Improvise(text="I climb the wall.")] * 5,
            *[p.Cast(spell=pick(spells), ritual=chance.random() < 0.1, **aim)] * 5,
            *[p.Use(name=pick(actions), **aim)] * 4,
        ]
    )


def _call(request, chance):
    pick, figure, person, item = _names(request, chance)
    queries = [
        p.QueryLore(names=[person], questions=[f"Who has the {item}?"]),
        p.LookUp(topics=[pick(get_args(p.Topic))], who=chance.choice([None, figure])),
        p.Challenge(statement=f"{figure} gave {person} the {item}."),
    ]
    if request.role != "dm" or not request.view.story.dm:
        return chance.choice(queries)
    climb = p.Suggestion(text="Climb the wall", roll=True)
    own = [
        *[p.Narrate(text="So it goes.", suggestions=[climb], chronicle="It went.")] * 3,
        p.Speak(npc=chance.choice([person, figure]), text="Hm."),
        p.Roll(dice=pick(["d6", "2d10+1", "99d99"])),
        p.Cue(medium="sound", text="Rain."),
        p.Jot(about="later", text="Bring back the rain."),
    ]
    return chance.choice([*queries, *own, *[_ruling(request, chance)] * 6])


def _ruling(request, chance, depth=0):
    dm = request.view.story.dm
    pick, figure, person, item = _names(request, chance)
    if not depth and chance.random() < 0.3:
        success, failure = ([_ruling(request, chance, 1)] for _ in range(2))
        check, dc = pick(["athletics", "wis", "luck"]), chance.randint(3, 22)
        return p.CallCheck(who=figure, check=check, dc=dc, success=success, failure=failure)
    return chance.choice(
        [
            p.Hurt(target=figure, severity=pick(SEVERITIES), damage_type=pick(DAMAGE_TYPES)),
            p.Heal(target=figure, severity=pick(SEVERITIES)),
            p.Impose(target=figure, condition=pick(CONDITIONS), minutes=chance.choice([1, 1, 30])),
            p.Grant(to=figure, item=chance.choice([None, item]), gp=chance.randint(0, 9)),
            p.Confiscate(target=figure, item=item, by=person),
            p.Introduce(name=pick(["Pim", "Pym", "Old Odo", "Wolf", person]), description="Odd."),
            p.UpdateNpc(npc=person, attitude=pick(["friendly", "hostile"]), remembers="A slight."),
            p.Establish(fact=pick(one.name for one in (*dm.may_establish, *dm.secrets))),
            p.UseUp(item=item),
            p.SpendSlot(level=chance.randint(0, 3)),
            p.Concentration(who=figure, spell=chance.choice([None, "Bless"])),
            p.AdvanceQuest(quest=pick(one.name for one in request.view.story.quests)),
            p.Reveal(hidden=pick(one.name for one in dm.hidden)),
            p.StartFight(foes=[p.Foes(stat_block=pick(MONSTERS), count=chance.randint(1, 3))]),
        ]
    )
