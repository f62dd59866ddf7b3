Giant Seahorse:
  size: large
  type: beast
  cr: 1/2
  xp: 100
  ac: 14
  hp: 16
  hit_dice: 3d10
  speed_ft: {walk: 5, swim: 40}
  scores: {str: 15, dex: 12, con: 11, int: 2, wis: 12, cha: 5}
  attacks:
    - name: Ram
      bonus: 4
      reach_ft: 5
      hit: [{damage: 2d6 + 2, type: bludgeoning}]
  traits: [Water Breathing]
  unsupported: ["Ram: all but its plain damage", Bubble Dash]
