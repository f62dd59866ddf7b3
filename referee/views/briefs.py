"""A view in few words, topic by topic: for a prompt, and as the answer to a look-up."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from tablewright.referee import protocol as p

_GONE = ("dead", "fled", "gone")
_BACKSTORY = "backstory: "


def _text(lines: Iterable[str]) -> str:
    """Words with a line break in them could otherwise pass for a line of the referee's."""
    return "\n".join(" ".join(line.split()) for line in lines if line)


def _series(title: str, parts: Iterable[str]) -> str:
    listed = "; ".join(parts)
    return f"{title}: {listed}" if listed else ""


def _square(at: p.Square) -> str:
    return f"[{at[0]},{at[1]}]"


def _bare(entry: str) -> str:
    return entry.partition(" (")[0]


def sheet(own: p.OwnSheet, name: str, *, in_a_fight: bool) -> str:
    """Outside a fight, names are enough."""
    weapons, spells, actions = (
        [
            one.replace(", action", "").removesuffix(" (action)") if in_a_fight else _bare(one)
            for one in entries
        ]
        for entries in (own.weapons, own.spells, own.actions)
    )
    attacks = f" Attack action: {own.attack_action}." * in_a_fight
    return _text(
        [
            f"{name}'s sheet. AC {own.armor_class}.{attacks}",
            _series("Weapons", weapons) if in_a_fight else "",
            _series("Spells", spells),
            _series("To use", actions),
        ]
    )


def stock(own: p.OwnSheet, name: str, gear: p.Belongings | None, *, on_turn: bool) -> str:
    left = [f"{own.movement_left_ft} ft"]
    left += ["an action"] * own.has_action + ["a Bonus Action"] * own.has_bonus_action
    left += [f"{own.attacks_left} more attacks"] * bool(own.attacks_left)
    uses = (f"{what} x{count}" for what, count in sorted(own.resources.items()))
    return _text(
        [
            _series(f"{name} (level {gear.level}) owns", [gear.coins, *gear.items]) if gear else "",
            _series(f"{name} has left", uses),
            _series("Left this turn", left) if on_turn else "",
        ]
    )


def _task(task: p.TaskView) -> str:
    notes = [
        task.check,
        task.wants and f"needs {task.wants}",
        task.tries and f"tried {task.tries}x",
    ]
    about = f" ({', '.join(str(note) for note in notes if note)})" if any(notes) else ""
    return f"{task.name}{about}{': ' * bool(task.description)}{task.description}"


def _exit(way: p.Exit) -> str:
    notes = [way.door and f"by {way.door}", "visited" * way.visited, way.barred]
    return f"{way.name} ({', '.join(filter(None, notes))})" if any(notes) else way.name


def _person(person: p.Person, story: p.StoryView) -> Iterator[str]:
    """A conversation's partner is given in full, and so is everyone while there is none."""
    is_partner = person.name == story.talking_to
    stance = f"{person.name} ({person.attitude}{', talking with the party' * is_partner})"
    if story.talking_to and not is_partner:
        yield f"Here: {stance}."
        return
    manner = f" {person.traits} Voice: {person.voice}" if person.voice else f" {person.traits}"
    yield f"Here: {stance}. {person.description}{manner}"
    yield _series("- Remembers", person.memory[-3:])
    yield _series("- Keeps", person.keeps)
    yield _series("- Topics", map(_task, person.topics))


def room(view: p.View, *, in_a_fight: bool) -> str:
    story = view.story
    lines = [f"The party is in {story.room}. {view.scene}" if story else view.scene]
    if in_a_fight:
        lines += [
            f"The map is {view.width} by {view.height} squares of 5 ft, as [x,y] from [0,0].",
            _series("Walls", [" ".join(map(_square, view.walls))]),
            _series("Difficult Terrain", [" ".join(map(_square, view.difficult))]),
        ]
    elif story:
        lines += [
            _series("Exits", map(_exit, story.exits)),
            _series("Lying here", (thing.name for thing in story.things)),
            *(f"Task: {_task(task)}" for task in story.tasks),
            *(line for person in story.people for line in _person(person, story)),
            _series("For sale", (f"{ware.name} ({ware.text})" for ware in story.for_sale)),
        ]
    return _text(lines)


def in_sight(story: p.StoryView) -> list[str]:
    """What a DM would point out once, to a table that is shown no state."""
    return [
        *(f"exit {way.name}" + f" ({way.barred})" * bool(way.barred) for way in story.exits),
        *(f"item {thing.name}" for thing in story.things),
        *(f"task {_task(task.model_copy(update={'tries': 0}))}" for task in story.tasks),
        *(
            f"{person.name}'s topic {_task(topic.model_copy(update={'tries': 0}))}"
            for person in story.people
            for topic in person.topics
        ),
        *(f"for sale {ware.name} ({ware.text})" for ware in story.for_sale),
    ]


def standing(figure: p.Figure) -> list[str]:
    parts = [figure.health if figure.hp is None else f"{figure.hp}/{figure.max_hp} HP"]
    if figure.hp is not None and figure.health not in ("unhurt", "hurt", "bloodied"):
        parts.append(figure.health)
    if figure.death_saves:
        parts.append("death saves {} made and {} failed".format(*figure.death_saves))
    parts += dict.fromkeys([*figure.conditions, *figure.effects])
    return parts + [f"concentrating on {figure.concentrating_on}"] * bool(figure.concentrating_on)


def _figure(figure: p.Figure, actor: str | None, in_a_fight: bool) -> str:
    if figure.health in _GONE:
        return f"- {figure.name}: {figure.health}"
    parts = standing(figure)
    if not in_a_fight:
        parts += [f"passive Perception {figure.passive_perception}"] * (
            actor in (None, figure.name)
        )
    elif figure.at is None:
        parts.append("place unknown")
    else:
        parts.append(_square(figure.at))
        parts += [f"{figure.distance_ft} ft"] * bool(figure.distance_ft and figure.name != actor)
        parts += ["unseen"] * (not figure.seen and not figure.ally)
        parts += [f"{figure.cover} cover"] * (figure.cover != "none" and not figure.ally)
    is_named_for_it = figure.kind.split()[0] in figure.name
    who = ["you"] if figure.name == actor else ["enemy"] * (not figure.ally)
    who += [figure.kind] * (not is_named_for_it and (not figure.ally or actor is None))
    return f"- {figure.name}{f' ({chr(44).join(who)})' if who else ''}: {', '.join(parts)}"


def creatures(view: p.View, actor: str | None, *, in_a_fight: bool) -> str:
    story = view.story
    heading = f"Round {view.round}, {view.light} light. In initiative order:"
    if story and not in_a_fight:
        pace = f" Travel pace: {story.pace}." if story.pace else ""
        heading = f"It is {story.time}, in {view.light} light.{pace}"
    lines = [heading, *(_figure(figure, actor, in_a_fight) for figure in view.figures)]
    for zone in view.zones if in_a_fight else ():
        xs, ys = zip(*zone.squares, strict=True)
        corners = f"{_square((min(xs), min(ys)))} to {_square((max(xs), max(ys)))}"
        lines.append(f"{zone.source}'s {zone.name} covers {len(xs)} squares, from {corners}.")
    return _text(lines)


def backstory(story: p.StoryView, name: str | None) -> str:
    return _text(fact.text for fact in story.facts if fact.name == f"{_BACKSTORY}{name}")


def facts(story: p.StoryView, most: int | None) -> str:
    """With `most`, only the latest, and no backstory: the rest is for the lore to answer."""
    pasts = [one for one in story.facts if one.name.startswith(_BACKSTORY)]
    known = [one.text for one in story.facts if one not in pasts]
    if most is None:
        known[:0] = (f"{one.name.removeprefix(_BACKSTORY)}'s past: {one.text}" for one in pasts)
    shown = known if most is None else known[-most:]
    left_out = f" (and {len(known) - len(shown)} earlier, in the lore)" * (len(known) > len(shown))
    return _text(
        [
            *(f"Quest: {one.name}. {one.text} Next: {one.next}" for one in story.quests),
            f"Established{left_out}: {' '.join(shown)}" if shown else "",
        ]
    )


def secrets(dm: p.DmView, *, may_rule: bool) -> str:
    def named(notes: list[p.Note]) -> Iterator[str]:
        return (f"{note.name} ({note.text})" if note.text else note.name for note in notes)

    lines = [_series("Secrets, which the players do not know", (one.text for one in dm.secrets))]
    if may_rule:
        lines += [
            _series("Hidden here", named(dm.hidden)),
            _series("Facts that you may establish, by key", named(dm.may_establish)),
            f"Treasure left: {dm.treasure_left_gp} GP. Budget for a fight: {dm.budget_xp} XP.",
        ]
    return _text(lines)


def plan(outline: list[str], arc: str, later: list[str]) -> str:
    return _text([*outline, arc and f"Your plan: {arc}", _series("Your notes for later", later)])


def notes(entries: Iterable[p.Note]) -> str:
    return _text(f"{entry.name}: {entry.text}" for entry in entries)


def titles(entries: Iterable[p.Note]) -> str:
    return _text(["; ".join(entry.name for entry in entries)])


def history(lines: Iterable[p.Line]) -> str:
    return _text(line.text for line in lines)
