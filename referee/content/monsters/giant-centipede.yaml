Giant Centipede:
  summary: A dog-sized crawler with a sickening bite.
  size: small
  type: beast
  cr: 1/4
  xp: 50
  ac: 14
  hp: 9
  hit_dice: 2d6 + 2
  speed_ft: {walk: 30, climb: 30}
  scores: {str: 5, dex: 14, con: 12, int: 1, wis: 7, cha: 3}
  senses_ft: {blindsight: 30}
  attacks:
    - name: Bite
      bonus: 4
      reach_ft: 5
      hit: [{damage: 1d4 + 2, type: piercing}, {condition: poisoned, until: source_turn_start}]
