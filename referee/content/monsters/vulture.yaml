Vulture:
  summary: A carrion bird that gains courage in a flock.
  size: medium
  type: beast
  cr: 0
  xp: 10
  ac: 10
  hp: 5
  hit_dice: 1d8 + 1
  speed_ft: {walk: 10, fly: 50}
  scores: {str: 7, dex: 10, con: 13, int: 2, wis: 12, cha: 4}
  skills: {perception: 3}
  attacks:
    - name: Beak
      bonus: 2
      reach_ft: 5
      hit: [{damage: 1d4, type: piercing}]
  traits: [Pack Tactics]
