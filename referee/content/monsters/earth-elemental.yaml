Earth Elemental:
  summary: A walking mass of rock that glides through the ground and hurls stones.
  size: large
  type: elemental
  cr: 5
  xp: 1800
  ac: 17
  hp: 147
  hit_dice: 14d10 + 70
  speed_ft: {walk: 30, burrow: 30}
  scores: {str: 20, dex: 8, con: 20, int: 5, wis: 10, cha: 5}
  senses_ft: {darkvision: 60, tremorsense: 60}
  vulnerabilities: [thunder]
  immunities: [poison, exhaustion, paralyzed, petrified, poisoned, unconscious]
  languages: [Primordial (Terran)]
  multiattack: [[[Slam, Rock Launch], [Slam, Rock Launch]]]
  attacks:
    - name: Slam
      bonus: 8
      reach_ft: 10
      hit: [{damage: 2d8 + 5, type: bludgeoning}]
    - name: Rock Launch
      bonus: 8
      range_ft: 60
      hit:
        - {damage: 1d6 + 5, type: bludgeoning}
        - {apply: Prone, when: {target: {size_at_most: large}}}
  traits:
    - Earth Glide
    - name: Siege Monster
      summary: Its blows do twice the damage to buildings and objects.
      unsupported: [Siege Monster]
