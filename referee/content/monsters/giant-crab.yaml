Giant Crab:
  summary: A person-sized crab that can hold a victim in each claw.
  size: medium
  type: beast
  cr: 1/8
  xp: 25
  ac: 15
  hp: 13
  hit_dice: 3d8
  speed_ft: {walk: 30, swim: 30}
  scores: {str: 13, dex: 13, con: 11, int: 1, wis: 9, cha: 3}
  skills: {stealth: 3}
  senses_ft: {blindsight: 30}
  attacks:
    - name: Claw
      bonus: 3
      reach_ft: 5
      hit:
        - {damage: 1d6 + 1, type: bludgeoning}
        - {grapple: 11, holds: 2, when: {target: {size_at_most: medium}}}
  traits: [Amphibious]
