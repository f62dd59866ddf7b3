Archelon:
  summary: A sea turtle as big as a boat, with a crushing beak.
  size: huge
  type: beast
  tags: dinosaur
  cr: 4
  xp: 1100
  ac: 17
  hp: 90
  hit_dice: 12d12 + 12
  speed_ft: {walk: 20, swim: 80}
  scores: {str: 18, dex: 16, con: 13, int: 4, wis: 14, cha: 6}
  skills: {stealth: 5}
  multiattack: [[Bite, Bite]]
  attacks:
    - name: Bite
      bonus: 6
      reach_ft: 5
      hit: [{damage: 3d6 + 4, type: piercing}]
  traits: [Amphibious]
