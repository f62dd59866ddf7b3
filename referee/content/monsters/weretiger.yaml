Weretiger:
  summary: A prowling shape-shifter with a longbow, claws and a cursed bite.
  size: medium
  type: monstrosity
  tags: lycanthrope
  cr: 4
  xp: 1100
  ac: 12
  hp: 120
  hit_dice: 16d8 + 48
  speed_ft: {walk: 30}
  scores: {str: 17, dex: 15, con: 16, int: 10, wis: 13, cha: 11}
  skills: {perception: 5, stealth: 4}
  senses_ft: {darkvision: 60}
  languages: [Common (can't speak in tiger form)]
  gear: [Longbow]
  multiattack: [[[Scratch, Longbow], [Scratch, Longbow, Bite]]]
  attacks:
    - name: Bite
      bonus: 5
      reach_ft: 5
      requires: {me: {shape: [hybrid, tiger]}}
      needs: its hybrid or tiger form
      hit:
        - {damage: 2d8 + 3, type: piercing}
        - save: con
          dc: 13
          when: {target: {type: humanoid, inured: false}, not: {target: {has: Weretiger Curse}}}
          on_fail:
            - effect: Weretiger Curse
              summary: In place of dropping to 0 Hit Points, it becomes the DM's Weretiger, with 10.
              tags: curse
              triggers: [{on: dropping, steps: [{spawn: Weretiger, hp: 10, in_place: true}]}]
          on_success: [{inure: 24 hours}]
    - name: Scratch
      bonus: 5
      reach_ft: 5
      hit: [{damage: 2d6 + 3, type: slashing}]
    - name: Longbow
      bonus: 4
      range_ft: [150, 600]
      requires: {me: {shape: [hybrid, true form]}}
      needs: its hybrid or true form
      hit: [{damage: 2d8 + 2, type: piercing}]
  actions:
    - name: Prowl
      summary: Move its Speed more, provoking nothing, and then it may Hide.
      cost: bonus
      requires: {me: {shape: [hybrid, tiger]}}
      needs: its hybrid or tiger form
      steps:
        - {safe_movement_ft: speed}
        - effect: Prowling
          until: turn_end
          actions:
            - name: Melt Away
              summary: Hide after prowling.
              cost: free
              once_per_turn: true
              steps: [{hide: true}]
    - name: Shape-Shift
      summary: Become a Large hybrid or a Large tiger, or a humanoid again.
      cost: bonus
      choices: [hybrid, tiger, true form]
      steps:
        - shape_shift:
            hybrid: {size: large, fierce: true}
            tiger: {size: large, speed_ft: {walk: 40}, mute: true}
