Crocodile:
  summary: A river ambusher that clamps prey in its jaws.
  size: large
  type: beast
  cr: 1/2
  xp: 100
  ac: 12
  hp: 13
  hit_dice: 2d10 + 2
  speed_ft: {walk: 20, swim: 30}
  scores: {str: 15, dex: 10, con: 13, int: 2, wis: 10, cha: 5}
  saves: {con: 3}
  skills: {stealth: 2}
  attacks:
    - name: Bite
      bonus: 4
      reach_ft: 5
      hit:
        - {damage: 1d8 + 2, type: piercing}
        - {grapple: 12, condition: restrained, when: {target: {size_at_most: medium}}}
  traits:
    - name: Hold Breath
      summary: Can go an hour without air.
