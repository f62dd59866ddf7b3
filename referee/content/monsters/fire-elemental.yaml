Fire Elemental:
  size: large
  type: elemental
  cr: 5
  xp: 1800
  ac: 13
  hp: 93
  hit_dice: 11d10 + 33
  speed_ft: {walk: 50}
  scores: {str: 10, dex: 17, con: 16, int: 6, wis: 10, cha: 7}
  senses_ft: {darkvision: 60}
  resistances: [bludgeoning, piercing, slashing]
  immunities:
    [fire, poison, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained,
     unconscious]
  languages: [Primordial (Ignan)]
  multiattack: [[Burn, Burn]]
  attacks:
    - name: Burn
      bonus: 6
      reach_ft: 5
      hit: [{damage: 2d6 + 3, type: fire}, {apply: Burning}]
  unsupported: [Fire Aura, Fire Form, Illumination, Water Susceptibility]
