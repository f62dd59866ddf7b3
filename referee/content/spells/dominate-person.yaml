Dominate Person:
  summary: >-
    A Humanoid in sight makes a Wisdom save, with Advantage if your side is fighting it. On a
    failure it is Charmed and obeys your silent orders. It saves again each time that it is damaged.
  level: 5
  school: enchantment
  classes: [Bard, Sorcerer, Wizard]
  range_ft: 60
  targets: {sight: true, when: {target: {type: humanoid}}}
  needs: a Humanoid
  concentration: true
  duration: 1 minute
  higher_slots:
    6: {duration: 10 minutes, concentration: true}
    7: {duration: 1 hour, concentration: true}
    8: {duration: 8 hours, concentration: true}
  steps:
    - save: wis
      advantage_if: {in_a_fight: true, not: {target: {ally_of: me}}}
      on_fail: [{condition: charmed, repeat_save: damaged}]
  unsupported: ["Dominate Person: making the target obey"]
