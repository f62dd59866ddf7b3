Pteranodon:
  summary: A flying reptile that snaps as it passes.
  size: medium
  type: beast
  tags: dinosaur
  cr: 1/4
  xp: 50
  ac: 13
  hp: 13
  hit_dice: 3d8
  speed_ft: {walk: 10, fly: 60}
  scores: {str: 12, dex: 15, con: 10, int: 2, wis: 9, cha: 5}
  skills: {perception: 1}
  attacks:
    - name: Bite
      bonus: 4
      reach_ft: 5
      hit: [{damage: 1d8 + 2, type: piercing}]
  traits: [Flyby]
