Mimic:
  summary: A sticky predator that poses as furniture until it is touched.
  size: medium
  type: monstrosity
  cr: 2
  xp: 450
  ac: 12
  hp: 58
  hit_dice: 9d8 + 18
  initiative: 3
  speed_ft: {walk: 20}
  scores: {str: 17, dex: 12, con: 15, int: 5, wis: 13, cha: 8}
  skills: {stealth: 5}
  senses_ft: {darkvision: 60}
  immunities: [acid, prone]
  attacks:
    - name: Bite
      bonus: 5
      reach_ft: 5
      hit:
        - {damage: 1d8 + 3, type: piercing, when: {not: {target: {grappled_by: me}}}}
        - {damage: 2d8 + 3, type: piercing, when: {target: {grappled_by: me}}}
        - {damage: 1d8, type: acid}
    - name: Pseudopod
      bonus: 5
      reach_ft: 5
      hit:
        - {damage: 1d8 + 3, type: bludgeoning}
        - {damage: 1d8, type: acid}
        - grapple: 13
          modifiers: [{on: check, of: grappled, disadvantage: true}]
          when: {target: {size_at_most: large}}
  modifiers: [{on: attack, advantage: true, when: {weapon: Bite, other: {grappled_by: me}}}]
  actions:
    - name: Shape-Shift
      summary: Look like any Medium or Small object, or be a blob again.
      cost: bonus
      choices: [medium object, small object, true form]
      steps: [{shape_shift: {medium object: {}, small object: {size: small}}}]
  traits:
    - name: Adhesive
      summary: >-
        As an object it sticks to whatever touches it. A Huge or smaller creature that hits it
        with its own body is Grappled (escape DC 13, with Disadvantage).
      triggers:
        - on: was_hit
          when: {attack: melee, me: {shape: [medium object, small object]}, not: {attack: weapon}}
          steps:
            - grapple: 13
              to: other
              holds: 8
              modifiers: [{on: check, of: grappled, disadvantage: true}]
              when: {other: {size_at_most: huge, within_ft: 5}}
  unsupported: ["Adhesive: weapons that stick, and a touch that is no attack roll"]
