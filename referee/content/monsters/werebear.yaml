Werebear:
  summary: A solitary shape-shifter with a bear's strength and a cursed bite.
  size: medium
  type: monstrosity
  tags: lycanthrope
  cr: 5
  xp: 1800
  ac: 15
  hp: 135
  hit_dice: 18d8 + 54
  initiative: 3
  speed_ft: {walk: 30}
  scores: {str: 19, dex: 10, con: 17, int: 11, wis: 12, cha: 12}
  skills: {perception: 7}
  senses_ft: {darkvision: 60}
  languages: [Common (can't speak in bear form)]
  gear: [Handaxes (4)]
  multiattack: [[[Rend, Handaxe], [Rend, Handaxe, Bite]]]
  attacks:
    - name: Bite
      bonus: 7
      reach_ft: 5
      requires: {me: {shape: [hybrid, bear]}}
      needs: its hybrid or bear form
      hit:
        - {damage: 2d12 + 4, type: piercing}
        - save: con
          dc: 14
          when: {target: {type: humanoid, inured: false}, not: {target: {has: Werebear Curse}}}
          on_fail:
            - effect: Werebear Curse
              summary: In place of dropping to 0 Hit Points, it becomes the DM's Werebear, with 10.
              tags: curse
              triggers: [{on: dropping, steps: [{spawn: Werebear, hp: 10, in_place: true}]}]
          on_success: [{inure: 24 hours}]
    - name: Handaxe
      bonus: 7
      reach_ft: 5
      range_ft: [20, 60]
      requires: {me: {shape: [hybrid, true form]}}
      needs: its hybrid or true form
      hit: [{damage: 3d6 + 4, type: slashing}]
    - name: Rend
      bonus: 7
      reach_ft: 5
      requires: {me: {shape: [hybrid, bear]}}
      needs: its hybrid or bear form
      hit: [{damage: 2d8 + 4, type: slashing}]
  actions:
    - name: Shape-Shift
      summary: Become a Large hybrid or a Large bear, or a humanoid again.
      cost: bonus
      choices: [hybrid, bear, true form]
      steps:
        - shape_shift:
            hybrid: {size: large, fierce: true}
            bear: {size: large, speed_ft: {walk: 40, climb: 30}, mute: true}
