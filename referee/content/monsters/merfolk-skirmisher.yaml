Merfolk Skirmisher:
  summary: A sea-dweller whose chilling spear slows a foe and returns when thrown.
  size: medium
  type: elemental
  cr: 1/8
  xp: 25
  ac: 11
  hp: 11
  hit_dice: 2d8 + 2
  speed_ft: {walk: 10, swim: 40}
  scores: {str: 10, dex: 13, con: 12, int: 11, wis: 14, cha: 12}
  languages: [Common, Primordial (Aquan)]
  attacks:
    - name: Ocean Spear
      bonus: 2
      reach_ft: 5
      range_ft: [20, 60]
      hit:
        - {damage: 1d6, type: piercing}
        - {damage: 1d4, type: cold}
        - {effect: Chilled, until: holder_turn_end, modifiers: [{on: speed, add: -10}]}
  traits: [Amphibious]
