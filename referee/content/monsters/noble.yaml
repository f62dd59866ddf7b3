Noble:
  size: medium
  type: humanoid
  cr: 1/8
  xp: 25
  ac: 15
  hp: 9
  hit_dice: 2d8
  speed_ft: {walk: 30}
  scores: {str: 11, dex: 12, con: 11, int: 12, wis: 14, cha: 16}
  skills: {deception: 5, insight: 4, persuasion: 5}
  languages: [Common plus two other languages]
  gear: [Breastplate, Rapier]
  attacks:
    - name: Rapier
      bonus: 3
      reach_ft: 5
      hit: [{damage: 1d8 + 1, type: piercing}]
  unsupported: [Parry]
