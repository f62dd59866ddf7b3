Grimlock:
  summary: An underground hunter that needs no light to swing its cudgel.
  size: medium
  type: aberration
  cr: 1/4
  xp: 50
  ac: 11
  hp: 11
  hit_dice: 2d8 + 2
  speed_ft: {walk: 30, climb: 30}
  scores: {str: 16, dex: 12, con: 12, int: 9, wis: 8, cha: 6}
  skills: {athletics: 5, perception: 3, stealth: 5}
  senses_ft: {blindsight: 30}
  attacks:
    - name: Bone Cudgel
      bonus: 5
      reach_ft: 5
      hit: [{damage: 1d6 + 3, type: bludgeoning}, {damage: 1d4, type: psychic}]
