Silence:
  summary: >-
    No sound is made in the Sphere or crosses it, so nobody there can speak or cast a spell with a
    Verbal component. Whoever is wholly inside is Deafened and immune to Thunder damage.
  level: 2
  school: illusion
  classes: [Bard, Cleric, Ranger]
  ritual: true
  range_ft: 120
  area: &hush {shape: sphere, size_ft: 20}
  aim: foe
  concentration: true
  duration: 10 minutes
  steps:
    - zone: there
      zones:
        - area: *hush
          modifiers:
            - {on: forbid, of: speech}
            - {on: immunity, of: thunder, when: &within {me: {in_zone: entirely}}}
          triggers:
            - on: [appears, enter, moved]
              when: {me: {in_zone: entirely}, not: {me: {has: Silenced}}}
              steps: [{effect: Silenced, conditions: deafened, only_while: *within}]
