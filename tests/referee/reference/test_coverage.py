"""The manual's figures of coverage are those of the data."""

import re

from support.docs import page
from tablewright.referee.reference.lookup import KINDS, lookup
from tablewright.referee.rulebook import SRD

TOP_CR = 5
TOP_SPELL_LEVEL = 3


def groups():
    rows = {kind: lookup(kind) for kind in KINDS if kind != "mechanics"}
    monsters, spells, items = rows.pop("monsters"), rows.pop("spells"), rows.pop("items")
    assert all(SRD.monsters[row["name"]].challenge <= TOP_CR for row in monsters)
    low = [row for row in spells if row["level"] <= TOP_SPELL_LEVEL]
    return {
        "Monsters up to CR 5": monsters,
        "Spells of level 0 to 3, resolved by the referee": [
            row for row in low if row["resolution"] == "referee"
        ],
        "Spells of level 0 to 3, adjudicated": [
            row for row in low if row["resolution"] != "referee"
        ],
        "Higher spells, which monsters cast": [row for row in spells if row not in low],
        "Magic items": [row for row in items if row["rarity"]],
        "Other items": [row for row in items if not row["rarity"]],
    } | {kind.title(): found for kind, found in rows.items()}


def test_the_table_of_coverage_is_true():
    """After a change of content, copy the lines that this shows into docs/rules.md."""
    true = [
        f"| {label} | {len(rows)} | {sum(bool(row['unsupported']) for row in rows)} |"
        for label, rows in groups().items()
    ]
    assert re.findall(r"^\|.*\| \d+ \| \d+ \|$", page("rules.md"), re.MULTILINE) == true, "\n".join(
        true
    )


def test_nine_monsters_in_ten_have_nothing_unsupported():
    rows = lookup("monsters")
    assert sum(not row["unsupported"] for row in rows) >= 0.9 * len(rows)
