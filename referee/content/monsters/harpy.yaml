Harpy:
  summary: A winged predator whose song draws listeners helplessly to it.
  size: medium
  type: monstrosity
  cr: 1
  xp: 200
  ac: 11
  hp: 38
  hit_dice: 7d8 + 7
  speed_ft: {walk: 20, fly: 40}
  scores: {str: 12, dex: 13, con: 12, int: 7, wis: 10, cha: 13}
  languages: [Common]
  attacks:
    - name: Claw
      bonus: 3
      reach_ft: 5
      hit: [{damage: 2d4 + 1, type: slashing}]
  actions:
    - name: Luring Song
      summary: >-
        While it concentrates, Humanoids and Giants within 300 ft who fail the save are Charmed
        and Incapacitated, and walk to it. Each saves again as its turns end and when another
        damages it. One that succeeds is safe from this harpy for a day.
      area: {shape: emanation, size_ft: 300}
      magical: true
      concentration: true
      targets:
        when: {target: {type: [humanoid, giant], inured: false}, not: {target: {has: Luring Song}}}
      steps:
        - save: wis
          dc: 11
          on_fail:
            - condition: [charmed, incapacitated]
              when: {not: {target: {immune_to: charmed}}}
              triggers:
                - {on: about_to_act, steps: [{approach: source}, {mark: turn over}]}
                - {on: turn_end, steps: [{save_again: [{inure: 24 hours}, {end: this}]}]}
                - on: damaged
                  when: {not: {other: {is: source}}}
                  steps: [{save_again: [{inure: 24 hours}, {end: this}]}]
          on_success: [{inure: 24 hours}]
          when: {target: {inured: false}}
  unsupported: ["Luring Song: the save before walking into harmful ground"]
