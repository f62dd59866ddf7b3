Giant Shark:
  summary: An enormous shark that homes in on the wounded.
  size: huge
  type: beast
  cr: 5
  xp: 1800
  ac: 13
  hp: 92
  hit_dice: 8d12 + 40
  initiative: 3
  speed_ft: {walk: 5, swim: 60}
  scores: {str: 23, dex: 11, con: 21, int: 1, wis: 10, cha: 5}
  skills: {perception: 3}
  senses_ft: {blindsight: 60}
  multiattack: [[Bite, Bite]]
  attacks:
    - name: Bite
      bonus: 9
      reach_ft: 5
      hit: [{damage: 3d10 + 6, type: piercing}]
  modifiers: [{on: attack, advantage: true, when: {weapon: Bite, other: {hurt: true}}}]
  traits: [Water Breathing]
