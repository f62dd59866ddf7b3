Giant Octopus:
  size: large
  type: beast
  cr: 1
  xp: 200
  ac: 11
  hp: 45
  hit_dice: 7d10 + 7
  speed_ft: {walk: 10, swim: 60}
  scores: {str: 17, dex: 13, con: 13, int: 5, wis: 10, cha: 4}
  skills: {perception: 4, stealth: 5}
  senses_ft: {darkvision: 60}
  attacks:
    - name: Tentacles
      bonus: 5
      reach_ft: 10
      hit:
        - {damage: 2d6 + 3, type: bludgeoning}
        - {grapple: 13, reach_ft: 10, condition: restrained, when: {target: {size_at_most: medium}}}
  traits: [Water Breathing]
  unsupported: [Ink Cloud]
