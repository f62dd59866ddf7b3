Will-o'-Wisp:
  summary: A darting undead light that shocks travellers and feeds on the dying.
  size: tiny
  type: undead
  cr: 2
  xp: 450
  ac: 19
  hp: 27
  hit_dice: 11d4
  speed_ft: {walk: 5, fly: 50}
  hovers: true
  scores: {str: 1, dex: 28, con: 10, int: 13, wis: 14, cha: 11}
  senses_ft: {darkvision: 120}
  resistances: [acid, bludgeoning, cold, fire, necrotic, piercing, slashing]
  immunities:
    [lightning, poison, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained,
     unconscious]
  languages: [Common plus one other language]
  attacks:
    - name: Shock
      bonus: 4
      reach_ft: 5
      hit: [{damage: 2d8 + 2, type: lightning}]
  actions:
    - name: Consume Life
      summary: >-
        One living creature within 5 ft that is at 0 Hit Points saves or dies, and the wisp
        regains 3d6 Hit Points.
      cost: bonus
      range_ft: 5
      targets:
        sight: true
        when: {target: {hp_at_most: 0}, not: {target: {type: [construct, undead]}}}
      needs: a living creature at 0 Hit Points
      steps:
        - {save: con, dc: 10, on_fail: [{kill: true}, {heal: 3d6, to: me}]}
        - {end: Vanish, to: me}
    - name: Vanish
      summary: >-
        It and its light are Invisible while it concentrates, until it attacks or uses Consume
        Life.
      cost: bonus
      offer: {not: {me: {condition: invisible}}}
      concentration: true
      steps: [{condition: invisible, ends_on: attack_made}]
  traits:
    - name: Ephemeral
      summary: Can hold and wear nothing.
    - name: Illumination
      summary: Gives Bright Light for 20 ft, and Dim Light for 20 ft more, while it is visible.
      zones:
        - area: {shape: emanation, size_ft: 20}
          light: bright
          when: {not: {me: {condition: invisible}}}
        - area: {shape: emanation, size_ft: 40}
          light: dim
          when: {not: {me: {condition: invisible}}}
    - Incorporeal Movement
