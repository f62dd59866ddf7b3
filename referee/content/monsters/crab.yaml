Crab:
  summary: A small shore scavenger with a pinch.
  size: tiny
  type: beast
  cr: 0
  xp: 10
  ac: 11
  hp: 3
  hit_dice: 1d4 + 1
  speed_ft: {walk: 20, swim: 20}
  scores: {str: 6, dex: 11, con: 12, int: 1, wis: 8, cha: 2}
  skills: {stealth: 2}
  senses_ft: {blindsight: 30}
  attacks:
    - name: Claw
      bonus: 2
      reach_ft: 5
      hit: [{damage: 1, type: bludgeoning}]
  traits: [Amphibious]
