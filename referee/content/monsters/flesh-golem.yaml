Flesh Golem:
  summary: A stitched-together servant that feeds on lightning and may run amok when hurt.
  size: medium
  type: construct
  cr: 5
  xp: 1800
  ac: 9
  hp: 127
  hit_dice: 15d8 + 60
  speed_ft: {walk: 30}
  scores: {str: 19, dex: 9, con: 18, int: 6, wis: 10, cha: 5}
  senses_ft: {darkvision: 60}
  immunities: [lightning, poison, charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
  languages: [Common plus one other language (understood only)]
  multiattack: [[Slam, Slam]]
  attacks:
    - name: Slam
      bonus: 7
      reach_ft: 5
      hit: [{damage: 2d8 + 4, type: bludgeoning}, {damage: 1d8, type: lightning}]
  traits:
    - name: Aversion to Fire
      summary: Fire damage gives it Disadvantage on attacks and checks until its next turn ends.
      triggers:
        - on: damaged
          when: {damage_type: fire}
          steps:
            - effect: Aversion to Fire
              until: holder_turn_end
              modifiers: [{on: [attack, check], disadvantage: true}]
    - name: Berserk
      summary: >-
        Starting a turn Bloodied, it goes berserk on a 6 on a d6, and attacks the nearest creature
        that it sees until it is Bloodied no more. Its maker, within 60 ft, can calm it for a turn
        with an action and a DC 15 Persuasion check.
      triggers:
        - on: turn_start
          when: {me: {bloodied: true}, not: {me: {has: Berserk Rage}}}
          steps:
            - roll_on_d: 6
              rows:
                6:
                  - effect: Berserk Rage
                    only_while: {me: {bloodied: true}}
                    triggers: [{on: about_to_act, steps: [{lash_out: nearest}, {mark: turn over}]}]
      unsupported: ["Berserk: being calmed by its maker"]
    - name: Immutable Form
      summary: Nothing can change its shape.
    - Lightning Absorption
    - Magic Resistance
