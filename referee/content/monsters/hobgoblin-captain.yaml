Hobgoblin Captain:
  summary: A goblinoid officer whose presence steadies the troops around it.
  size: medium
  type: fey
  tags: goblinoid
  cr: 3
  xp: 700
  ac: 17
  hp: 58
  hit_dice: 9d8 + 18
  initiative: 4
  speed_ft: {walk: 30}
  scores: {str: 15, dex: 14, con: 14, int: 12, wis: 10, cha: 13}
  senses_ft: {darkvision: 60}
  languages: [Common, Goblin]
  gear: [Greatsword, Half Plate Armor, Longbow]
  multiattack: [[[Greatsword, Longbow], [Greatsword, Longbow]]]
  attacks:
    - name: Greatsword
      bonus: 4
      reach_ft: 5
      hit: [{damage: 2d6 + 2, type: slashing}, {damage: 1d6, type: poison}]
    - name: Longbow
      bonus: 4
      range_ft: [150, 600]
      hit: [{damage: 1d8 + 2, type: piercing}, {damage: 2d4, type: poison}]
  traits:
    - name: Aura of Authority
      summary: >-
        Unless it is Incapacitated, it and its allies within 10 ft attack and save with Advantage.
      zones:
        - area: {shape: emanation, size_ft: 10, affects: allies}
          when: {me: {alert: true}}
          modifiers: [{on: [attack, save], advantage: true}]
