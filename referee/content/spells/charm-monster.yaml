Charm Monster:
  summary: >-
    Any creature in sight makes a Wisdom save, with Advantage if your side is fighting it. On a
    failure it is Charmed and Friendly to you, until you or an ally damages it. Afterwards it
    knows what you did.
  level: 4
  school: enchantment
  classes: [Bard, Druid, Sorcerer, Warlock, Wizard]
  range_ft: 30
  targets: {count: 1 + upcast, sight: true}
  duration: 1 hour
  steps:
    - save: wis
      advantage_if: {in_a_fight: true, not: {target: {ally_of: me}}}
      on_fail:
        - condition: charmed
          triggers: [{on: damaged, when: {other: {ally_of: source}}, steps: [{end: this}]}]
