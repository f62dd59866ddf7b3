Ankheg:
  summary: A huge digging insect that seizes prey in its mandibles and spits acid.
  size: large
  type: monstrosity
  cr: 2
  xp: 450
  ac: 14
  hp: 45
  hit_dice: 6d10 + 12
  speed_ft: {walk: 30, burrow: 10}
  scores: {str: 17, dex: 11, con: 14, int: 1, wis: 13, cha: 6}
  senses_ft: {darkvision: 60, tremorsense: 60}
  attacks:
    - name: Bite
      bonus: 5
      reach_ft: 5
      hit:
        - {damage: 2d6 + 3, type: slashing}
        - {damage: 1d6, type: acid}
        - {grapple: 13, when: {target: {size_at_most: large}}}
  modifiers: [{on: attack, advantage: true, when: {weapon: Bite, other: {grappled_by: me}}}]
  actions:
    - name: Acid Spray
      summary: Everyone in a 30-ft line saves against 4d6 Acid damage; a success halves it.
      recharge: 6
      area: {shape: line, size_ft: 30}
      steps: [{save: dex, dc: 12, half: true, on_fail: [{damage: 4d6, type: acid}]}]
  traits:
    - name: Tunneler
      summary: Even bedrock only halves its digging pace, and a passage 10 ft wide stays behind.
      unsupported: ["Tunneler: digging through walls"]
