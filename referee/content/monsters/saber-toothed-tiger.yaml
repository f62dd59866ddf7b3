Saber-Toothed Tiger:
  summary: A long-fanged great cat that pounces and slips away.
  size: large
  type: beast
  cr: 2
  xp: 450
  ac: 13
  hp: 52
  hit_dice: 7d10 + 14
  speed_ft: {walk: 40}
  scores: {str: 18, dex: 17, con: 15, int: 3, wis: 12, cha: 8}
  saves: {str: 6, dex: 5}
  skills: {perception: 5, stealth: 7}
  senses_ft: {darkvision: 60}
  multiattack: [[Rend, Rend]]
  attacks:
    - name: Rend
      bonus: 6
      reach_ft: 5
      hit: [{damage: 2d6 + 4, type: slashing}]
  traits: [Running Leap, Nimble Escape]
