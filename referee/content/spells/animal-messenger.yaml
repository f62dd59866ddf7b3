Animal Messenger:
  summary: >-
    A Tiny Beast in sight that fails a Charisma save carries 25 words to someone you describe, at
    a place that you have visited. One of Challenge Rating above 0 always succeeds. It covers 25
    miles a day, or 50 if it flies; if time runs out the message is lost and it comes back.
  level: 2
  school: enchantment
  classes: [Bard, Druid, Ranger]
  components: VSM
  ritual: true
  range_ft: 30
  targets: {sight: true, when: {target: {type: beast, size_at_most: tiny}}}
  needs: a Tiny Beast
  duration: 24 hours
  higher_slots:
    3: {duration: 3 days}
    4: {duration: 5 days}
    5: {duration: 7 days}
    6: {duration: 9 days}
    7: {duration: 11 days}
    8: {duration: 13 days}
    9: {duration: 15 days}
  steps:
    - save: cha
      succeeds_if: {not: {target: {cr_at_most: 0}}}
      on_fail: [{effect: Animal Messenger}]
