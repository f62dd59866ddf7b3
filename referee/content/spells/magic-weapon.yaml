Magic Weapon:
  summary: >-
    A creature's mundane weapon, the one in hand if there is one, is magical and has +1 to attack
    and damage rolls; +2 from a level 3 slot and +3 from level 6. Casting it again ends it.
  level: 2
  school: transmutation
  classes: [Paladin, Ranger, Sorcerer, Wizard]
  cost: bonus
  range_ft: 5
  targets: {}
  duration: 1 hour
  steps:
    - {end_made: Magic Weapon, to: me}
    - on_item: nonmagical weapon
      in_use: false
      modifiers:
        - on: [attack, damage]
          add: min(1 + slot_level // 3, 3)
          when: {with_that_item: true, foremost: true}
