Ghoul:
  summary: A corpse-eater that bites twice, or paralyses with one claw.
  size: medium
  type: undead
  cr: 1
  xp: 200
  ac: 12
  hp: 22
  hit_dice: 5d8
  speed_ft: {walk: 30}
  scores: {str: 13, dex: 15, con: 10, int: 7, wis: 10, cha: 6}
  senses_ft: {darkvision: 60}
  immunities: [poison, charmed, exhaustion, poisoned]
  languages: [Common]
  multiattack: [[Bite, Bite]]
  attacks:
    - name: Bite
      bonus: 4
      reach_ft: 5
      hit: [{damage: 1d6 + 2, type: piercing}, {damage: 1d6, type: necrotic}]
    - name: Claw
      bonus: 4
      reach_ft: 5
      hit:
        - {damage: 1d4 + 2, type: slashing}
        - save: con
          dc: 10
          on_fail: [{condition: paralyzed, until: holder_turn_end}]
          when: {not: [{target: {type: undead}}, {target: {tag: elf}}]}
