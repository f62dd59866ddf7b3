Gelatinous Cube:
  summary: A clear block of acid jelly that slides over creatures and digests them.
  size: large
  type: ooze
  cr: 2
  xp: 450
  ac: 6
  hp: 63
  hit_dice: 6d10 + 30
  speed_ft: {walk: 15}
  scores: {str: 14, dex: 3, con: 20, int: 1, wis: 6, cha: 1}
  senses_ft: {blindsight: 60}
  immunities: [acid, blinded, charmed, deafened, exhaustion, frightened, prone]
  attacks:
    - name: Pseudopod
      bonus: 4
      reach_ft: 5
      hit: [{damage: 3d6 + 2, type: acid}]
  actions:
    - name: Engulf
      summary: >-
        Slide up to its Speed over Large or smaller creatures, provoking nothing. Each saves
        against 3d6 Acid damage and being engulfed; a success takes half and steps aside. The
        engulfed are Restrained, mute and suffocating, take 3d6 Acid damage as its turns start,
        and escape with a DC 12 Athletics check.
      range_ft: speed
      targets: {others: true, when: {room_inside_for: 4, not: {target: {lodged_in: me}}}}
      needs: a creature that it has room for
      steps:
        - overrun:
            - save: dex
              dc: 12
              half: true
              on_fail:
                - {damage: 3d6, type: acid}
                - lodge: Engulfed
                  when: {room_inside_for: 4}
                  sealed: true
                  condition: restrained
                  escape: athletics
                  modifiers: [{on: forbid, of: speech}]
                  triggers:
                    - {on: effect_starts, steps: [{apply: Suffocating}]}
                    - {on: effect_ends, steps: [{end: Suffocating}]}
                    - on: sees_turn_start
                      when: {other: {is: source}}
                      steps: [{damage: 3d6, type: acid}]
                    - on: pulled_at
                      steps:
                        - check: athletics
                          dc: 12
                          to: other
                          on_success: [{end: this}, {damage: 3d6, type: acid}]
          manner: stops
          feet: speed
          over_size: large
  traits:
    - name: Ooze Cube
      summary: >-
        Holds one Large creature or four smaller ones, behind Total Cover. Pull Free gets one out
        with a DC 12 Athletics check, at a cost of 3d6 Acid damage. Whoever walks into it saves
        against Engulf with Disadvantage.
      unsupported: ["Ooze Cube: walking into the cube"]
    - name: Transparent
      summary: Until it is seen to move or act, it takes a DC 15 Perception check to notice.
      unsupported: [Transparent]
