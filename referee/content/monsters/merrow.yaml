Merrow:
  summary: A hulking sea raider that harpoons victims and hauls them close.
  size: large
  type: monstrosity
  cr: 2
  xp: 450
  ac: 13
  hp: 45
  hit_dice: 6d10 + 12
  speed_ft: {walk: 10, swim: 40}
  scores: {str: 18, dex: 15, con: 15, int: 8, wis: 10, cha: 9}
  senses_ft: {darkvision: 60}
  languages: [Abyssal, Primordial (Aquan)]
  multiattack: [[[Bite, Claw, Harpoon], [Bite, Claw, Harpoon]]]
  attacks:
    - name: Bite
      bonus: 6
      reach_ft: 5
      hit: [{damage: 1d4 + 4, type: piercing}, {condition: poisoned, until: source_turn_end}]
    - name: Claw
      bonus: 6
      reach_ft: 5
      hit: [{damage: 2d4 + 4, type: slashing}]
    - name: Harpoon
      bonus: 6
      reach_ft: 5
      range_ft: [20, 60]
      hit:
        - {damage: 2d6 + 4, type: piercing}
        - {push_ft: -15, when: {target: {size_at_most: large}}}
  traits: [Amphibious]
