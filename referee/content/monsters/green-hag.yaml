Green Hag:
  summary: A forest witch who deceives with illusions and rends with venomous claws.
  size: medium
  type: fey
  tags: hag
  cr: 3
  xp: 700
  ac: 17
  hp: 82
  hit_dice: 11d8 + 33
  speed_ft: {walk: 30, swim: 30}
  scores: {str: 18, dex: 12, con: 16, int: 13, wis: 14, cha: 14}
  skills: {arcana: 5, deception: 4, perception: 4, stealth: 3}
  senses_ft: {darkvision: 60}
  languages: [Common, Elvish, Sylvan]
  spell_ability: wis
  spell_dc: 12
  spell_attack: 4
  multiattack: [[Claw, Claw]]
  attacks:
    - name: Claw
      bonus: 6
      reach_ft: 5
      hit: [{damage: 1d8 + 4, type: slashing}, {damage: 1d6, type: poison}]
  modifiers: [{on: duration, at_least: 86400, when: {cause: Disguise Self}}]
  spells:
    - {spell: Dancing Lights, components: no_material}
    - {spell: Disguise Self, components: no_material}
    - {spell: Invisibility, self_only: true, components: no_material}
    - {spell: Minor Illusion, components: no_material}
    - {spell: Ray of Sickness, level: 3, components: no_material}
  traits:
    - Amphibious
    - name: Coven Magic
      summary: With two other hags within 30 ft, it can cast each of these spells once a day.
      spells:
        - &coven
          spell: Augury
          ability: int
          dc: 11
          per_day: 1
          components: no_material
          requires: {allies_at_least: [2, {target: {tag: hag, within_ft: 30}}]}
        - {<<: *coven, spell: Find Familiar}
        - {<<: *coven, spell: Identify}
        - {<<: *coven, spell: Locate Object}
        - {<<: *coven, spell: Scrying}
        - {<<: *coven, spell: Unseen Servant}
    - name: Mimicry
      summary: >-
        Imitates voices and animal calls. A DC 14 Insight check tells them from the real thing.
