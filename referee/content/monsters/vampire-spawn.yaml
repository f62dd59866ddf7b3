Vampire Spawn:
  summary: A lesser vampire that seizes prey to drink from it, and burns in the sun.
  size: medium
  type: undead
  cr: 5
  xp: 1800
  ac: 16
  hp: 90
  hit_dice: 12d8 + 36
  speed_ft: {walk: 30}
  scores: {str: 16, dex: 16, con: 16, int: 11, wis: 10, cha: 12}
  saves: {dex: 6, wis: 3}
  skills: {perception: 3, stealth: 6}
  senses_ft: {darkvision: 60}
  resistances: [necrotic]
  languages: [Common plus one other language]
  multiattack: [[Claw, Claw, Bite]]
  attacks:
    - name: Claw
      bonus: 6
      reach_ft: 5
      hit:
        - {damage: 2d4 + 3, type: slashing}
        - {grapple: 13, holds: 2, when: {target: {size_at_most: medium}}}
  actions:
    - name: Bite
      summary: >-
        One willing, Grappled, Incapacitated or Restrained creature within 5 ft saves against 1d4
        + 3 Piercing and 3d6 Necrotic damage. The Necrotic damage lowers its Hit Point maximum and
        heals the vampire.
      range_ft: 5
      targets:
        others: true
        when:
          any:
            - {target: {condition: [grappled, incapacitated, restrained]}}
            - {target: {ally_of: me}}
      needs: a willing, Grappled, Incapacitated or Restrained creature
      steps:
        - save: con
          dc: 14
          on_fail:
            - damage: 1d4 + 3
              type: piercing
              plus: {necrotic: 3d6}
              then: [{lower_max_hp: necrotic_damage}, {heal: necrotic_damage, to: me}]
  traits:
    - Spider Climb
    - name: Forbiddance
      summary: Cannot go into a home unless someone who lives there invites it.
    - name: Running Water
      summary: Ending a turn in running water costs it 20 Acid damage.
      unsupported: ["Running Water: the map does not say whether water runs"]
    - name: Stake to the Heart
      summary: While it is Incapacitated, a piercing weapon through its heart destroys it.
      unsupported: [Stake to the Heart]
    - name: Sunlight
      summary: >-
        Sunlight deals it 20 Radiant damage as its turn starts, and gives it Disadvantage on
        attacks and checks.
      modifiers: [{on: [attack, check], disadvantage: true, when: {me: {in_sunlight: true}}}]
      triggers:
        - {on: turn_start, when: {me: {in_sunlight: true}}, steps: [{damage: 20, type: radiant}]}
    - Deathless Agility
