Chuul:
  summary: A lobster-like horror that holds prey in its pincers and paralyses it.
  size: large
  type: aberration
  cr: 4
  xp: 1100
  ac: 16
  hp: 76
  hit_dice: 9d10 + 27
  speed_ft: {walk: 30, swim: 30}
  scores: {str: 19, dex: 10, con: 16, int: 5, wis: 11, cha: 5}
  skills: {perception: 4}
  senses_ft: {darkvision: 60}
  immunities: [poison, poisoned]
  languages: [Deep Speech (understood only)]
  multiattack: [[Pincer, Pincer, Paralyzing Tentacles]]
  attacks:
    - name: Pincer
      bonus: 6
      reach_ft: 10
      hit:
        - {damage: 1d10 + 4, type: bludgeoning}
        - {grapple: 14, reach_ft: 10, holds: 2, when: {target: {size_at_most: large}}}
  actions:
    - name: Paralyzing Tentacles
      summary: >-
        One creature that it grapples saves or is Poisoned, and so Paralyzed, for up to a minute,
        with a save as each turn ends.
      range_ft: 10
      targets: {when: {target: {grappled_by: me}}}
      needs: a creature that it grapples
      steps:
        - save: con
          dc: 13
          on_fail:
            - condition: [poisoned, paralyzed]
              lasts: 1 minute
              repeat_save: turn_end
              when: {not: {target: {immune_to: poisoned}}}
  traits:
    - Amphibious
    - name: Sense Magic
      summary: Senses magic within 120 ft as Detect Magic would, by no magic of its own.
