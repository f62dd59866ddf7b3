Stirge:
  summary: A flying bloodsucker that latches on and keeps drinking.
  size: tiny
  type: monstrosity
  cr: 1/8
  xp: 25
  ac: 13
  hp: 5
  hit_dice: 2d4
  speed_ft: {walk: 10, fly: 40}
  scores: {str: 4, dex: 16, con: 11, int: 2, wis: 8, cha: 6}
  senses_ft: {darkvision: 60}
  attacks:
    - name: Proboscis
      bonus: 5
      reach_ft: 5
      requires: {not: {me: {has: Attached}}}
      needs: its user not to be attached
      hit:
        - {damage: 1d6 + 3, type: piercing}
        - lodge: Attached
          to: me
          host: other
          modifiers: [{on: speed, at_most: 0}]
          actions:
            - name: Detach
              summary: Let go, for 5 ft of movement.
              cost: free
              steps: [{let_go_for_ft: 5}]
        - effect: Stirge Feeding
          summary: >-
            Takes 2d4 Necrotic damage as the stirge's turn starts, until a Rescue pulls it off.
          only_while: {source: {lodged_in: me}}
          triggers:
            - on: sees_turn_start
              when: {other: {is: source}}
              steps: [{damage: 2d4, type: necrotic}]
            - {on: rescued, steps: [{end: Attached, to: source}]}
