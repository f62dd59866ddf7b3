Darkmantle:
  summary: A cave hunter that drops on a head and smothers it under magical darkness.
  size: small
  type: aberration
  cr: 1/2
  xp: 100
  ac: 11
  hp: 22
  hit_dice: 5d6 + 5
  initiative: 3
  speed_ft: {walk: 10, fly: 30}
  scores: {str: 16, dex: 12, con: 13, int: 2, wis: 10, cha: 5}
  skills: {stealth: 3}
  senses_ft: {blindsight: 60}
  attacks:
    - name: Crush
      bonus: 5
      reach_ft: 5
      hit:
        - {damage: 1d6 + 3, type: bludgeoning}
        - when: {not: {me: {lodged_in: target}}}
          do:
            - lodge: Attached
              to: me
              host: other
              modifiers:
                - {on: speed, at_most: 0}
                - {on: attack, advantage: true}
                - {on: cannot_harm, when: {other: {singled_out: false}}}
              actions:
                - name: Detach
                  summary: Let go, for 5 ft of movement.
                  cost: free
                  steps: [{let_go_for_ft: 5}]
            - effect: Crushed
              only_while: {source: {lodged_in: me}}
              actions:
                - name: Tear Off
                  summary: Pull the darkmantle off with a DC 13 Athletics check.
                  label: Tear off the darkmantle
                  steps: [{check: athletics, dc: 13, on_success: [{end: Attached, to: source}]}]
        - effect: Covered
          condition: blinded
          when:
            advantage: true
            target: {size_at_most: medium}
            not: {target: {has_from_me: Covered}}
          only_while: {source: {lodged_in: me}}
          triggers:
            - {on: effect_starts, steps: [{apply: Suffocating}]}
            - {on: effect_ends, steps: [{end: Suffocating}]}
  actions:
    - name: Darkness Aura
      summary: >-
        Magical darkness surrounds it for 15 ft, for as long as it concentrates, up to 10 minutes.
      per_day: 1
      magical: true
      concentration: true
      duration: 10 minutes
      steps:
        - effect: Darkness Aura
          zones: [{area: {shape: emanation, size_ft: 15}, obscures: darkness}]
