Cultist:
  summary: A lowly devotee of a dark power, armed with a sickle.
  size: medium
  type: humanoid
  cr: 1/8
  xp: 25
  ac: 12
  hp: 9
  hit_dice: 2d8
  speed_ft: {walk: 30}
  scores: {str: 11, dex: 12, con: 10, int: 10, wis: 11, cha: 10}
  saves: {wis: 2}
  skills: {deception: 2, religion: 2}
  languages: [Common]
  gear: [Leather Armor, Sickle]
  attacks:
    - name: Ritual Sickle
      bonus: 3
      reach_ft: 5
      hit: [{damage: 1d4 + 1, type: slashing}, {damage: 1, type: necrotic}]
