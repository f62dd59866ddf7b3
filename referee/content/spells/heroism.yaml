Heroism:
  summary: >-
    A willing creature cannot be Frightened, and a fear that it already has is held off. As each
    of its turns starts it gains Temporary Hit Points equal to your modifier.
  level: 1
  school: enchantment
  classes: [Bard, Paladin]
  range_ft: 5
  targets: {count: 1 + upcast, willing: true}
  concentration: true
  duration: 1 minute
  steps:
    - effect: Heroism
      modifiers: [{on: immunity, of: frightened}]
      triggers:
        - {on: turn_start, steps: [{temp_hp: mod}]}
        - {on: [effect_starts, effect_ends], steps: [{suppress: frightened}]}
