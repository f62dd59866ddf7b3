"""Runs whose proposals are spelt out, for testing what is counted from them."""

from support.records import manifest_of
from tablewright.agents.lineup import Lineup
from tablewright.referee.record.batch import Batch, Standing
from tablewright.referee.record.writer import Writer
from tablewright.referee.rows import Event, ProposalRow, Rows

OPEN = Lineup(dm="openai:big", player="openai:big", monster="scripted")


def decisions(*steps, role="player", ask=None, reason="It is 35 ft away."):
    """Each step is its rows in order, such as "unparsed too_far ok" or "too_far fallback"."""
    rows = []
    for step, words in enumerate(steps, 1):
        attempts = 0
        for word in words.split():
            attempts += word not in ("stale", "fallback")
            accepted = word in ("ok", "fallback")
            rows.append(
                ProposalRow(
                    seq=len(rows) + 1,
                    step=step,
                    seat="Shade" if role == "player" else "dm",
                    role="none" if word == "stale" else role,
                    ask=ask or ("narration" if role == "dm" else "turn"),
                    sequence=1,
                    attempt=0 if word == "stale" else attempts,
                    accepted=accepted,
                    rejection_code=None if accepted else word,
                    rejection_reason=None if accepted else reason,
                    rejection_hint=None if accepted else "Dash first.",
                    fallback=word == "fallback",
                    payload={},
                )
            )
    return rows


def table(proposals=(), outcome="victory", error=None, unsupported=()):
    events = [Event(1, 0, "unsupported", {"actor": "Ogre", "rules": unsupported}, ())]
    status = "failed" if error else "finished" if outcome else "running"
    standing = Standing(0, status, None if error else outcome, 1, None, error)
    return Rows(events if unsupported else [], list(proposals)), standing


def write_tables(folder, *tables, lineup=OPEN, title="An Ambush", **scenario):
    batch = Batch()
    for table_id, (rows, standing) in enumerate(tables, 1):
        batch.add_rows(table_id, rows)
        batch.set_standing(standing._replace(table_id=table_id))
    manifest = manifest_of(
        len(tables),
        {"name": "ambush", "title": title, **scenario},
        lineup=lineup.model_dump(),
        settings=lineup.table_settings(100).model_dump(),
    )
    writer = Writer(folder)
    writer.begin(manifest)
    writer.commit(batch.as_commit())
    writer.close()
    return folder


def eventful(proposals=(), outcome="victory"):
    """A story's table with two trims, a nudge, and one split in the two votes that could be."""
    rows, standing = table(proposals, outcome)
    happenings = [
        *[(kind, {}) for kind in ("guardrail", "guardrail", "nudge")],
        ("decision", {"votes": {"Kira": "Go", "Shade": "Stay"}, "split": True}),
        ("decision", {"votes": {"Kira": "Go", "Shade": "Go"}, "split": False}),
        ("decision", {"votes": {"Kira": "Go"}, "split": False}),
    ]
    rows.events += [Event(seq, seq, *each, ()) for seq, each in enumerate(happenings, 1)]
    return rows, standing
