Octopus:
  summary: A small, boneless sea creature that flees behind ink.
  size: small
  type: beast
  cr: 0
  xp: 10
  ac: 12
  hp: 3
  hit_dice: 1d6
  speed_ft: {walk: 5, swim: 30}
  scores: {str: 4, dex: 15, con: 11, int: 3, wis: 10, cha: 4}
  skills: {perception: 2, stealth: 6}
  senses_ft: {darkvision: 30}
  attacks:
    - name: Tentacles
      bonus: 4
      reach_ft: 5
      hit: [{damage: 1, type: bludgeoning}]
  actions:
    - name: Ink Cloud
      summary: >-
        When a creature ends a turn beside it in water, leave a 5-ft cube of ink that blocks sight
        for a minute, and swim off.
      per_day: 1
      cost: reaction
      trigger: {on: sees_turn_end, when: {me: {underwater: true}, other: {within_ft: 5}}}
      steps:
        - effect: Ink Cloud
          placed: true
          lasts: 1 minute
          zones: [{area: {shape: cube, size_ft: 5}, obscures: heavily}]
        - {rush: away, by: swim, to: other}
  traits:
    - name: Compression
      summary: Squeezes through a gap an inch wide at its full pace.
    - Water Breathing
