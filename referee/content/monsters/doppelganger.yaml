Doppelganger:
  summary: A mind-reading impostor that is deadliest in the first moments of a fight.
  size: medium
  type: monstrosity
  cr: 3
  xp: 700
  ac: 14
  hp: 52
  hit_dice: 8d8 + 16
  speed_ft: {walk: 30}
  scores: {str: 11, dex: 18, con: 14, int: 11, wis: 12, cha: 14}
  skills: {deception: 6, insight: 3}
  senses_ft: {darkvision: 60}
  immunities: [charmed]
  languages: [Common plus three other languages]
  spell_ability: cha
  spell_dc: 12
  multiattack: [[Slam, Slam, Unsettling Visage]]
  attacks:
    - name: Slam
      bonus: 6
      reach_ft: 5
      hit: [{damage: 2d6 + 4, type: bludgeoning}]
  modifiers: [{on: attack, advantage: true, when: {weapon: Slam, round: 1}}]
  actions:
    - name: Unsettling Visage
      summary: >-
        Everyone within 15 ft who sees it saves or is Frightened for up to a minute, with a save
        as each turn ends.
      recharge: 6
      area: {shape: emanation, size_ft: 15}
      targets: {when: {target: {sees_me: true}}}
      steps:
        - save: wis
          dc: 12
          on_fail: [{condition: frightened, lasts: 1 minute, repeat_save: turn_end}]
    - name: Shape-Shift
      summary: Look like any Medium or Small Humanoid, or like itself again.
      cost: bonus
      choices: [medium humanoid, small humanoid, true form]
      steps: [{shape_shift: {medium humanoid: {}, small humanoid: {size: small}}}]
  spells: [{spell: Detect Thoughts, components: none}]
