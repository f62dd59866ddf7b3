Will-o'-Wisp:
  size: tiny
  type: undead
  cr: 2
  xp: 450
  ac: 19
  hp: 27
  hit_dice: 11d4
  speed_ft: {walk: 5, fly: 50}
  hovers: true
  scores: {str: 1, dex: 28, con: 10, int: 13, wis: 14, cha: 11}
  senses_ft: {darkvision: 120}
  resistances: [acid, bludgeoning, cold, fire, necrotic, piercing, slashing]
  immunities:
    [lightning, poison, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained,
     unconscious]
  languages: [Common plus one other language]
  attacks:
    - name: Shock
      bonus: 4
      reach_ft: 5
      hit: [{damage: 2d8 + 2, type: lightning}]
  unsupported: [Ephemeral, Illumination, Incorporeal Movement, Consume Life, Vanish]
