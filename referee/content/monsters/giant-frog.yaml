Giant Frog:
  size: medium
  type: beast
  cr: 1/4
  xp: 50
  ac: 11
  hp: 18
  hit_dice: 4d8
  speed_ft: {walk: 30, swim: 30}
  scores: {str: 12, dex: 13, con: 11, int: 2, wis: 10, cha: 3}
  skills: {perception: 2, stealth: 4}
  senses_ft: {darkvision: 30}
  attacks:
    - name: Bite
      bonus: 3
      reach_ft: 5
      hit:
        - {damage: 1d6 + 2, type: piercing}
        - {grapple: 11, when: {target: {size_at_most: medium}}}
  traits: [Amphibious]
  unsupported: [Standing Leap, Swallow]
