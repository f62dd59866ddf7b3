Barbed Devil:
  size: medium
  type: fiend
  tags: devil
  cr: 5
  xp: 1800
  ac: 15
  hp: 110
  hit_dice: 13d8 + 52
  speed_ft: {walk: 30, climb: 30}
  scores: {str: 16, dex: 17, con: 18, int: 12, wis: 14, cha: 14}
  saves: {str: 6, con: 7, wis: 5, cha: 5}
  skills: {deception: 5, insight: 5, perception: 8}
  senses_ft: {darkvision: 120}
  resistances: [cold]
  immunities: [fire, poison, poisoned]
  languages: [Infernal, telepathy 120 ft.]
  multiattack: [[Claws, Tail], [Hurl Flame, Hurl Flame]]
  attacks:
    - name: Claws
      bonus: 6
      reach_ft: 5
      hit: [{damage: 2d6 + 3, type: piercing}, {grapple: 13, when: {target: {size_at_most: large}}}]
    - name: Tail
      bonus: 6
      reach_ft: 10
      hit: [{damage: 2d10 + 3, type: slashing}]
    - name: Hurl Flame
      bonus: 5
      range_ft: 150
      hit: [{damage: 5d6, type: fire}]
  traits: [Devil's Sight, Magic Resistance]
  unsupported: [Barbed Hide, Diabolical Restoration, "Hurl Flame: what follows its damage"]
