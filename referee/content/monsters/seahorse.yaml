Seahorse:
  size: tiny
  type: beast
  cr: 0
  xp: 0
  ac: 12
  hp: 1
  hit_dice: 1d4 - 1
  speed_ft: {walk: 5, swim: 20}
  scores: {str: 1, dex: 12, con: 8, int: 1, wis: 10, cha: 2}
  skills: {perception: 2, stealth: 5}
  traits: [Water Breathing]
  unsupported: [Bubble Dash]
