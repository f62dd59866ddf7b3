Xorn:
  summary: A three-armed eater of gems that swims through stone.
  size: medium
  type: elemental
  cr: 5
  xp: 1800
  ac: 19
  hp: 84
  hit_dice: 8d8 + 48
  speed_ft: {walk: 20, burrow: 20}
  scores: {str: 17, dex: 10, con: 22, int: 11, wis: 10, cha: 11}
  skills: {perception: 6, stealth: 6}
  senses_ft: {darkvision: 60, tremorsense: 60}
  immunities: [poison, paralyzed, petrified, poisoned]
  languages: [Primordial (Terran)]
  multiattack: [[Bite, Claw, Claw, Claw]]
  attacks:
    - name: Bite
      bonus: 6
      reach_ft: 5
      hit: [{damage: 4d6 + 3, type: piercing}]
    - name: Claw
      bonus: 6
      reach_ft: 5
      hit: [{damage: 1d10 + 3, type: slashing}]
  actions:
    - name: Charge
      summary: Walk or burrow up to its Speed at an enemy that it senses.
      cost: bonus
      label: "Charge toward {target}"
      aim: foe
      targets: {others: true, when: {not: {target: {ally_of: me}}}}
      offer: {not: {target: {within_ft: 5}}}
      steps: [{rush: toward, by: [walk, burrow]}]
  traits:
    - Earth Glide
    - name: Treasure Sense
      summary: Knows exactly where gems and precious metals are within 60 ft.
