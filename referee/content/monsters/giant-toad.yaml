Giant Toad:
  summary: A poisonous toad big enough to swallow a person.
  size: large
  type: beast
  cr: 1
  xp: 200
  ac: 11
  hp: 39
  hit_dice: 6d10 + 6
  speed_ft: {walk: 30, swim: 30}
  scores: {str: 15, dex: 13, con: 13, int: 2, wis: 10, cha: 3}
  senses_ft: {darkvision: 60}
  attacks:
    - name: Bite
      bonus: 4
      reach_ft: 5
      requires: {me: {has_taken_in: false}}
      needs: its user to have nobody swallowed
      hit:
        - {damage: 1d6 + 2, type: piercing}
        - {damage: 2d4, type: poison}
        - {grapple: 12, when: {target: {size_at_most: medium}}}
  actions:
    - name: Swallow
      summary: >-
        Swallow a Medium or smaller creature that it grapples, which is Blinded and Restrained
        behind Total Cover and takes 3d6 Acid damage as each of the toad's turns ends. It comes
        out Prone when the toad dies.
      requires: {me: {has_taken_in: false}}
      needs: a Medium or smaller creature that it grapples, and an empty stomach
      range_ft: 5
      targets: {when: {target: {grappled_by: me, size_at_most: medium}}}
      steps:
        - {release: target}
        - lodge: Swallowed
          sealed: true
          condition: [blinded, restrained]
          triggers:
            - {on: sees_turn_end, when: {other: {is: source}}, steps: [{damage: 3d6, type: acid}]}
            - {on: effect_ends, steps: [{apply: Prone}]}
  traits:
    - Amphibious
    - name: Standing Leap
      summary: Jumps 20 ft along or 10 ft up with no run.
