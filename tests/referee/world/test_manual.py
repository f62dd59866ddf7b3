import re
from pathlib import Path

from support.outing import HOUR, outing
from support.skirmish import hero

MANUAL = Path(__file__).parents[3] / "docs" / "exploration.md"


def test_the_manuals_example_runs():
    [example] = re.findall(r"```python\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)
    defined = {}
    exec(example, defined)
    trip = outing(kira=hero())
    day = trip.does(defined["a_day_out"], trip["kira"])
    assert (day.value, day.damage, trip["kira"].coins_cp) == (24, [1], 300)
    assert (trip["kira"].hp, trip.game.scene.clock_s) == (10, 16 * HOUR)
