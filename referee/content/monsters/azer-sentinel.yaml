Azer Sentinel:
  size: medium
  type: elemental
  cr: 2
  xp: 450
  ac: 17
  hp: 39
  hit_dice: 6d8 + 12
  speed_ft: {walk: 30}
  scores: {str: 17, dex: 12, con: 15, int: 12, wis: 13, cha: 10}
  saves: {con: 4}
  immunities: [fire, poison, poisoned]
  languages: [Primordial (Ignan)]
  attacks:
    - name: Burning Hammer
      bonus: 5
      reach_ft: 5
      hit: [{damage: 1d10 + 3, type: bludgeoning}, {damage: 1d6, type: fire}]
  unsupported: [Fire Aura, Illumination]
