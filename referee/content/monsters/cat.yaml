Cat:
  summary: A small, stealthy climber and jumper.
  size: tiny
  type: beast
  cr: 0
  xp: 10
  ac: 12
  hp: 2
  hit_dice: 1d4
  speed_ft: {walk: 40, climb: 40}
  scores: {str: 3, dex: 15, con: 10, int: 3, wis: 12, cha: 7}
  saves: {dex: 4}
  skills: {perception: 3, stealth: 4}
  senses_ft: {darkvision: 60}
  attacks:
    - name: Scratch
      bonus: 4
      reach_ft: 5
      hit: [{damage: 1, type: slashing}]
  traits:
    - name: Jumper
      summary: Its jumps go by Dexterity, not Strength.
