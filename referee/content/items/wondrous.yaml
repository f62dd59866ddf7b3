# Rings, and other magic that is worn or carried.

Ring of Protection:
  <<: &rare {rarity: rare, cost_cp: 400000, works: equipped, attunement: true}
  summary: +1 to its wearer's AC and saves.
  modifiers: [{on: [ac, save], add: 1}]

Cloak of Protection:
  <<: &uncommon {rarity: uncommon, cost_cp: 40000, works: equipped, attunement: true}
  summary: +1 to its wearer's AC and saves.
  worn_on: back
  modifiers: [{on: [ac, save], add: 1}]

Belt of Hill Giant Strength:
  <<: *rare
  summary: Its wearer's Strength is at least 21.
  modifiers: [{on: score, of: str, at_least: 21}]

Boots of Elvenkind:
  <<: &unbound {<<: *uncommon, attunement: false}
  summary: Their wearer treads without a sound, and has Advantage on Stealth.
  worn_on: feet
  modifiers: [{on: check, of: stealth, advantage: true}]

Bracers of Archery:
  <<: *uncommon
  summary: Proficiency with the Longbow and Shortbow, and +2 to damage with them.
  worn_on: arms
  modifiers:
    - {on: proficiency, of: [longbow, shortbow]}
    - {on: damage, add: 2, when: {weapon: [Longbow, Shortbow]}}

Bracers of Defense:
  <<: *rare
  summary: +2 to the AC of a wearer with neither armour nor a shield.
  worn_on: arms
  modifiers: [{on: ac, add: 2, when: {me: {armor: none, shield: false}}}]

Brooch of Shielding:
  <<: *uncommon
  summary: Its wearer resists Force damage, and takes none from Magic Missile.
  modifiers: [{on: resistance, of: force}, {on: immunity, when: {cause: Magic Missile}}]

Circlet of Blasting:
  <<: *unbound
  summary: Its wearer can cast Scorching Ray, at +5 to hit, once between dawns.
  worn_on: head
  charges: 1
  regains_at_dawn: 1
  spells: [{spell: Scorching Ray, attack: 5, uses: charges, components: none}]

Cloak of Displacement:
  <<: *rare
  summary: >-
    Attacks on its wearer have Disadvantage, except while its Speed is 0, and from when it takes
    damage until its next turn starts.
  worn_on: back
  modifiers:
    - on: attacked
      disadvantage: true
      when: {me: {can_move: true}, not: {me: {has: Displacement Lapsed}}}
  triggers: [{on: damaged, steps: [{effect: Displacement Lapsed, until: holder_turn_start}]}]

Cloak of Elvenkind:
  <<: *uncommon
  summary: Its wearer has Advantage on Stealth, and Perception checks to notice it have Disadvantage.
  worn_on: back
  modifiers:
    - {on: check, of: stealth, advantage: true}
    - {on: checked_against, of: perception, disadvantage: true}

Cloak of the Manta Ray:
  <<: *uncommon
  summary: Its wearer breathes underwater, and has a Swim Speed of 60 ft.
  worn_on: back
  modifiers: [{on: base_speed, of: swim, at_least: 60}]

Eyes of the Eagle:
  <<: *unbound
  summary: >-
    Their wearer has Advantage on Perception by sight, and in clear air makes out things 2 ft across
    at any distance.
  modifiers: [{on: check, of: perception, advantage: true, when: {roll: sight}}]

Gauntlets of Ogre Power:
  <<: *uncommon
  summary: Their wearer's Strength is at least 19.
  worn_on: hands
  modifiers: [{on: score, of: str, at_least: 19}]

Gloves of Swimming and Climbing:
  <<: *uncommon
  summary: Their wearer climbs and swims at its Speed, and adds 5 to Athletics checks to do either.
  worn_on: hands
  modifiers:
    - {on: base_speed, of: [climb, swim], at_least: own_speed}
    - {on: check, of: [climbing, swimming], add: 5, when: {roll: athletics}}

Gloves of Thievery:
  <<: *unbound
  summary: Nobody notices them, and their wearer adds 5 to Sleight of Hand checks.
  worn_on: hands
  modifiers: [{on: check, of: sleight of hand, add: 5}]

Goggles of Night:
  <<: *unbound
  summary: Their wearer has 60 ft of Darkvision, or 60 ft more.
  modifiers: [{on: sense, of: darkvision, add: 60}]

Headband of Intellect:
  <<: *uncommon
  summary: Its wearer's Intelligence is at least 19.
  worn_on: head
  modifiers: [{on: score, of: int, at_least: 19}]

Mantle of Spell Resistance:
  <<: *rare
  summary: Its wearer has Advantage on saves against spells.
  worn_on: back
  modifiers: [{on: save, advantage: true, when: {spell: any}}]

Necklace of Adaptation:
  <<: *uncommon
  summary: Its wearer breathes anywhere, with Advantage on saves to avoid or end being Poisoned.
  modifiers: [{on: save, of: poisoned, advantage: true}]

Pearl of Power:
  <<: *uncommon
  summary: Once between dawns, a Magic action regains a spent spell slot of level 3 or lower.
  works: carried
  attuned_by: spellcaster
  charges: 1
  regains_at_dawn: 1
  actions:
    - &pearl
      name: Pearl of Power (level 1)
      kind: magic
      uses: charges
      requires: {me: {short_of: slot 1}}
      needs: a spent slot of that level
      steps: [{regain: slot 1}]
    - <<: *pearl
      name: Pearl of Power (level 2)
      requires: {me: {short_of: slot 2}}
      steps: [{regain: slot 2}]
    - <<: *pearl
      name: Pearl of Power (level 3)
      requires: {me: {short_of: slot 3}}
      steps: [{regain: slot 3}]

Periapt of Health:
  <<: *uncommon
  summary: >-
    Its wearer has Advantage on saves to avoid or end being Poisoned, and once between dawns can
    regain 2d4 + 2 Hit Points as a Magic action.
  charges: 1
  regains_at_dawn: 1
  modifiers: [{on: save, of: poisoned, advantage: true}]
  actions:
    - name: Periapt of Health
      kind: magic
      uses: charges
      offer: {me: {hurt: true}}
      steps: [{heal: 2d4 + 2}]

Periapt of Proof against Poison:
  <<: *rare
  summary: Its wearer takes no Poison damage, and cannot be Poisoned.
  modifiers: [{on: immunity, of: [poison, poisoned]}]

Ring of Evasion:
  <<: *rare
  summary: >-
    For a Reaction and 1 of its 3 charges, a failed Dexterity save succeeds. It regains 1d3 at dawn.
  charges: 3
  regains_at_dawn: 1d3
  actions:
    - name: Ring of Evasion
      cost: reaction
      uses: charges
      trigger: {on: test_failing, when: {roll: save, any: {roll: dex}}}
      steps: [{succeed_instead: true}]

Ring of Feather Falling:
  <<: *rare
  summary: Its wearer falls 60 ft a round, and takes no damage from it.
  modifiers: [{on: immunity, when: {cause: Falling}}]

Ring of Swimming:
  <<: *unbound
  summary: Its wearer has a Swim Speed of 40 ft.
  modifiers: [{on: base_speed, of: swim, at_least: 40}]

Ring of Warmth:
  <<: *uncommon
  summary: Its wearer takes 2d8 less Cold damage, and bitter weather harms neither it nor its gear.
  modifiers: [{on: damage_taken, of: cold, add: 0 - 2d8}]

Slippers of Spider Climbing:
  <<: *uncommon
  summary: Their wearer walks on walls and ceilings at its Speed, hands free, unless they are slick.
  worn_on: feet
  modifiers: [{on: base_speed, of: climb, at_least: own_speed}]

Stone of Good Luck:
  <<: *uncommon
  summary: +1 to its bearer's checks and saves.
  works: carried
  modifiers: [{on: [check, save], add: 1}]
