Unseen Servant:
  summary: >-
    The mindless force of the spell. The spell gives only its AC, Hit Points and Strength; its type
    and other scores are the referee's.
  size: medium
  type: construct
  tags: summoned
  cr: 0
  xp: 0
  ac: 10
  hp: 1
  speed_ft: {walk: 15}
  scores: {str: 2, dex: 10, con: 10, int: 1, wis: 10, cha: 1}
  conditions: invisible
  modifiers:
    - {on: forbid, of: [attack, reaction, speech, dash, hide]}
