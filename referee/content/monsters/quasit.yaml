Quasit:
  summary: A tiny demon that lurks unseen or in vermin shape, and has poisoned claws.
  size: tiny
  type: fiend
  tags: demon
  cr: 1
  xp: 200
  ac: 13
  hp: 25
  hit_dice: 10d4
  speed_ft: {walk: 40}
  scores: {str: 5, dex: 17, con: 10, int: 7, wis: 10, cha: 10}
  skills: {stealth: 5}
  senses_ft: {darkvision: 120}
  resistances: [cold, fire, lightning]
  immunities: [poison, poisoned]
  languages: [Abyssal, Common]
  spell_ability: cha
  attacks:
    - name: Rend
      bonus: 5
      reach_ft: 5
      hit: [{damage: 1d4 + 3, type: slashing}, {condition: poisoned, until: source_turn_start}]
  actions:
    - name: Scare
      summary: >-
        One creature within 20 ft saves or is Frightened for up to a minute, with a save as each
        turn ends.
      per_day: 1
      range_ft: 20
      targets: {others: true}
      steps:
        - save: wis
          dc: 10
          on_fail: [{condition: frightened, lasts: 1 minute, repeat_save: turn_end}]
    - name: Shape-Shift
      summary: Look and move like a bat, a centipede or a toad, or be itself again.
      choices: [bat, centipede, toad, true form]
      steps:
        - shape_shift:
            bat: {speed_ft: {walk: 10, fly: 40}}
            centipede: {speed_ft: {walk: 40, climb: 40}}
            toad: {speed_ft: {walk: 40, swim: 40}}
  spells: [{spell: Invisibility, self_only: true, components: none}]
  traits: [Magic Resistance]
