Wererat:
  summary: A sly shape-shifter of the sewers, with a cursed bite.
  size: medium
  type: monstrosity
  tags: lycanthrope
  cr: 2
  xp: 450
  ac: 13
  hp: 60
  hit_dice: 11d8 + 11
  speed_ft: {walk: 30, climb: 30}
  scores: {str: 10, dex: 16, con: 12, int: 11, wis: 10, cha: 8}
  skills: {perception: 4, stealth: 5}
  senses_ft: {darkvision: 60}
  languages: [Common (can't speak in rat form)]
  gear: [Hand Crossbow]
  multiattack: [[[Scratch, Hand Crossbow], [Scratch, Hand Crossbow, Bite]]]
  attacks:
    - name: Bite
      bonus: 5
      reach_ft: 5
      requires: {me: {shape: [hybrid, rat]}}
      needs: its hybrid or rat form
      hit:
        - {damage: 2d4 + 3, type: piercing}
        - save: con
          dc: 11
          when: {target: {type: humanoid, inured: false}, not: {target: {has: Wererat Curse}}}
          on_fail:
            - effect: Wererat Curse
              summary: In place of dropping to 0 Hit Points, it becomes the DM's Wererat, with 10.
              tags: curse
              triggers: [{on: dropping, steps: [{spawn: Wererat, hp: 10, in_place: true}]}]
          on_success: [{inure: 24 hours}]
    - name: Scratch
      bonus: 5
      reach_ft: 5
      hit: [{damage: 1d6 + 3, type: slashing}]
    - name: Hand Crossbow
      bonus: 5
      range_ft: [30, 120]
      requires: {me: {shape: [hybrid, true form]}}
      needs: its hybrid or true form
      hit: [{damage: 1d6 + 3, type: piercing}]
  actions:
    - name: Shape-Shift
      summary: Become a Medium hybrid or a Small rat, or a humanoid again.
      cost: bonus
      choices: [hybrid, rat, true form]
      steps: [{shape_shift: {hybrid: {size: medium, fierce: true}, rat: {size: small, mute: true}}}]
