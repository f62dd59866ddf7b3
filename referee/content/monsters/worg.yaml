Worg:
  summary: A malicious talking wolf whose bite opens a foe to the next attack.
  size: large
  type: fey
  cr: 1/2
  xp: 100
  ac: 13
  hp: 26
  hit_dice: 4d10 + 4
  speed_ft: {walk: 50}
  scores: {str: 16, dex: 13, con: 13, int: 7, wis: 11, cha: 8}
  skills: {perception: 4}
  senses_ft: {darkvision: 60}
  languages: [Goblin, Worg]
  attacks:
    - name: Bite
      bonus: 5
      reach_ft: 5
      hit:
        - {damage: 1d8 + 3, type: piercing}
        - effect: Exposed
          until: source_turn_start
          modifiers: [{on: attacked, advantage: true, spend: true}]
