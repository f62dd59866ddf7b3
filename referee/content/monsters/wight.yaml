Wight:
  summary: An undead warrior that drains life and raises the slain as zombies.
  size: medium
  type: undead
  cr: 3
  xp: 700
  ac: 14
  hp: 82
  hit_dice: 11d8 + 33
  initiative: 4
  speed_ft: {walk: 30}
  scores: {str: 15, dex: 14, con: 16, int: 10, wis: 13, cha: 15}
  skills: {perception: 3, stealth: 4}
  senses_ft: {darkvision: 60}
  resistances: [necrotic]
  immunities: [poison, exhaustion, poisoned]
  languages: [Common plus one other language]
  gear: [Studded Leather Armor]
  multiattack: [[[Necrotic Sword, Necrotic Bow], [Necrotic Sword, Necrotic Bow, Life Drain]]]
  attacks:
    - name: Necrotic Sword
      bonus: 4
      reach_ft: 5
      hit: [{damage: 1d8 + 2, type: slashing}, {damage: 1d8, type: necrotic}]
    - name: Necrotic Bow
      bonus: 4
      range_ft: [150, 600]
      hit: [{damage: 1d8 + 2, type: piercing}, {damage: 1d8, type: necrotic}]
  actions:
    - name: Life Drain
      summary: >-
        One creature within 5 ft saves against 1d8 + 2 Necrotic damage, which also lowers its Hit
        Point maximum. A Humanoid that dies of it rises a day later as one of the wight's twelve
        zombies.
      range_ft: 5
      targets: {others: true}
      steps:
        - save: con
          dc: 13
          on_fail: [{damage: 1d8 + 2, type: necrotic, then: [{lower_max_hp: damage}]}]
  traits: [Sunlight Sensitivity]
