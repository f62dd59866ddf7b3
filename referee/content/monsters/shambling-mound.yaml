Shambling Mound:
  summary: A heap of swamp growth that feeds on lightning and engulfs its prey.
  size: large
  type: plant
  cr: 5
  xp: 1800
  ac: 15
  hp: 110
  hit_dice: 13d10 + 39
  speed_ft: {walk: 30, swim: 20}
  scores: {str: 18, dex: 8, con: 16, int: 5, wis: 10, cha: 5}
  skills: {stealth: 3}
  senses_ft: {blindsight: 60}
  resistances: [cold, fire]
  immunities: [lightning, deafened, exhaustion]
  multiattack: [[Charged Tendril, Charged Tendril, [Charged Tendril, Engulf]]]
  attacks:
    - name: Charged Tendril
      bonus: 7
      reach_ft: 10
      hit:
        - {damage: 1d6 + 4, type: bludgeoning}
        - {damage: 2d4, type: lightning}
        - {push_ft: -5, when: {target: {size_at_most: medium}}}
  modifiers: [{on: drags_freely, when: {me: {has_taken_in: true}}}]
  actions:
    - name: Engulf
      summary: >-
        One Medium or smaller creature within 5 ft saves or is pulled inside, Grappled (escape DC
        14), Blinded and Restrained, and takes 3d6 Lightning damage as each of its turns starts.
        It holds one at a time.
      range_ft: 5
      needs: a Medium or smaller creature, and nobody engulfed already
      targets: {others: true, when: {target: {size_at_most: medium}}}
      requires: {me: {has_taken_in: false}}
      steps:
        - save: str
          dc: 15
          on_fail:
            - grapple: 14
              condition: [blinded, restrained]
              triggers: [{on: turn_start, steps: [{damage: 3d6, type: lightning}]}]
            - lodge: Engulfed
              only_while: {me: {grappled_by: source}}
              when: {target: {grappled_by: me}}
  traits: [Lightning Absorption]
