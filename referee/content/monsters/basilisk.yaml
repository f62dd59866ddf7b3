Basilisk:
  summary: A sluggish eight-legged reptile whose stare turns flesh to stone.
  size: medium
  type: monstrosity
  cr: 3
  xp: 700
  ac: 15
  hp: 52
  hit_dice: 8d8 + 16
  speed_ft: {walk: 20}
  scores: {str: 16, dex: 8, con: 15, int: 2, wis: 8, cha: 7}
  senses_ft: {darkvision: 60}
  attacks:
    - name: Bite
      bonus: 5
      reach_ft: 5
      hit: [{damage: 2d6 + 3, type: piercing}, {damage: 2d6, type: poison}]
  actions:
    - name: Petrifying Gaze
      summary: >-
        Everyone in a 30-ft cone saves or is Restrained, and saves again as its next turn ends. A
        second failure leaves it Petrified. A mirror in the cone makes the basilisk save too.
      cost: bonus
      recharge: 4
      area: {shape: cone, size_ft: 30}
      steps: [{save: con, dc: 12, on_fail: [{apply: Turning to Stone}], against: petrified}]
  unsupported: ["Petrifying Gaze: its own reflection"]
