Divine Favor:
  summary: Your weapon hits deal 1d4 more damage, which is Radiant.
  level: 1
  school: transmutation
  classes: [Paladin]
  cost: bonus
  offer: {not: {me: {has: Divine Favor}}}
  duration: 1 minute
  steps:
    - effect: Divine Favor
      triggers:
        - on: hit
          when: {attack: weapon}
          steps: [{damage: 1d4, type: radiant, to: other}]
