Levitate:
  summary: >-
    A creature, or a loose object of up to 500 lb, rises 20 ft and hangs there; an unwilling one
    first makes a Constitution save. It can move only by pulling itself along something fixed. Melee
    attacks between it and anyone on the ground miss. You can change its height by 20 ft a turn,
    which takes a Magic action unless it is you. It floats down at the end.
  level: 2
  school: transmutation
  classes: [Sorcerer, Wizard]
  components: VSM
  range_ft: 60
  targets: {sight: true}
  aim: either
  concentration: true
  duration: 10 minutes
  unsupported: [changing the height, moving along a wall or a ceiling]
  steps:
    - when: {target: {ally_of: source}}
      do: &rise
        - effect: Levitate
          tags: levitating
          modifiers:
            - {on: speed, at_most: 0}
            - on: [attack, attacked]
              result: failure
              when: {attack: melee, other: {airborne: false}}
    - {save: con, when: {not: {target: {ally_of: source}}}, on_fail: *rise}
