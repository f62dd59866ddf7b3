Hunter Shark:
  summary: A large shark that homes in on the wounded.
  size: large
  type: beast
  cr: 2
  xp: 450
  ac: 12
  hp: 45
  hit_dice: 6d10 + 12
  speed_ft: {walk: 5, swim: 40}
  scores: {str: 18, dex: 14, con: 15, int: 1, wis: 10, cha: 4}
  skills: {perception: 2}
  senses_ft: {blindsight: 60}
  attacks:
    - name: Bite
      bonus: 6
      reach_ft: 5
      hit: [{damage: 3d6 + 4, type: piercing}]
  modifiers: [{on: attack, advantage: true, when: {weapon: Bite, other: {hurt: true}}}]
  traits: [Water Breathing]
