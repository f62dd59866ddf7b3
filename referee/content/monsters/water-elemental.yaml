Water Elemental:
  size: large
  type: elemental
  cr: 5
  xp: 1800
  ac: 14
  hp: 114
  hit_dice: 12d10 + 48
  speed_ft: {walk: 30, swim: 90}
  scores: {str: 18, dex: 14, con: 18, int: 5, wis: 10, cha: 8}
  senses_ft: {darkvision: 60}
  resistances: [acid, fire]
  immunities:
    [poison, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
  languages: [Primordial (Aquan)]
  multiattack: [[Slam, Slam]]
  attacks:
    - name: Slam
      bonus: 7
      reach_ft: 5
      hit:
        - {damage: 2d8 + 4, type: bludgeoning}
        - {apply: Prone, when: {target: {size_at_most: medium}}}
  unsupported: [Freeze, Water Form, Whelm]
