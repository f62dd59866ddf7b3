"""Going back to a checkpoint. It is one more event, so the log keeps all that was undone."""

from __future__ import annotations

from tablewright.referee.refusal import RefusalError
from tablewright.referee.story import rooms
from tablewright.referee.story.tale import Tale


def keep(tale: Tale) -> None:
    tale.checkpoint_due = False
    tale.game.emit("checkpoint", {"room": tale.progress.room})
    tale.checkpoint = tale.state.plain()


def objection(tale: Tale) -> RefusalError | None:
    then = tale.checkpoint.get("creature", {})
    dead = (one.name for one in tale.characters if one.status == "dead")
    if not any(name in then and then[name]["status"] != "dead" for name in dead):
        reason = "A restart is legal only after a death, and nobody has died since the checkpoint."
        return RefusalError("no_death", reason, "play on.")
    if not tale.progress.restarts_left:
        return RefusalError("no_restarts", "This adventure has no restarts left.", "play on.")
    return None


def restart(tale: Tale) -> None:
    game, progress = tale.game, tale.progress
    # Ids and turn numbers only ever rise, so that the record never has two of one.
    carried_on = (
        progress.set(restarts=progress.restarts + 1, restarts_left=progress.restarts_left - 1),
        game.scene.set(next_id=game.scene.next_id),
        game.turn.set(number=game.turn.number),
    )
    text = "The story goes back to the last checkpoint. Nothing since then has happened."
    tale.tell("restart", text, *tale.state.changes_back_to(tale.checkpoint), *carried_on)
    game.put_in_order()
    game.restarts = progress.restarts
    tale.bound_for = tale.ambush = tale.verdict = None
    tale.checkpoint_due = False
    rooms.show(tale, f"{progress.room}. {tale.room.description}")
    tale.begin_try("restarting")
    tale.to_narrate = f"Describe {rooms.the(progress.room)}, where the story starts again."
