Spy:
  summary: An agent with poisoned weapons and a knack for slipping away.
  size: medium
  type: humanoid
  cr: 1
  xp: 200
  ac: 12
  hp: 27
  hit_dice: 6d8
  initiative: 4
  speed_ft: {walk: 30, climb: 30}
  scores: {str: 10, dex: 15, con: 10, int: 12, wis: 14, cha: 16}
  skills:
    deception: 5
    insight: 4
    investigation: 5
    perception: 6
    sleight of hand: 4
    stealth: 6
  languages: [Common plus one other language]
  gear: [Hand Crossbow, Shortsword, Thieves' Tools]
  attacks:
    - name: Shortsword
      bonus: 4
      reach_ft: 5
      hit: [{damage: 1d6 + 2, type: piercing}, {damage: 2d6, type: poison}]
    - name: Hand Crossbow
      bonus: 4
      range_ft: [30, 120]
      hit: [{damage: 1d6 + 2, type: piercing}, {damage: 2d6, type: poison}]
  traits:
    - name: Cunning Action
      summary: Dashes, Disengages or Hides as a Bonus Action.
      modifiers: [{on: bonus_action, of: [Dash, Disengage, Hide]}]
