Nightmare:
  summary: A fiendish flying steed with burning hooves.
  size: large
  type: fiend
  cr: 3
  xp: 700
  ac: 13
  hp: 68
  hit_dice: 8d10 + 24
  speed_ft: {walk: 60, fly: 90}
  hovers: true
  scores: {str: 18, dex: 15, con: 16, int: 10, wis: 13, cha: 15}
  immunities: [fire]
  languages: ["Abyssal, Common, and Infernal (understood only)"]
  attacks:
    - name: Hooves
      bonus: 6
      reach_ft: 5
      hit: [{damage: 2d8 + 4, type: bludgeoning}, {damage: 3d6, type: fire}]
  actions:
    - name: Ethereal Stride
      summary: >-
        Cross to the Ethereal Plane or back, with as many as three willing creatures beside it.
      range_ft: 5
      targets: {count: 4, willing: true}
      steps: [{cross_planes: true, when: {not: {target: {is: me}}}}, {cross_planes: true, to: me}]
  traits:
    - name: Confer Fire Resistance
      summary: Its rider can have Resistance to Fire damage.
      unsupported: ["Confer Fire Resistance: nobody can ride"]
    - name: Illumination
      summary: Gives Bright Light for 10 ft, and Dim Light for 10 ft more.
      zones:
        - {area: {shape: emanation, size_ft: 10}, light: bright}
        - {area: {shape: emanation, size_ft: 20}, light: dim}
