Lethargy:
  summary: What Haste leaves behind.
  conditions: incapacitated
  until: holder_turn_end
  modifiers: [{on: speed, at_most: 0}]

Prayed Over:
  summary: Prayer of Healing does nothing more for it until it finishes a Long Rest.
  triggers: [{on: long_rest, steps: [{end: this}]}]
