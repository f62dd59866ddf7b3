Blur:
  summary: >-
    Attacks on you have Disadvantage, unless the attacker perceives you by Blindsight or
    Truesight.
  level: 2
  school: illusion
  classes: [Sorcerer, Wizard]
  components: V
  offer: {not: {me: {has: Blur}}}
  concentration: true
  duration: 1 minute
  steps:
    - effect: Blur
      modifiers:
        - on: attacked
          disadvantage: true
          when: {not: {other: {senses_me: [blindsight, truesight]}}}
