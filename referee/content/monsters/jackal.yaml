Jackal:
  summary: A small, wary wild dog.
  size: small
  type: beast
  cr: 0
  xp: 10
  ac: 12
  hp: 3
  hit_dice: 1d6
  speed_ft: {walk: 40}
  scores: {str: 8, dex: 15, con: 11, int: 3, wis: 12, cha: 6}
  skills: {perception: 5, stealth: 4}
  senses_ft: {darkvision: 90}
  attacks:
    - name: Bite
      bonus: 1
      reach_ft: 5
      hit: [{damage: 1d4 - 1, type: piercing}]
