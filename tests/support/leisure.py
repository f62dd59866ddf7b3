"""Acts that are too slow for a fight, taken in a skirmish before anyone's turn."""

from tablewright.referee.rules import plans


def at_leisure(skirmish, name, act):
    return skirmish.run(plans.prepare(skirmish.game, skirmish[name], act).run())
