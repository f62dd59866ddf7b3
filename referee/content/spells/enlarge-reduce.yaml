Enlarge/Reduce:
  summary: >-
    A creature with its gear, or an unattended object, grows or shrinks one size; an unwilling one
    first makes a Constitution save. Enlarged, it has Advantage on Strength checks and saves, and
    its weapons and Unarmed Strikes deal 1d4 more. Reduced, it has Disadvantage on those, and deals
    1d4 less, but at least 1.
  level: 2
  school: transmutation
  classes: [Bard, Druid, Sorcerer, Wizard]
  components: VSM
  range_ft: 30
  targets: {sight: true}
  aim: either
  choices: [Enlarge, Reduce]
  offer:
    any:
      - {choice: Enlarge, target: {ally_of: me}}
      - {choice: Reduce, not: {target: {ally_of: me}}}
  concentration: true
  duration: 1 minute
  steps:
    - when: {target: {ally_of: source}}
      do: &change
        - effect: Enlarged
          when: {choice: Enlarge}
          triggers: &refit [{on: [effect_starts, effect_ends], steps: [{fit_space: true}]}]
          modifiers:
            - {on: size, add: 1}
            - {on: [check, save], of: str, advantage: true}
            - {on: damage, add: 1d4, when: &blow {attack: any, not: {attack: spell}}}
        - effect: Reduced
          when: {choice: Reduce}
          triggers: *refit
          modifiers:
            - {on: size, add: -1}
            - {on: [check, save], of: str, disadvantage: true}
            - {on: damage, add: 0 - 1d4, at_least: 1, when: *blow}
    - {save: con, when: {not: {target: {ally_of: source}}}, on_fail: *change}
