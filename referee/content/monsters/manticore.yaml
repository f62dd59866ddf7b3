Manticore:
  summary: A winged, lion-bodied man-eater that shoots spikes from its tail.
  size: large
  type: monstrosity
  cr: 3
  xp: 700
  ac: 14
  hp: 68
  hit_dice: 8d10 + 24
  speed_ft: {walk: 30, fly: 50}
  scores: {str: 17, dex: 16, con: 17, int: 7, wis: 12, cha: 8}
  senses_ft: {darkvision: 60}
  languages: [Common]
  multiattack: [[[Rend, Tail Spike], [Rend, Tail Spike], [Rend, Tail Spike]]]
  attacks:
    - name: Rend
      bonus: 5
      reach_ft: 5
      hit: [{damage: 1d8 + 3, type: slashing}]
    - name: Tail Spike
      bonus: 5
      range_ft: [100, 200]
      hit: [{damage: 1d8 + 3, type: piercing}]
