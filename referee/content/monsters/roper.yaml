Roper:
  summary: A false stalagmite that snares prey from afar and reels it to its jaws.
  size: large
  type: aberration
  cr: 5
  xp: 1800
  ac: 20
  hp: 93
  hit_dice: 11d10 + 33
  initiative: 5
  speed_ft: {walk: 10, climb: 20}
  scores: {str: 18, dex: 8, con: 17, int: 7, wis: 16, cha: 6}
  skills: {perception: 6, stealth: 5}
  senses_ft: {darkvision: 60}
  multiattack: [[Tentacle, Tentacle, Reel, Bite, Bite]]
  attacks:
    - name: Bite
      bonus: 7
      reach_ft: 5
      hit: [{damage: 3d8 + 4, type: piercing}]
    - name: Tentacle
      bonus: 7
      reach_ft: 60
      hit:
        - when: {not: {target: {grappled_by: me}}}
          do:
            - grapple: 14
              reach_ft: 60
              holds: 6
              triggers: [{on: effect_starts, steps: [{breakable: Tentacle}]}]
            - effect: Tentacle Venom
              condition: poisoned
              only_while: {me: {grappled_by: source}}
              when: {target: {grappled_by: me}}
  actions:
    - name: Reel
      summary: Pull everyone that it grapples 30 ft closer.
      area: {shape: emanation, size_ft: 60}
      targets: {when: {target: {grappled_by: me}}}
      steps: [{push_ft: -30}]
  traits: [Spider Climb]
