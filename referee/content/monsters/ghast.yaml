Ghast:
  summary: A cunning corpse-eater with a sickening reek and paralysing claws.
  size: medium
  type: undead
  cr: 2
  xp: 450
  ac: 13
  hp: 36
  hit_dice: 8d8
  speed_ft: {walk: 30}
  scores: {str: 16, dex: 17, con: 10, int: 11, wis: 10, cha: 8}
  saves: {wis: 2}
  senses_ft: {darkvision: 60}
  resistances: [necrotic]
  immunities: [poison, charmed, exhaustion, poisoned]
  languages: [Common]
  attacks:
    - name: Bite
      bonus: 5
      reach_ft: 5
      hit: [{damage: 1d8 + 3, type: piercing}, {damage: 2d8, type: necrotic}]
    - name: Claw
      bonus: 5
      reach_ft: 5
      hit:
        - {damage: 2d6 + 3, type: slashing}
        - save: con
          dc: 10
          on_fail: [{condition: paralyzed, until: holder_turn_end}]
          when: {not: {target: {type: undead}}}
  traits:
    - name: Stench
      summary: >-
        Whoever starts a turn within 5 ft makes a DC 10 Constitution save or is Poisoned until its
        next turn. One that succeeds is safe from this ghast's reek for a day.
      zones:
        - area: {shape: emanation, size_ft: 5}
          triggers:
            - on: turn_start
              when: {me: {inured: false}}
              steps:
                - save: con
                  dc: 10
                  on_fail: [{condition: poisoned, until: holder_turn_start}]
                  on_success: [{inure: 24 hours}]
