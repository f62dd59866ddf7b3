Griffon:
  summary: An eagle-headed lion that pins prey in its talons.
  size: large
  type: monstrosity
  cr: 2
  xp: 450
  ac: 12
  hp: 59
  hit_dice: 7d10 + 21
  speed_ft: {walk: 30, fly: 80}
  scores: {str: 18, dex: 15, con: 16, int: 2, wis: 13, cha: 8}
  skills: {perception: 5}
  senses_ft: {darkvision: 60}
  multiattack: [[Rend, Rend]]
  attacks:
    - name: Rend
      bonus: 6
      reach_ft: 5
      hit:
        - {damage: 1d8 + 4, type: piercing}
        - {grapple: 14, when: {target: {size_at_most: medium}}}
