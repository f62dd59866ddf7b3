Kobold Warrior:
  summary: A small dragon-kin that is bold in numbers and dazzled by the sun.
  size: small
  type: dragon
  cr: 1/8
  xp: 25
  ac: 14
  hp: 7
  hit_dice: 3d6 - 3
  speed_ft: {walk: 30}
  scores: {str: 7, dex: 15, con: 9, int: 8, wis: 7, cha: 8}
  senses_ft: {darkvision: 60}
  languages: [Common, Draconic]
  gear: [Daggers (3)]
  attacks:
    - name: Dagger
      bonus: 4
      reach_ft: 5
      range_ft: [20, 60]
      hit: [{damage: 1d4 + 2, type: piercing}]
  traits: [Pack Tactics, Sunlight Sensitivity]
