Doppelganger:
  size: medium
  type: monstrosity
  cr: 3
  xp: 700
  ac: 14
  hp: 52
  hit_dice: 8d8 + 16
  speed_ft: {walk: 30}
  scores: {str: 11, dex: 18, con: 14, int: 11, wis: 12, cha: 14}
  skills: {deception: 6, insight: 3}
  senses_ft: {darkvision: 60}
  immunities: [charmed]
  languages: [Common plus three other languages]
  spell_ability: cha
  spell_dc: 12
  attacks:
    - name: Slam
      bonus: 6
      reach_ft: 5
      hit: [{damage: 2d6 + 4, type: bludgeoning}]
  unsupported:
    - "Slam: all but its plain damage"
    - casting Detect Thoughts
    - Unsettling Visage
    - Shape-Shift
    - Multiattack
