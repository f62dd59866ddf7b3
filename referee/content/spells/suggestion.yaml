Suggestion:
  summary: >-
    In 25 words or fewer you suggest something achievable, and not plainly harmful to it or its
    allies, to a creature that hears and understands you. On a failed Wisdom save it is Charmed and
    does its best to comply, as the DM rules, until the task is done or your side damages it.
  level: 2
  school: enchantment
  classes: [Bard, Sorcerer, Warlock, Wizard]
  components: VM
  range_ft: 30
  targets: {sight: true, others: true, when: {not: {target: {condition: deafened}}}}
  needs: a creature that can hear
  concentration: true
  duration: 8 hours
  steps:
    - save: wis
      on_fail:
        - condition: charmed
          triggers: [{on: damaged, when: {other: {ally_of: source}}, steps: [{end: this}]}]
