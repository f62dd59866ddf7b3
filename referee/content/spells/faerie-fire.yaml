Faerie Fire:
  summary: >-
    Coloured light outlines the objects in the Cube, and each creature there that fails a Dexterity
    save. They shed Dim Light for 10 ft and gain nothing from being Invisible, and an attacker that
    sees one has Advantage.
  level: 1
  school: evocation
  classes: [Bard, Druid]
  components: V
  range_ft: 60
  area: {shape: cube, size_ft: 20}
  concentration: true
  duration: 1 minute
  steps:
    - save: dex
      on_fail:
        - effect: Faerie Fire
          modifiers:
            - {on: revealed}
            - {on: attacked, advantage: true, when: {other: {sees_me: true}}}
          zones: [{area: {shape: emanation, size_ft: 10}, light: dim}]
