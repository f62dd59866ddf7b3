Troll Limb:
  summary: A severed piece of troll that fights on and heals by itself.
  size: small
  type: giant
  cr: 1/2
  xp: 100
  ac: 13
  hp: 14
  hit_dice: 4d6
  speed_ft: {walk: 20}
  scores: {str: 18, dex: 12, con: 10, int: 1, wis: 9, cha: 1}
  senses_ft: {darkvision: 60}
  attacks:
    - name: Rend
      bonus: 6
      reach_ft: 5
      hit: [{damage: 2d4 + 4, type: slashing}]
  traits:
    - name: Regeneration
      summary: >-
        Regains 5 Hit Points as its turn starts, unless it has taken Acid or Fire damage since its
        last. It dies only by starting a turn at 0 Hit Points with no such healing.
      modifiers: [{on: lingers}]
      triggers:
        - {on: damaged, when: {damage_type: [acid, fire]}, steps: [{apply: Seared}]}
        - on: turn_start
          steps:
            - {heal: 5, when: {me: {hurt: true}, not: {me: {has: Seared}}}}
            - {kill: true, when: {me: {hp_at_most: 0}}}
    - name: Troll Spawn
      summary: After a day it withers or, on a 12 on a d12, grows into a Troll.
