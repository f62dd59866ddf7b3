Air Elemental:
  size: large
  type: elemental
  cr: 5
  xp: 1800
  ac: 15
  hp: 90
  hit_dice: 12d10 + 24
  speed_ft: {walk: 10, fly: 90}
  hovers: true
  scores: {str: 14, dex: 20, con: 14, int: 6, wis: 10, cha: 6}
  senses_ft: {darkvision: 60}
  resistances: [bludgeoning, lightning, piercing, slashing]
  immunities:
    [poison, thunder, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained,
     unconscious]
  languages: [Primordial (Auran)]
  multiattack: [[Thunderous Slam, Thunderous Slam]]
  attacks:
    - name: Thunderous Slam
      bonus: 8
      reach_ft: 10
      hit: [{damage: 2d8 + 5, type: thunder}]
  unsupported: [Air Form, Whirlwind]
