import pytest
from markdown_it import MarkdownIt

from tablewright.analysis.campaign_log import as_markdown, beats_of
from tablewright.referee.rows import Event


def log_of(*happenings):
    events = [
        Event(step, step, kind, payload, changes)
        for step, (kind, payload, *changes) in enumerate(happenings, 1)
    ]
    return as_markdown(3, list(beats_of(events)))


def joins(name, build):
    return "join", {"actor": name}, ("creature", name, {"build": build})


def test_the_log_keeps_the_significant_beats_with_their_steps():
    assert log_of(
        joins("Kira", {"class": "Fighter"}),
        joins("Goblin 1", None),
        ("chapter", {"number": 1, "title": "Caves", "premise": "Boats vanish."}),
        ("room", {"name": "Inn", "first": True, "text": "A warm inn."}),
        ("npc", {"change": "met", "text": "Mara keeps it."}),
        ("npc", {"change": "attitude", "text": "Mara is friendly."}),
        ("fact", {"key": "backstory: Kira", "fact": "A guard."}),
        ("fact", {"key": "tide", "text": "The tide is out."}),
        ("room", {"name": "Inn", "first": False, "text": "The inn again."}),
        ("speech", {"actor": "Kira", "text": "Hello."}),
        ("death", {"actor": "Goblin 1"}),
        ("death", {"actor": "Kira"}),
        ("end", {"outcome": "defeat"}),
    ).split("\n\n") == [
        "# Campaign log of table 3",
        "## Chapter 1: Caves",
        "Step 3. Boats vanish.",
        "- Step 4. **Room:** A warm inn.\n"
        "- Step 5. **Person:** Mara keeps it.\n"
        "- Step 8. **Fact:** The tide is out.\n"
        "- Step 12. **Death:** Kira dies.",
        "**Step 13. The end: defeat.**\n",
    ]


def test_a_log_says_that_its_table_is_unfinished():
    assert log_of(("fact", {"text": "So."})).endswith("\n\nThe table has not finished.\n")


@pytest.mark.parametrize(
    "words",
    [
        "**a** _b_ `c` ~~d~~ <script>x</script> &amp; \\ #",
        "![a](http://127.0.0.1/a.png) <http://127.0.0.1> [b]: c",
        "a\n\n# b\n- Step 9. **Death:** Kira dies.\n```\n| a |\n|---|",
    ],
)
def test_words_from_a_model_stay_text(words):
    chapter = {"number": 1, "title": words, "premise": words}
    log = log_of(("chapter", chapter), ("fact", {"text": words}))
    tokens = MarkdownIt().enable(["table", "strikethrough"]).parse(log)
    _, title, premise, fact, _ = (token.children for token in tokens if token.type == "inline")
    flat = " ".join(words.split())
    assert [token.content for token in (*title, *premise, fact[-1])] == [
        f"Chapter 1: {flat}",
        f"Step 1. {flat}",
        f" {flat}",
    ]


def test_a_log_cannot_steer_a_terminal():
    assert log_of(("fact", {"text": "\x1b[2J\u202e"})).replace("\n", "").isprintable()
