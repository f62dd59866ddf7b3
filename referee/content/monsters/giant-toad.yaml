Giant Toad:
  size: large
  type: beast
  cr: 1
  xp: 200
  ac: 11
  hp: 39
  hit_dice: 6d10 + 6
  speed_ft: {walk: 30, swim: 30}
  scores: {str: 15, dex: 13, con: 13, int: 2, wis: 10, cha: 3}
  senses_ft: {darkvision: 60}
  attacks:
    - name: Bite
      bonus: 4
      reach_ft: 5
      hit:
        - {damage: 1d6 + 2, type: piercing}
        - {damage: 2d4, type: poison}
        - {grapple: 12, when: {target: {size_at_most: medium}}}
  traits: [Amphibious]
  unsupported: [Standing Leap, Swallow]
