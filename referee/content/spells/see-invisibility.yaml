See Invisibility:
  summary: You see what is Invisible, and see into the Ethereal Plane, where things look ghostly.
  level: 2
  school: divination
  classes: [Bard, Sorcerer, Wizard]
  components: VSM
  offer: {not: {me: {has: See Invisibility}}}
  duration: 1 hour
  steps:
    - effect: See Invisibility
      modifiers: [{on: sees_invisible}]
