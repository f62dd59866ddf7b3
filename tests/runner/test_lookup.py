"""`tablewright lookup`, and homebrew from its file to a verified record."""

import json

from support.commands import query
from support.docs import example


def test_a_name_needs_no_quotes_and_no_capitals(tmp_path, command):
    shown = command("lookup", "Spell", "hold", "person").out
    assert "Spells > Hold Person" in shown and "Wisdom save" in shown


def test_a_list_has_a_whole_line_for_each_entry(tmp_path, command):
    lines = command("lookup", "conditions").out.splitlines()
    assert len(lines) == 17 and lines[1].startswith("Blinded") and "15 entries" in lines[-1]


def test_json_is_a_list_of_rows(tmp_path, command):
    [ogre] = json.loads(command("lookup", "monsters", "ogre", "--json").out)
    assert [ogre[key] for key in ("cr", "ac", "hp", "unsupported")] == ["2", 11, 68, []]


def test_an_unknown_name_is_bad_input(tmp_path, command):
    refused = command("lookup", "spells", "[bold]firebal", "--json", status=2)
    assert refused.out == "" and '"[bold]firebal"' in refused.err


def test_homebrew_is_played_stored_and_verified_without_its_file(tmp_path, command):
    file = tmp_path / "den.yaml"
    # The spell must be the scripted seat's best, and the hound must outlast it.
    tempting = example("homebrew.md").replace("(3 + upcast)d8", "8d8").replace("hp: 60", "hp: 200")
    file.write_text(tempting, "utf-8")
    command("run", file, "--out", "den", "--model", "scripted", "--quiet")
    file.unlink()
    verdict = json.loads(command("verify", "den", "--json").out)
    assert verdict["ok"] and verdict["replayed"]
    told = str(query(tmp_path / "den", "SELECT payload FROM events WHERE kind = 'damage'"))
    assert all(name in told for name in ("Ember Breath", "Rime Lash", "Crack the Bead"))
