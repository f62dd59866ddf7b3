Find Steed:
  summary: >-
    A loyal Large steed appears: an Otherworldly Steed of the type that you choose, with AC 10 and 5
    Hit Points, plus 1 and 10 for each level of the slot. It acts right after you and can be ridden.
    Within 5 ft it shares the healing that you get from a spell of level 1 or higher. It vanishes at
    0 Hit Points, when you die or when you summon another.
  level: 2
  school: conjuration
  classes: [Paladin]
  range_ft: 30
  point: free
  choices: [Celestial, Fey, Fiend]
  default_choice: Celestial
  menu_if: {not: {me: {has_summoned: Find Steed}}}
  unsupported: [riding the steed]
  steps:
    - &steed
      summon: Celestial Steed
      when: {choice: Celestial}
      called: Otherworldly Steed
      hp: 5 + 10 * slot_level
      most: 1
      bond: {only_while: {not: {source: {status: dead}}}}
    - {<<: *steed, summon: Fey Steed, when: {choice: Fey}}
    - {<<: *steed, summon: Fiendish Steed, when: {choice: Fiend}}
    - effect: Life Bond
      only_while: {me: {has_summoned: Find Steed}}
      triggers:
        - on: healed
          when: {spell: levelled}
          steps:
            - for_summoned: Find Steed
              each: [{share_healing: true, when: {target: {within_ft: 5}}}]
