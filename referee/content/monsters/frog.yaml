Frog:
  summary: A tiny hopping amphibian, all but harmless.
  size: tiny
  type: beast
  cr: 0
  xp: 10
  ac: 11
  hp: 1
  hit_dice: 1d4 - 1
  speed_ft: {walk: 20, swim: 20}
  scores: {str: 1, dex: 13, con: 8, int: 1, wis: 8, cha: 3}
  skills: {perception: 1, stealth: 3}
  senses_ft: {darkvision: 30}
  attacks:
    - name: Bite
      bonus: 3
      reach_ft: 5
      hit: [{damage: 1, type: piercing}]
  traits:
    - Amphibious
    - name: Standing Leap
      summary: Jumps 10 ft along or 5 ft up with no run.
