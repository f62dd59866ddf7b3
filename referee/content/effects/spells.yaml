Lethargy:
  summary: What Haste leaves behind.
  conditions: incapacitated
  until: holder_turn_end
  modifiers: [{on: speed, at_most: 0}]
