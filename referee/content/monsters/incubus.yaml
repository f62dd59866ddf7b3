Incubus:
  summary: A fiend of bad dreams whose touch robs its victims of rest.
  size: medium
  type: fiend
  cr: 4
  xp: 1100
  ac: 15
  hp: 66
  hit_dice: 12d8 + 12
  speed_ft: {walk: 30, fly: 60}
  scores: {str: 8, dex: 17, con: 13, int: 15, wis: 12, cha: 20}
  skills: {deception: 9, insight: 5, perception: 5, persuasion: 9, stealth: 7}
  senses_ft: {darkvision: 60}
  resistances: [cold, fire, poison, psychic]
  languages: [Abyssal, Common, Infernal, telepathy 60 ft.]
  spell_ability: cha
  spell_dc: 15
  multiattack: [[Restless Touch, Restless Touch]]
  attacks:
    - name: Restless Touch
      bonus: 7
      reach_ft: 5
      hit:
        - {damage: 3d6 + 5, type: psychic}
        - effect: Restless Curse
          lasts: 24 hours
          only_while: {not: {source: {status: dead}}}
          tags: curse
          modifiers: [{on: no_short_rest}]
  actions:
    - name: Nightmare
      summary: >-
        One creature within 60 ft saves or, with 20 Hit Points or fewer, is Unconscious for an
        hour, until it is damaged or woken. With more, it takes 4d8 Psychic damage.
      cost: bonus
      recharge: 6
      range_ft: 60
      targets: {others: true, sight: true}
      steps:
        - save: wis
          dc: 15
          on_fail:
            - condition: unconscious
              lasts: 1 hour
              tags: sleep
              ends_on: damaged
              when: {target: {hp_at_most: 20}}
            - {damage: 4d8, type: psychic, when: {not: {target: {hp_at_most: 20}}}}
  spells:
    - {spell: Disguise Self, components: no_material}
    - {spell: Etherealness, components: no_material}
    - {spell: Dream, per_day: 1, components: no_material}
    - {spell: Hypnotic Pattern, per_day: 1, components: no_material}
  traits:
    - name: Succubus Form
      summary: After a Long Rest it can be a Succubus instead.
  unsupported: ["Etherealness: the damage for returning to an occupied space"]
