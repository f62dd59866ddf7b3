Phase Spider:
  summary: A giant spider that slips in and out of the Ethereal Plane to bite.
  size: large
  type: monstrosity
  cr: 3
  xp: 700
  ac: 14
  hp: 45
  hit_dice: 7d10 + 7
  speed_ft: {walk: 30, climb: 30}
  scores: {str: 15, dex: 16, con: 12, int: 6, wis: 10, cha: 6}
  skills: {stealth: 7}
  senses_ft: {darkvision: 60}
  multiattack: [[Bite, Bite]]
  attacks:
    - name: Bite
      bonus: 5
      reach_ft: 5
      hit: [{damage: 1d10 + 3, type: piercing}, {damage: 2d8, type: poison}]
  actions:
    - name: Ethereal Jaunt
      summary: Cross to the Ethereal Plane or back.
      cost: bonus
      steps: [{cross_planes: true}]
  traits:
    - Ethereal Sight
    - Spider Climb
    - Web Walker
    - name: Numbing Venom
      summary: >-
        A creature that its Bite brings to 0 Hit Points is Stable, and for an hour Poisoned and so
        Paralyzed.
      triggers:
        - on: felled
          when: {cause: Bite}
          steps:
            - {stabilize: true, to: other}
            - condition: [poisoned, paralyzed]
              lasts: 1 hour
              to: other
              when: {not: {target: {immune_to: poisoned}}}
