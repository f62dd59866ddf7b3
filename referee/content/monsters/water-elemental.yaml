Water Elemental:
  summary: A living wave that knocks creatures down and drowns them inside itself.
  size: large
  type: elemental
  cr: 5
  xp: 1800
  ac: 14
  hp: 114
  hit_dice: 12d10 + 48
  speed_ft: {walk: 30, swim: 90}
  scores: {str: 18, dex: 14, con: 18, int: 5, wis: 10, cha: 8}
  senses_ft: {darkvision: 60}
  resistances: [acid, fire]
  immunities:
    [poison, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
  languages: [Primordial (Aquan)]
  multiattack: [[Slam, Slam]]
  attacks:
    - name: Slam
      bonus: 7
      reach_ft: 5
      hit:
        - {damage: 2d8 + 4, type: bludgeoning}
        - {apply: Prone, when: {target: {size_at_most: medium}}}
  actions:
    - name: Whelm
      summary: >-
        Everyone in its space saves against 4d8 + 4 Bludgeoning damage; a success halves it. One
        Large creature or two smaller that fail are Grappled (escape DC 14), Restrained and
        drowning, and take 2d8 Bludgeoning damage as its turns start. Pull Free gets one out with
        a DC 14 Athletics check.
      recharge: 4
      area: {shape: emanation, size_ft: 0}
      steps:
        - save: str
          dc: 15
          half: true
          on_fail:
            - {damage: 4d8 + 4, type: bludgeoning}
            - when:
                target: {size_at_most: large}
                room_inside_for: 2
                not: {target: {lodged_in: me}}
              do:
                - {grapple: 14, holds: 2, condition: restrained}
                - lodge: Whelmed
                  when: {target: {grappled_by: me}}
                  only_while: {me: {grappled_by: source}}
                  triggers:
                    - on: effect_starts
                      when:
                        not: {me: {has: [Amphibious, Limited Amphibiousness, Water Breathing]}}
                      steps: [{apply: Suffocating}]
                    - {on: effect_ends, steps: [{end: Suffocating}]}
                    - on: sees_turn_start
                      when: {other: {is: source}}
                      steps: [{damage: 2d8, type: bludgeoning}]
                    - on: pulled_at
                      steps:
                        - check: athletics
                          dc: 14
                          to: other
                          on_success: [{release: target, to: me}]
  traits:
    - name: Freeze
      summary: Cold damage takes 20 ft from its Speed until its next turn ends.
      triggers:
        - on: damaged
          when: {damage_type: cold}
          steps: [{effect: Freezing, until: holder_turn_end, modifiers: [{on: speed, add: -20}]}]
    - name: Water Form
      summary: Can stop in an enemy's space, and pours through a gap an inch wide.
      modifiers: [{on: enters_space, when: {not: {other: {ally_of: me}}}}]
