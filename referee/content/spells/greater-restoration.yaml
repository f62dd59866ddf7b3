Greater Restoration:
  summary: >-
    A touch removes one thing: a level of Exhaustion, being Charmed, being Petrified, a curse, or
    what has lowered an ability score or the Hit Point maximum. It uses up 100 GP of diamond dust.
  level: 5
  school: abjuration
  classes: [Bard, Cleric, Druid, Paladin, Ranger]
  components: VSM
  range_ft: 5
  targets: {}
  choices: [petrified, charmed, curse, drained, exhaustion, drained score]
  offer:
    any:
      - {choice: petrified, target: {condition: petrified}}
      - {choice: charmed, target: {condition: charmed}}
      - {choice: exhaustion, target: {condition: exhaustion}}
      - {choice: curse, target: {under_effect_tagged: curse}}
      - {choice: drained, target: {under_effect_tagged: drained}}
  steps:
    - {exhaustion: -1, when: {choice: exhaustion}}
    - {end: choice, when: {not: {choice: exhaustion}}}
    - {unattune_cursed: true, when: {choice: curse}}
