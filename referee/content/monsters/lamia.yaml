Lamia:
  summary: A lion-bodied fiend that beguiles with illusions and a cursing touch.
  size: large
  type: fiend
  cr: 4
  xp: 1100
  ac: 13
  hp: 97
  hit_dice: 13d10 + 26
  speed_ft: {walk: 40}
  scores: {str: 16, dex: 13, con: 15, int: 14, wis: 15, cha: 16}
  skills: {deception: 7, insight: 4, stealth: 5}
  senses_ft: {darkvision: 60}
  languages: [Abyssal, Common]
  spell_ability: cha
  spell_dc: 13
  multiattack: [[Claw, [Claw, Corrupting Touch]]]
  attacks:
    - name: Claw
      bonus: 5
      reach_ft: 5
      hit: [{damage: 1d8 + 3, type: slashing}, {damage: 2d6, type: psychic}]
  actions:
    - name: Corrupting Touch
      summary: >-
        One creature within 5 ft saves against 3d8 Psychic damage and a curse that leaves it
        Charmed and Poisoned for an hour.
      range_ft: 5
      targets: {others: true, sight: true}
      steps:
        - save: wis
          dc: 13
          on_fail:
            - {damage: 3d8, type: psychic}
            - {condition: [charmed, poisoned], lasts: 1 hour, tags: curse}
  spells:
    - {spell: Disguise Self, components: no_material}
    - {spell: Minor Illusion, components: no_material}
    - {spell: Geas, per_day: 1, components: no_material}
    - {spell: Major Image, per_day: 1, components: no_material}
    - {spell: Scrying, per_day: 1, components: no_material}
  traits: [Leap]
