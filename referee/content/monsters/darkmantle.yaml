Darkmantle:
  size: small
  type: aberration
  cr: 1/2
  xp: 100
  ac: 11
  hp: 22
  hit_dice: 5d6 + 5
  initiative: 3
  speed_ft: {walk: 10, fly: 30}
  scores: {str: 16, dex: 12, con: 13, int: 2, wis: 10, cha: 5}
  skills: {stealth: 3}
  senses_ft: {blindsight: 60}
  attacks:
    - name: Crush
      bonus: 5
      reach_ft: 5
      hit: [{damage: 1d6 + 3, type: bludgeoning}]
  unsupported: ["Crush: what follows its damage", Darkness Aura]
