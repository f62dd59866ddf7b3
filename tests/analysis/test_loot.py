from types import SimpleNamespace

from tablewright.analysis.scoring.families.dm import loot
from tablewright.referee.rows import Event


def test_a_gift_counts_once_and_a_loss_not_at_all():
    events = [
        Event(1, 3, "item", {"actor": "Ann", "name": "Bell", "quantity": 1}, ()),
        Event(2, 3, "loot", {"actor": "Ann", "names": ["Bell"]}, ()),
        Event(3, 3, "item", {"actor": "Bo", "name": "Longsword", "quantity": -1}, ()),
    ]
    ruling = SimpleNamespace(step=3, role="dm", fallback=False)
    played = SimpleNamespace(
        events=events, proposals=[ruling], party=["Ann", "Bo"], phase_at=lambda step: "social"
    )
    assert [one.part for one in loot.observe(played) if one.value] == ["Ann"]
