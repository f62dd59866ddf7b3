Animal Friendship:
  summary: A Beast in sight that fails a Wisdom save is Charmed, until you or an ally damages it.
  level: 1
  school: enchantment
  classes: [Bard, Druid, Ranger]
  components: VSM
  range_ft: 30
  targets: {count: 1 + upcast, sight: true, when: {target: {type: beast}}}
  needs: a Beast
  duration: 24 hours
  steps:
    - save: wis
      on_fail:
        - condition: charmed
          triggers: [{on: damaged, when: {other: {ally_of: source}}, steps: [{end: this}]}]
