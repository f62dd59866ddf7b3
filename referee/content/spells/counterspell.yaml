Counterspell:
  summary: >-
    Cast when you see a creature within 60 ft cast a spell that has a component. If it fails a
    Constitution save the spell does nothing and the time is wasted, but any slot is kept.
  level: 3
  school: abjuration
  classes: [Sorcerer, Warlock, Wizard]
  components: S
  cost: reaction
  range_ft: 60
  trigger:
    on: sees_casting
    when: {other: {seen: true}}
  targets: {when: {target: {opened_window: true}}}
  needs: the creature that is casting
  steps:
    - save: con
      on_fail: [{stop: spell}]
