"""Chooses the calls that become training examples, and counts those that do not."""

from __future__ import annotations

import re
from collections.abc import Collection
from pathlib import Path

import orjson

from tablewright.analysis.export.chat import example
from tablewright.analysis.export.slices import call_slices
from tablewright.referee.record.cells import quoted
from tablewright.referee.record.copying import Copier
from tablewright.referee.record.errors import RunError

# A call counts under the first that fits.
_FAULTS = {
    "failed": "error IS NOT NULL OR reply IS NULL",
    "not_ruled_on": "accepted IS NULL",
    "cut_off": "finish_reason = 'length'",
    "empty": r"regexp_full_match(reply, '\s*')",
    "unparsed": "rejection_code = 'unparsed'",
    "refused": "NOT accepted",
}
_BLANK = _FAULTS["empty"]


def write_examples(
    copier: Copier, file: Path, *, where: str | None, include: Collection[str], as_sent: bool
) -> tuple[int, dict[str, int]]:
    """Returns how many were written, and how many calls were left out for each reason."""
    slices = call_slices(copier)
    copier.execute(f"CREATE TEMP VIEW joined_calls AS {_joined_calls(copier)}")
    _match(copier, "true" if where is None else where, slices)
    cases = " ".join(f"WHEN {test} THEN '{fault}'" for fault, test in _FAULTS.items())
    allowed = ", ".join(f"'{fault}'" for fault in ["", *_FAULTS] if not fault or fault in include)
    copier.execute(f"""
        CREATE TEMP TABLE verdicts AS
        SELECT table_id, seq, CASE
            WHEN matched IS NULL THEN 'filtered'
            WHEN fault NOT IN ({allowed}) THEN fault
            WHEN is_blank THEN 'empty'
        END AS reason
        FROM (
            SELECT table_id, seq, CASE {cases} ELSE '' END AS fault, {_BLANK} AS is_blank
            FROM joined_calls
        )
        LEFT JOIN (SELECT DISTINCT *, true AS matched FROM matches) USING (table_id, seq)
    """)
    counts = dict(copier.rows("SELECT reason, count(*) FROM verdicts GROUP BY reason"))
    with file.open("wb") as lines:
        for one in slices:
            kept = f"FROM verdicts WHERE reason IS NULL AND {one}"
            if not list(copier.rows(f"{kept} LIMIT 1")):
                continue
            for prompt, schema, reply in copier.rows(f"""
                SELECT prompt, reply_schema, reply FROM (FROM model_calls WHERE {one})
                SEMI JOIN ({kept}) USING (table_id, seq) ORDER BY table_id, seq
            """):
                messages, schema = orjson.loads(prompt), orjson.loads(schema or "null")
                lines.write(orjson.dumps(example(messages, schema, reply, as_sent=as_sent)) + b"\n")
    return counts.get(None, 0), {reason: counts.get(reason, 0) for reason in ("filtered", *_FAULTS)}


def _joined_calls(copier: Copier) -> str:
    """Each column name once, as the call's if it has one. `tables.error` reaches a hidden one."""
    values: dict[str, str] = {}
    for name, alias in (("model_calls", "c"), ("proposals", "p"), ("tables", "t")):
        for column in copier.columns(name):
            values.setdefault(column, f"{alias}.{quoted(column)}")
    # A failed try has no proposal, so there the call's own role stands in.
    values |= {"role": f"coalesce(p.role, {values['role']})", "proposals": "p", "tables": "t"}
    return f"""
        SELECT {", ".join(f"{value} AS {quoted(column)}" for column, value in values.items())}
        FROM model_calls AS c
        LEFT JOIN proposals AS p ON p.table_id = c.table_id AND p.seq = c.proposal_seq
        LEFT JOIN tables AS t ON t.table_id = c.table_id
    """


def _match(copier: Copier, where: str, slices: list[str]) -> None:
    """Fills `matches` once, so that the counts and the file agree even on a random sample."""
    if not where.strip():
        raise RunError("--where is empty. Give a condition, such as \"role = 'player'\".")
    copier.execute("CREATE TEMP TABLE matches (table_id INTEGER, seq INTEGER)")
    # Prompts are built only for a condition that reads them, and then a slice at a time.
    for one in slices if re.search(r"\bprompt\b", where, re.IGNORECASE) else ["true"]:
        calls = f"(FROM joined_calls WHERE {one}) AS model_calls"
        try:
            query = copier.checked(f"SELECT table_id, seq FROM {calls} WHERE (\n{where}\n)")
        except RunError as error:
            raise RunError(
                f"{error}\n--where takes one condition, such as \"role = 'player'\"."
            ) from error
        copier.execute(f"INSERT INTO matches {query}")
