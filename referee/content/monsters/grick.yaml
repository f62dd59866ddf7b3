Grick:
  summary: A beaked worm that lurks among rocks and grips with its tentacles.
  size: medium
  type: aberration
  cr: 2
  xp: 450
  ac: 14
  hp: 54
  hit_dice: 12d8
  speed_ft: {walk: 30, climb: 30}
  scores: {str: 14, dex: 14, con: 11, int: 3, wis: 14, cha: 5}
  skills: {stealth: 4}
  senses_ft: {darkvision: 60}
  multiattack: [[Beak, Tentacles]]
  attacks:
    - name: Beak
      bonus: 4
      reach_ft: 5
      hit: [{damage: 2d6 + 2, type: piercing}]
    - name: Tentacles
      bonus: 4
      reach_ft: 5
      hit:
        - {damage: 1d10 + 2, type: slashing}
        - {grapple: 12, when: {target: {size_at_most: medium}}}
