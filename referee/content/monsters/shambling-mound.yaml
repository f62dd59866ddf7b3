Shambling Mound:
  size: large
  type: plant
  cr: 5
  xp: 1800
  ac: 15
  hp: 110
  hit_dice: 13d10 + 39
  speed_ft: {walk: 30, swim: 20}
  scores: {str: 18, dex: 8, con: 16, int: 5, wis: 10, cha: 5}
  skills: {stealth: 3}
  senses_ft: {blindsight: 60}
  resistances: [cold, fire]
  immunities: [lightning, deafened, exhaustion]
  attacks:
    - name: Charged Tendril
      bonus: 7
      reach_ft: 10
      hit:
        - {damage: 1d6 + 4, type: bludgeoning}
        - {damage: 2d4, type: lightning}
        - {push_ft: -5, when: {target: {size_at_most: medium}}}
  unsupported: [Lightning Absorption, Engulf, Multiattack]
