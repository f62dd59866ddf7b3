Giant Frog:
  summary: A person-sized frog that can gulp down small creatures.
  size: medium
  type: beast
  cr: 1/4
  xp: 50
  ac: 11
  hp: 18
  hit_dice: 4d8
  speed_ft: {walk: 30, swim: 30}
  scores: {str: 12, dex: 13, con: 11, int: 2, wis: 10, cha: 3}
  skills: {perception: 2, stealth: 4}
  senses_ft: {darkvision: 30}
  attacks:
    - name: Bite
      bonus: 3
      reach_ft: 5
      requires: {me: {has_taken_in: false}}
      needs: its user to have nobody swallowed
      hit:
        - {damage: 1d6 + 2, type: piercing}
        - {grapple: 11, when: {target: {size_at_most: medium}}}
  actions:
    - name: Swallow
      summary: >-
        Swallow a Small or smaller creature that it grapples, which is Blinded and Restrained
        behind Total Cover. As the frog's next turn ends, that takes 2d4 Acid damage and is spat
        out Prone.
      requires: {me: {has_taken_in: false}}
      needs: a Small or smaller creature that it grapples, and an empty stomach
      range_ft: 5
      targets: {when: {target: {grappled_by: me, size_at_most: small}}}
      steps:
        - {release: target}
        - lodge: Swallowed
          sealed: true
          condition: [blinded, restrained]
          until: source_turn_end
          triggers:
            - {on: sees_turn_end, when: {last_turn: true}, steps: [{damage: 2d4, type: acid}]}
            - {on: effect_ends, steps: [{apply: Prone}]}
  traits:
    - Amphibious
    - name: Standing Leap
      summary: Jumps 20 ft along or 10 ft up with no run.
