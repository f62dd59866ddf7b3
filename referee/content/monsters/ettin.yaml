Ettin:
  summary: A two-headed giant with a weapon in each fist.
  size: large
  type: giant
  cr: 4
  xp: 1100
  ac: 12
  hp: 85
  hit_dice: 10d10 + 30
  speed_ft: {walk: 40}
  scores: {str: 21, dex: 8, con: 17, int: 6, wis: 10, cha: 8}
  skills: {perception: 4}
  senses_ft: {darkvision: 60}
  immunities: [blinded, charmed, deafened, frightened, stunned, unconscious]
  languages: [Giant]
  gear: [Battleaxe, Morningstar]
  multiattack: [[Battleaxe, Morningstar]]
  attacks:
    - name: Battleaxe
      bonus: 7
      reach_ft: 5
      hit:
        - {damage: 2d8 + 5, type: slashing}
        - {apply: Prone, when: {target: {size_at_most: large}}}
    - name: Morningstar
      bonus: 7
      reach_ft: 5
      hit:
        - {damage: 2d8 + 5, type: piercing}
        - effect: Rattled
          until: holder_turn_end
          modifiers: [{on: attack, disadvantage: true, spend: true}]
