Detect Thoughts:
  summary: >-
    On casting, and with later Magic actions, you either sense thinking creatures within 30 ft or
    read the surface thoughts of one that you see or have sensed. Only those with a language or
    telepathy count, and a foot of stone, earth or wood, an inch of metal or thin lead blocks the
    sensing. You can then probe, which the creature notices. If it fails a Wisdom save you learn
    its reasons, feelings and chief concern, and it can end the spell with an Arcana check as an
    action. If it succeeds the spell ends. The material is a copper coin.
  level: 2
  school: divination
  classes: [Bard, Sorcerer, Wizard]
  components: VSM
  resolution: adjudicated
  concentration: true
  duration: 1 minute
  steps:
    - effect: Detect Thoughts
      actions:
        - name: Probe Thoughts
          label: Probe the thoughts of {target}
          kind: magic
          range_ft: 30
          targets: {others: true}
          steps:
            - save: wis
              on_success: [{end: spell}]
              on_fail:
                - effect: Probed
                  actions:
                    - name: Shut Out the Probe
                      steps: [{check: arcana, on_success: [{end: spell}]}]
