Succubus:
  summary: A fiend of temptation that charms a victim and drains it with a kiss.
  size: medium
  type: fiend
  cr: 4
  xp: 1100
  ac: 15
  hp: 71
  hit_dice: 13d8 + 13
  speed_ft: {walk: 30, fly: 60}
  scores: {str: 8, dex: 17, con: 13, int: 15, wis: 12, cha: 20}
  skills: {deception: 9, insight: 5, perception: 5, persuasion: 9, stealth: 7}
  senses_ft: {darkvision: 60}
  resistances: [cold, fire, poison, psychic]
  languages: [Abyssal, Common, Infernal, telepathy 60 ft.]
  spell_ability: cha
  spell_dc: 15
  multiattack: [[Fiendish Touch, [Dominate Person, Draining Kiss]]]
  attacks:
    - name: Fiendish Touch
      bonus: 7
      reach_ft: 5
      hit: [{damage: 2d10 + 5, type: psychic}]
  actions:
    - name: Draining Kiss
      summary: >-
        One creature within 5 ft that it has Charmed saves against 3d8 Psychic damage; a success
        halves it. Its Hit Point maximum falls by what it takes.
      range_ft: 5
      targets: {when: {target: {condition: charmed, has_from_me: Dominate Person}}}
      needs: a creature that it has Charmed
      steps:
        - save: con
          dc: 15
          half: true
          on_fail: [{damage: 3d8, type: psychic, then: [{lower_max_hp: damage}]}]
    - name: Shape-Shift
      summary: Look like any Medium or Small Humanoid, with no wings, or like itself again.
      cost: bonus
      choices: [medium humanoid, small humanoid, true form]
      steps:
        - shape_shift:
            medium humanoid: {speed_ft: {walk: 30}}
            small humanoid: {size: small, speed_ft: {walk: 30}}
  spells: [{spell: Dominate Person, level: 8, components: none}]
  traits:
    - name: Incubus Form
      summary: After a Long Rest it can be an Incubus instead.
  unsupported: ["Charm: making the target obey"]
