Baboon:
  summary: A quarrelsome monkey that is brave in a troop.
  size: small
  type: beast
  cr: 0
  xp: 10
  ac: 12
  hp: 3
  hit_dice: 1d6
  speed_ft: {walk: 30, climb: 30}
  scores: {str: 8, dex: 14, con: 11, int: 4, wis: 12, cha: 6}
  attacks:
    - name: Bite
      bonus: 1
      reach_ft: 5
      hit: [{damage: 1d4 - 1, type: piercing}]
  traits: [Pack Tactics]
