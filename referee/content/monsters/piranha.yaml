Piranha:
  summary: A small river fish that goes for the wounded.
  size: tiny
  type: beast
  cr: 0
  xp: 10
  ac: 13
  hp: 1
  hit_dice: 1d4 - 1
  speed_ft: {walk: 5, swim: 40}
  scores: {str: 2, dex: 16, con: 9, int: 1, wis: 7, cha: 2}
  senses_ft: {darkvision: 60}
  attacks:
    - name: Bite
      bonus: 5
      reach_ft: 5
      hit: [{damage: 1, type: piercing}]
  modifiers: [{on: attack, advantage: true, when: {weapon: Bite, other: {hurt: true}}}]
  traits: [Water Breathing]
