Barbed Devil:
  summary: A spiny devil that hugs foes onto its barbs or throws fire from afar.
  size: medium
  type: fiend
  tags: devil
  cr: 5
  xp: 1800
  ac: 15
  hp: 110
  hit_dice: 13d8 + 52
  speed_ft: {walk: 30, climb: 30}
  scores: {str: 16, dex: 17, con: 18, int: 12, wis: 14, cha: 14}
  saves: {str: 6, con: 7, wis: 5, cha: 5}
  skills: {deception: 5, insight: 5, perception: 8}
  senses_ft: {darkvision: 120}
  resistances: [cold]
  immunities: [fire, poison, poisoned]
  languages: [Infernal, telepathy 120 ft.]
  multiattack: [[Claws, Tail], [Hurl Flame, Hurl Flame]]
  attacks:
    - name: Claws
      bonus: 6
      reach_ft: 5
      hit: [{damage: 2d6 + 3, type: piercing}, {grapple: 13, when: {target: {size_at_most: large}}}]
    - name: Tail
      bonus: 6
      reach_ft: 10
      hit: [{damage: 2d10 + 3, type: slashing}]
    - name: Hurl Flame
      bonus: 5
      range_ft: 150
      hit: [{damage: 5d6, type: fire}]
  traits:
    - Devil's Sight
    - name: Barbed Hide
      summary: >-
        As its turn starts, anyone that it grapples or is grappled by takes 1d10 Piercing damage.
      triggers:
        - on: turn_start
          steps:
            - emanate:
                - damage: 1d10
                  type: piercing
                  when: {any: [{target: {grappled_by: me}}, {me: {grappled_by: target}}]}
              within_ft: 60
    - name: Diabolical Restoration
      summary: Slain outside the Nine Hells, it turns to smoke and is at once whole again there.
    - Magic Resistance
