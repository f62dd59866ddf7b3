"""Changing a build in play: swapping picks when its features allow, and copying spells."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Literal, TypeVar

from tablewright.referee.characters import legality
from tablewright.referee.characters.build import POOLS, Build
from tablewright.referee.characters.completion import fill
from tablewright.referee.characters.entries import Choice, Occasion
from tablewright.referee.characters.features import spelt_like
from tablewright.referee.characters.places import Places
from tablewright.referee.game import Game
from tablewright.referee.refusal import RefusalError, listed, unknown
from tablewright.referee.rules import hands
from tablewright.referee.schema.terms import CP_A_GP, HOUR_S
from tablewright.referee.state import Creature
from tablewright.referee.world import rests

COPYING_S_PER_LEVEL = 2 * HOUR_S
COPYING_CP_PER_LEVEL = 5000
SPELLBOOK = "Spellbook"
_OCCASIONS = {
    "level_up": "on gaining a level",
    "long_rest": "after a Long Rest",
    "short_rest": "after a Short Rest",
}
_ENDED = {"long_rest": rests.LONG_REST_ENDED, "short_rest": rests.SHORT_REST_ENDED}

_Build = TypeVar("_Build", bound=Build)
Rest = Literal["long_rest", "short_rest"]
# Whole new lists, by a build's field ("spells") or by a feature's name.
Picks = Mapping[str, Sequence[str]]


def build_of(creature: Creature) -> Build:
    if creature.build is None:
        raise RefusalError("not_a_character", f"{creature.name} has no class.", "a character.")
    return Build.model_validate(creature.build)


def change_picks(game: Game, creature: Creature, rest: Rest, picks: Picks) -> None:
    """For the rules to call as a rest ends. One rest allows one such change."""
    before, ended_s = build_of(creature), creature.marks.get(_ENDED[rest])
    mark = f"picks changed {_OCCASIONS[rest]}"
    if game.turn.actor or creature.marks.get(mark) == ended_s:
        reason = f"{creature.name} can make such changes once, {_OCCASIONS[rest]}."
        raise RefusalError("wrong_time", reason, "rest first.")
    after = revised(game, before, with_picks(before, picks), rest)
    words = f"{creature.name} changes {listed(picks, 'and')} {_OCCASIONS[rest]}."
    changed = creature.set(build=after.plain(), marks=creature.marks | {mark: ended_s})
    game.emit("picks", {"actor": creature.name, "text": words}, changed)


def with_picks(build: _Build, picks: Picks) -> _Build:
    for key, names in picks.items():
        build = build.with_picks(spelt_like(key, POOLS) or key, tuple(names))
    return build


def revised(game: Game, before: Build, asked: Build, occasion: Occasion) -> Build:
    """`asked` with its empty places filled. Refused if it is illegal, or swaps too much."""
    old = Places(before, game.rulebook)
    after = fill(_without_orphans(asked, old), game.rulebook)
    new = Places(after, game.rulebook)
    # A build that was set up with faults is not held to account for them here.
    known = {why for _, why in legality.pick_faults(old)}
    for path, why in legality.pick_faults(new):
        if why not in known:
            field = " ".join(part for part in path if isinstance(part, str))
            raise RefusalError("illegal_build", f"{field}: {why}", "leaving that pick out.")
    for key in old.by_key:
        _require_few_swaps(old, new, key, occasion)
    return after


def _without_orphans(asked: Build, old: Places) -> Build:
    """What was chosen for a feature goes with the feature."""
    offered = Places(asked, old.rulebook).by_key
    for key in old.by_key:
        if key not in offered and key not in POOLS:
            asked = asked.with_picks(key, ())
    return asked


def _require_few_swaps(old: Places, new: Places, key: str, occasion: Occasion) -> None:
    names, level = old.build.picked(key), new.build.level
    kept = Counter(name.lower() for name in (*new.build.picked(key), *new.granted(key)))
    still_held = [one.feature for one in new.held]
    # A feature's own spells share one allowance. In a pool, each choice has its own.
    lost: dict[object, list[tuple[str, Choice]]] = {}
    for index, place in sorted(old.match(key).items()):
        held, choice, _ = old.by_key[key][place]
        kept[names[index].lower()] -= 1
        if kept[names[index].lower()] < 0 and held.feature in still_held:
            shared = key not in POOLS and choice.change.get(occasion) not in (None, "all")
            lost.setdefault(key if shared else id(choice), []).append((names[index], choice))
    for swaps in lost.values():
        allowed = swaps[0][1].changes(occasion, level)
        if len(swaps) > allowed:
            dropped = listed((name for name, _ in swaps), "and")
            reason = (
                f"That gives up {dropped}, and {_OCCASIONS[occasion]} a {old.build.class_name} "
                f"can replace {allowed or 'none'} of those."
            )
            raise RefusalError("no_change", reason, _when_it_could(swaps[0][1], level))


def _when_it_could(choice: Choice, level: int) -> str:
    ways = [
        f"{count} {_OCCASIONS[occasion]}"
        for occasion in choice.change
        if (count := choice.changes(occasion, level))
    ]
    return f"replace {listed(ways)}." if ways else "keep them."


def copy_spell(game: Game, creature: Creature, name: str) -> int:
    """Writes a found spell into the spellbook. Returns the seconds that the caller must pass."""
    build, spell = build_of(creature), game.rulebook.spells.get(name)
    if spell is None:
        raise unknown(name, "spell", game.rulebook.spells.names())
    book = (*build.spellbook, *build.copied)
    if why := legality.copying_objection(Places(build, game.rulebook), spell.name, book):
        raise RefusalError("cannot_copy", f"{spell.name} {why}.", "another spell.")
    if game.turn.actor:
        raise RefusalError("wrong_time", "Copying a spell takes hours.", "wait out the fight.")
    if not hands.carried(game, creature, SPELLBOOK):
        raise RefusalError("not_owned", f"{creature.name} has no {SPELLBOOK}.", "get one first.")
    cost_cp, takes_s = COPYING_CP_PER_LEVEL * spell.level, COPYING_S_PER_LEVEL * spell.level
    if creature.coins_cp < cost_cp:
        has = f"{creature.name} has {creature.coins_cp // CP_A_GP} GP"
        reason = f"Copying {spell.name} costs {cost_cp // CP_A_GP} GP, and {has}."
        raise RefusalError("no_coins", reason, "come back with more gold.")
    after = build.model_copy(update={"copied": (*build.copied, spell.name)})
    words = f"{creature.name} copies {spell.name} into a spellbook for {cost_cp // CP_A_GP} GP."
    game.emit(
        "spell_copied",
        {"actor": creature.name, "spell": spell.name, "takes_s": takes_s, "text": words},
        creature.set(build=after.plain(), coins_cp=creature.coins_cp - cost_cp),
    )
    return takes_s
