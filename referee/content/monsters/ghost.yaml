Ghost:
  summary: A restless spirit that drifts through walls, terrifies and withers the living.
  size: medium
  type: undead
  cr: 4
  xp: 1100
  ac: 11
  hp: 45
  hit_dice: 10d8
  speed_ft: {walk: 5, fly: 40}
  hovers: true
  scores: {str: 7, dex: 13, con: 10, int: 10, wis: 12, cha: 17}
  senses_ft: {darkvision: 60}
  resistances: [acid, bludgeoning, cold, fire, lightning, piercing, slashing, thunder]
  immunities:
    [necrotic, poison, charmed, exhaustion, frightened, grappled, paralyzed, petrified, poisoned,
     prone, restrained]
  languages: [Common plus one other language]
  spell_ability: cha
  multiattack: [[Withering Touch, Withering Touch]]
  attacks:
    - name: Withering Touch
      bonus: 5
      reach_ft: 5
      hit: [{damage: 3d10 + 3, type: necrotic}]
  modifiers: [{on: revealed, when: {me: {has: Ethereal}}}]
  actions:
    - name: Horrific Visage
      summary: >-
        Everyone but the Undead in a 60-ft cone who sees it saves against 2d6 + 3 Psychic damage
        and being Frightened until its next turn. One that succeeds is safe from this for a day.
      area: {shape: cone, size_ft: 60}
      targets: {when: {target: {sees_me: true, inured: false}, not: {target: {type: undead}}}}
      steps:
        - save: wis
          dc: 13
          on_fail:
            - {damage: 2d6 + 3, type: psychic}
            - {condition: frightened, until: source_turn_start}
          on_success: [{inure: 24 hours}]
          when: {target: {inured: false}}
  spells: [{spell: Etherealness, components: none}]
  traits:
    - Ethereal Sight
    - Incorporeal Movement
    - name: Possession
      summary: >-
        On Recharge 6, it takes over the body of a Humanoid within 5 ft that fails a DC 13
        Charisma save, until that drops to 0 Hit Points or it leaves.
      unsupported: [Possession]
