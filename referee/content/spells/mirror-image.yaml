Mirror Image:
  summary: >-
    Three duplicates surround you. When an attack hits you, roll a d6 for each one left; on any 3
    or more, a duplicate takes the hit and is gone. Nothing else harms them. They do not fool a
    creature that is Blinded or has Blindsight or Truesight.
  level: 2
  school: illusion
  classes: [Bard, Sorcerer, Warlock, Wizard]
  offer: {not: {me: {has: Mirror Image}}}
  duration: 1 minute
  steps:
    - effect: Mirror Image
      count: 3
      triggers:
        - on: struck
          when:
            not: [{other: {condition: blinded}}, {other: {has_sense: [blindsight, truesight]}}]
          steps: [{decoy_on: 3}]
