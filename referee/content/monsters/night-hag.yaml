Night Hag:
  summary: A fiendish witch who torments sleepers and trades in souls.
  size: medium
  type: fiend
  tags: hag
  cr: 5
  xp: 1800
  ac: 17
  hp: 112
  hit_dice: 15d8 + 45
  initiative: 5
  speed_ft: {walk: 30}
  scores: {str: 18, dex: 15, con: 16, int: 16, wis: 14, cha: 16}
  skills: {deception: 6, insight: 5, perception: 5, stealth: 5}
  senses_ft: {darkvision: 120}
  resistances: [cold, fire]
  immunities: [charmed]
  languages: [Abyssal, Common, Infernal, Primordial]
  spell_ability: int
  spell_dc: 14
  multiattack: [[Claw, Claw]]
  attacks:
    - name: Claw
      bonus: 7
      reach_ft: 5
      hit: [{damage: 2d8 + 4, type: slashing}]
  actions:
    - name: Shape-Shift
      summary: Look like any Medium or Small Humanoid, or like itself again.
      cost: bonus
      choices: [medium humanoid, small humanoid, true form]
      steps: [{shape_shift: {medium humanoid: {}, small humanoid: {size: small}}}]
  spells:
    - {spell: Detect Magic, components: no_material}
    - {spell: Etherealness, components: no_material}
    - {spell: Magic Missile, level: 4, components: no_material}
    - {spell: Phantasmal Killer, per_day: 2, components: no_material}
    - {spell: Plane Shift, per_day: 2, self_only: true, components: no_material}
  traits:
    - name: Coven Magic
      summary: With two other hags within 30 ft, it can cast each of these spells once a day.
      spells:
        - &coven
          spell: Augury
          ability: int
          dc: 14
          per_day: 1
          components: no_material
          requires: {allies_at_least: [2, {target: {tag: hag, within_ft: 30}}]}
        - {<<: *coven, spell: Find Familiar}
        - {<<: *coven, spell: Identify}
        - {<<: *coven, spell: Locate Object}
        - {<<: *coven, spell: Scrying}
        - {<<: *coven, spell: Unseen Servant}
    - Magic Resistance
    - name: Soul Bag
      summary: >-
        It keeps souls in a bag (AC 15, 20 Hit Points, resists all damage), which takes a week to
        replace.
    - name: Nightmare Haunting
      summary: >-
        Once a day, with its bag and from the Ethereal Plane, it casts Dream on a sleeper, whose
        Hit Point maximum falls by the damage. The bag takes the soul of one that dies.
      unsupported: [Nightmare Haunting]
