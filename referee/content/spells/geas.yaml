Geas:
  summary: >-
    You lay a task or a ban, not suicidal, on a creature in sight that understands you. If it fails
    a Wisdom save it is Charmed, and takes 5d10 Psychic damage, at most once a day, when the DM
    rules that it has gone against the order. Magic that lifts curses ends it.
  level: 5
  school: enchantment
  classes: [Bard, Cleric, Druid, Paladin, Wizard]
  components: V
  takes: 1 minute
  range_ft: 60
  targets: {sight: true}
  duration: 30 days
  higher_slots: {7: {duration: 365 days}, 9: {}}
  resolution: adjudicated
  steps: [{save: wis, on_fail: [{condition: charmed, tags: curse}]}]
