Bearded Devil:
  size: medium
  type: fiend
  tags: devil
  cr: 3
  xp: 700
  ac: 13
  hp: 58
  hit_dice: 9d8 + 18
  speed_ft: {walk: 30}
  scores: {str: 16, dex: 15, con: 15, int: 9, wis: 11, cha: 14}
  saves: {str: 5, con: 4, cha: 4}
  senses_ft: {darkvision: 120}
  resistances: [cold]
  immunities: [fire, poison, frightened, poisoned]
  languages: [Infernal, telepathy 120 ft.]
  multiattack: [[Beard, Infernal Glaive]]
  attacks:
    - name: Beard
      bonus: 5
      reach_ft: 5
      hit: [{damage: 1d8 + 3, type: piercing}]
    - name: Infernal Glaive
      bonus: 5
      reach_ft: 10
      hit: [{damage: 1d10 + 3, type: slashing}]
  traits: [Devil's Sight, Magic Resistance]
  unsupported: ["Beard: what follows its damage", "Infernal Glaive: what follows its damage"]
