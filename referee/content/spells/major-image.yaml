Major Image:
  summary: >-
    An illusion up to a 20 ft Cube, at a spot in sight, with sound, smell and warmth but no power
    to harm. A Magic action moves and animates it within range. Touch exposes it, as do the Study
    action and an Investigation check against your spell save DC. From a level 4 slot it lasts until
    dispelled, with no Concentration.
  level: 3
  school: illusion
  classes: [Bard, Sorcerer, Warlock, Wizard]
  components: VSM
  resolution: adjudicated
  range_ft: 120
  point: any
  concentration: true
  duration: 10 minutes
  higher_slots: {4: {}}
  steps:
    - {effect: Major Image, placed: true, when: {at_least: [3, slot_level]}}
    - effect: Major Image
      placed: true
      when: {at_least: [slot_level, 4]}
      lasts: forever
      stacks: true
