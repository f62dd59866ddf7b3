Hyena:
  summary: A scavenger that hunts in packs.
  size: medium
  type: beast
  cr: 0
  xp: 10
  ac: 11
  hp: 5
  hit_dice: 1d8 + 1
  speed_ft: {walk: 50}
  scores: {str: 11, dex: 13, con: 12, int: 2, wis: 12, cha: 5}
  skills: {perception: 3}
  senses_ft: {darkvision: 60}
  attacks:
    - name: Bite
      bonus: 2
      reach_ft: 5
      hit: [{damage: 1d6, type: piercing}]
  traits: [Pack Tactics]
