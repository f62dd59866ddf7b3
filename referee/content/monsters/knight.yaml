Knight:
  summary: A warrior in plate, with a greatsword and a trained parry.
  size: medium
  type: humanoid
  cr: 3
  xp: 700
  ac: 18
  hp: 52
  hit_dice: 8d8 + 16
  speed_ft: {walk: 30}
  scores: {str: 16, dex: 11, con: 14, int: 11, wis: 11, cha: 15}
  saves: {con: 4, wis: 2}
  immunities: [frightened]
  languages: [Common plus one other language]
  gear: [Greatsword, Heavy Crossbow, Plate Armor]
  multiattack: [[[Greatsword, Heavy Crossbow], [Greatsword, Heavy Crossbow]]]
  attacks:
    - name: Greatsword
      bonus: 5
      reach_ft: 5
      hit: [{damage: 2d6 + 3, type: slashing}, {damage: 1d8, type: radiant}]
    - name: Heavy Crossbow
      bonus: 2
      range_ft: [100, 400]
      hit: [{damage: 2d10, type: piercing}, {damage: 1d8, type: radiant}]
  actions:
    - name: Parry
      summary: Add 2 to AC against a melee attack that would hit.
      cost: reaction
      trigger: {on: about_to_be_hit, when: {attack: melee}}
      steps:
        - effect: Parrying
          until: turn_end
          ends_on: [missed, was_hit]
          modifiers: [{on: ac, add: 2}]
