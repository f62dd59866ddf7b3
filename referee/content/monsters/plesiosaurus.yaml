Plesiosaurus:
  summary: A long-necked sea reptile that snaps from a distance.
  size: large
  type: beast
  tags: dinosaur
  cr: 2
  xp: 450
  ac: 13
  hp: 68
  hit_dice: 8d10 + 24
  speed_ft: {walk: 20, swim: 40}
  scores: {str: 18, dex: 15, con: 16, int: 2, wis: 12, cha: 5}
  skills: {perception: 3, stealth: 4}
  attacks:
    - name: Bite
      bonus: 6
      reach_ft: 10
      hit: [{damage: 2d6 + 4, type: piercing}]
  traits:
    - name: Hold Breath
      summary: Can go an hour without air.
