Werewolf:
  summary: A shape-shifter that hunts in packs and spreads its curse by biting.
  size: medium
  type: monstrosity
  tags: lycanthrope
  cr: 3
  xp: 700
  ac: 15
  hp: 71
  hit_dice: 11d8 + 22
  initiative: 4
  speed_ft: {walk: 30}
  scores: {str: 16, dex: 14, con: 14, int: 10, wis: 11, cha: 10}
  skills: {perception: 4, stealth: 4}
  senses_ft: {darkvision: 60}
  languages: [Common (can't speak in wolf form)]
  gear: [Longbow]
  multiattack: [[[Scratch, Longbow], [Scratch, Longbow, Bite]]]
  attacks:
    - name: Bite
      bonus: 5
      reach_ft: 5
      requires: {me: {shape: [hybrid, wolf]}}
      needs: its hybrid or wolf form
      hit:
        - {damage: 2d8 + 3, type: piercing}
        - save: con
          dc: 12
          when: {target: {type: humanoid, inured: false}, not: {target: {has: Werewolf Curse}}}
          on_fail:
            - effect: Werewolf Curse
              summary: In place of dropping to 0 Hit Points, it becomes the DM's Werewolf, with 10.
              tags: curse
              triggers: [{on: dropping, steps: [{spawn: Werewolf, hp: 10, in_place: true}]}]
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
    - name: Shape-Shift
      summary: Become a Large hybrid or a Medium wolf, or a humanoid again.
      cost: bonus
      choices: [hybrid, wolf, true form]
      steps:
        - shape_shift:
            hybrid: {size: large, fierce: true}
            wolf: {size: medium, speed_ft: {walk: 40}, mute: true}
  traits: [Pack Tactics]
