Sea Hag:
  summary: A water witch so hideous that her look can fell the frightened.
  size: medium
  type: fey
  tags: hag
  cr: 2
  xp: 450
  ac: 14
  hp: 52
  hit_dice: 7d8 + 21
  speed_ft: {walk: 30, swim: 40}
  scores: {str: 16, dex: 13, con: 16, int: 12, wis: 12, cha: 13}
  senses_ft: {darkvision: 60}
  languages: [Common, Giant, Primordial (Aquan)]
  spell_ability: con
  spell_dc: 13
  attacks:
    - name: Claw
      bonus: 5
      reach_ft: 5
      hit: [{damage: 2d6 + 3, type: slashing}]
  modifiers: [{on: duration, at_least: 86400, when: {cause: Disguise Self}}]
  actions:
    - name: Death Glare
      summary: >-
        One Frightened creature within 30 ft saves or, with 20 Hit Points or fewer, drops to 0.
        With more, it takes 3d8 Psychic damage.
      recharge: 5
      range_ft: 30
      targets: {sight: true, when: {target: {condition: frightened}}}
      needs: a Frightened creature
      steps:
        - save: wis
          dc: 11
          on_fail:
            - {lose_hp: 20, when: {target: {hp_at_most: 20}}}
            - {damage: 3d8, type: psychic, when: {not: {target: {hp_at_most: 20}}}}
  spells: [{spell: Disguise Self}]
  traits:
    - Amphibious
    - name: Coven Magic
      summary: With two other hags within 30 ft, it can cast each of these spells once a day.
      spells:
        - &coven
          spell: Augury
          ability: int
          dc: 11
          per_day: 1
          components: no_material
          requires: {allies_at_least: [2, {target: {tag: hag, within_ft: 30}}]}
        - {<<: *coven, spell: Find Familiar}
        - {<<: *coven, spell: Identify}
        - {<<: *coven, spell: Locate Object}
        - {<<: *coven, spell: Scrying}
        - {<<: *coven, spell: Unseen Servant}
    - name: Vile Appearance
      summary: >-
        A Beast or Humanoid that starts a turn within 30 ft and sees it undisguised makes a DC 11
        Wisdom save or is Frightened until its next turn. One that succeeds is safe from this
        hag's looks for a day.
      zones:
        - area: {shape: emanation, size_ft: 30}
          when: {not: {me: {has: Disguise Self}}}
          triggers:
            - on: turn_start
              when: {me: {type: [beast, humanoid], inured: false}, source: {seen: true}}
              steps:
                - save: wis
                  dc: 11
                  on_fail: [{condition: frightened, until: holder_turn_start}]
                  on_success: [{inure: 24 hours}]
