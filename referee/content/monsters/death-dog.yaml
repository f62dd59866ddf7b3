Death Dog:
  summary: A two-headed hound whose bite carries a wasting sickness.
  size: medium
  type: monstrosity
  cr: 1
  xp: 200
  ac: 12
  hp: 39
  hit_dice: 6d8 + 12
  speed_ft: {walk: 40}
  scores: {str: 15, dex: 14, con: 14, int: 3, wis: 13, cha: 6}
  skills: {perception: 5, stealth: 4}
  senses_ft: {darkvision: 120}
  immunities: [blinded, charmed, deafened, frightened, stunned, unconscious]
  multiattack: [[Bite, Bite]]
  attacks:
    - name: Bite
      bonus: 4
      reach_ft: 5
      hit:
        - {damage: 1d4 + 2, type: piercing}
        - save: con
          dc: 12
          on_fail:
            - {lower_max_hp: 1d10, when: {target: {has: Death Dog Sickness}}}
            - effect: Death Dog Sickness
              summary: >-
                Poisoned, and no rest restores its Hit Point maximum. Each day it saves again, to
                recover or lose 1d10 more.
              condition: poisoned
              when: {not: {target: {has: Death Dog Sickness}}}
              modifiers: [{on: stays_drained}]
              triggers:
                - {on: dawn, steps: [{save_again: [{end: this}], on_fail: [{lower_max_hp: 1d10}]}]}
