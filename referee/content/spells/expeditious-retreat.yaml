Expeditious Retreat:
  summary: You Dash at once, and can Dash as a Bonus Action while the spell lasts.
  level: 1
  school: transmutation
  classes: [Sorcerer, Warlock, Wizard]
  cost: bonus
  offer: {not: {me: {has: Expeditious Retreat}}}
  concentration: true
  duration: 10 minutes
  steps:
    - dash: true
    - effect: Expeditious Retreat
      modifiers: [{on: bonus_action, of: Dash}]
