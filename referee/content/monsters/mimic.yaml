Mimic:
  size: medium
  type: monstrosity
  cr: 2
  xp: 450
  ac: 12
  hp: 58
  hit_dice: 9d8 + 18
  initiative: 3
  speed_ft: {walk: 20}
  scores: {str: 17, dex: 12, con: 15, int: 5, wis: 13, cha: 8}
  skills: {stealth: 5}
  senses_ft: {darkvision: 60}
  immunities: [acid, prone]
  attacks:
    - name: Bite
      bonus: 5
      reach_ft: 5
      hit:
        - {damage: 1d8 + 3, type: piercing, when: {not: {target: {grappled_by: me}}}}
        - {damage: 2d8 + 3, type: piercing, when: {target: {grappled_by: me}}}
        - {damage: 1d8, type: acid}
    - name: Pseudopod
      bonus: 5
      reach_ft: 5
      hit: [{damage: 1d8 + 3, type: bludgeoning}, {damage: 1d8, type: acid}]
  modifiers: [{on: attack, advantage: true, when: {weapon: Bite, other: {grappled_by: me}}}]
  unsupported: [Adhesive, "Pseudopod: what follows its damage", Shape-Shift]
