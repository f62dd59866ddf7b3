Wereboar:
  summary: A surly shape-shifter that charges like a boar and passes on its curse.
  size: medium
  type: monstrosity
  tags: lycanthrope
  cr: 4
  xp: 1100
  ac: 15
  hp: 97
  hit_dice: 15d8 + 30
  initiative: 2
  speed_ft: {walk: 30}
  scores: {str: 17, dex: 10, con: 15, int: 10, wis: 11, cha: 8}
  skills: {perception: 2}
  languages: [Common (can't speak in boar form)]
  gear: [Javelins (6)]
  multiattack: [[[Tusk, Javelin], [Tusk, Javelin, Gore]]]
  attacks:
    - name: Gore
      bonus: 5
      reach_ft: 5
      requires: {me: {shape: [hybrid, boar]}}
      needs: its hybrid or boar form
      hit:
        - {damage: 2d8 + 3, type: piercing}
        - save: con
          dc: 12
          when: {target: {type: humanoid, inured: false}, not: {target: {has: Wereboar Curse}}}
          on_fail:
            - effect: Wereboar Curse
              summary: In place of dropping to 0 Hit Points, it becomes the DM's Wereboar, with 10.
              tags: curse
              triggers: [{on: dropping, steps: [{spawn: Wereboar, hp: 10, in_place: true}]}]
          on_success: [{inure: 24 hours}]
    - name: Javelin
      bonus: 5
      reach_ft: 5
      range_ft: [30, 120]
      requires: {me: {shape: [hybrid, true form]}}
      needs: its hybrid or true form
      hit: [{damage: 3d6 + 3, type: piercing}]
    - name: Tusk
      bonus: 5
      reach_ft: 5
      requires: {me: {shape: [hybrid, boar]}}
      needs: its hybrid or boar form
      hit:
        - {damage: 2d6 + 3, type: piercing}
        - {damage: 2d6, when: {target: {size_at_most: medium}, charged_ft: 20}}
        - {apply: Prone, when: {target: {size_at_most: medium}, charged_ft: 20}}
  actions:
    - name: Shape-Shift
      summary: Become a Medium hybrid or a Small boar, or a humanoid again.
      cost: bonus
      choices: [hybrid, boar, true form]
      steps:
        - shape_shift:
            hybrid: {size: medium, fierce: true}
            boar: {size: small, speed_ft: {walk: 40}, mute: true}
