# Seeing and not seeing are worked out by the senses, which give the attack rolls their edge.
Blinded:
  summary: >-
    Cannot see. Attacks on it have Advantage, its own have Disadvantage, and checks that need sight
    fail.
  modifiers:
    - {on: check, of: sight, result: failure}

Charmed:
  summary: >-
    Cannot attack the charmer or aim harm at it. The charmer has Advantage on social checks with it.
  modifiers:
    - {on: cannot_harm, when: {other: {is: source}}}
    - {on: checked_against, of: social, advantage: true, when: {other: {is: source}}}

Deafened:
  summary: Cannot hear. Checks that need hearing fail.
  modifiers:
    - {on: check, of: hearing, result: failure}

Exhaustion:
  summary: >-
    Each level takes 2 from every D20 Test and 5 ft from Speed. Level 6 kills. A Long Rest removes
    one.

Frightened:
  summary: >-
    Disadvantage on checks and attacks while the source is in sight, and it cannot go closer to it.
  modifiers:
    - {on: [attack, check], disadvantage: true, when: {source: {in_line_of_sight: true}}}
    - {on: cannot_approach}

Grappled:
  summary: >-
    Speed 0, and Disadvantage on attacks against anyone but the grappler, who can drag it at double
    cost.
  modifiers:
    - {on: speed, at_most: 0}
    - {on: attack, disadvantage: true, when: {not: {other: {is: source}}}}
    - {on: dragged}

Incapacitated:
  summary: No action, Bonus Action, Reaction, speech or Concentration. Disadvantage on Initiative.
  modifiers:
    - {on: forbid, of: [action, bonus, reaction, speech, concentration]}
    - {on: check, of: initiative, disadvantage: true}

Invisible:
  summary: >-
    Against those who cannot see it, its attacks have Advantage and theirs Disadvantage. Advantage
    on Initiative.
  modifiers:
    - {on: check, of: initiative, advantage: true}

Paralyzed:
  summary: >-
    Incapacitated with Speed 0, and fails Strength and Dexterity saves. Attacks on it have
    Advantage, and hits from within 5 ft are critical.
  conditions: incapacitated
  modifiers:
    - &still {on: speed, at_most: 0}
    - &limp {on: save, of: [str, dex], result: failure}
    - &exposed {on: attacked, advantage: true}
    - &helpless {on: critical, result: success, when: {other: {within_ft: 5}}}

Petrified:
  summary: >-
    Turned to stone. Incapacitated with Speed 0, and fails Strength and Dexterity saves. Attacks on
    it have Advantage. It resists all damage and cannot be Poisoned.
  conditions: incapacitated
  modifiers:
    - *still
    - *limp
    - *exposed
    - {on: resistance}
    - {on: immunity, of: poisoned}
    - {on: out_of_the_fight}

Poisoned:
  summary: Disadvantage on attack rolls and ability checks.
  modifiers:
    - {on: [attack, check], disadvantage: true}

Prone:
  summary: >-
    Crawls, or stands for half its Speed. Its attacks have Disadvantage. Attacks on it have
    Advantage from within 5 ft and Disadvantage from farther.
  modifiers:
    - {on: attack, disadvantage: true}
    - {on: attacked, advantage: true, when: {other: {within_ft: 5}}}
    - {on: attacked, disadvantage: true, when: {not: {other: {within_ft: 5}}}}
  actions:
    - {name: Stand Up, cost: free, steps: [{stand_up: true}]}

Restrained:
  summary: Speed 0. Attacks on it have Advantage; its attacks and Dexterity saves have Disadvantage.
  modifiers:
    - *still
    - *exposed
    - {on: attack, disadvantage: true}
    - {on: save, of: dex, disadvantage: true}

Stunned:
  summary: Incapacitated, and fails Strength and Dexterity saves. Attacks on it have Advantage.
  conditions: incapacitated
  modifiers: [*limp, *exposed]

Unconscious:
  summary: >-
    As Paralyzed, and unaware. It drops what it holds and falls Prone, and is still Prone on waking.
  conditions: incapacitated
  modifiers: [*still, *limp, *exposed, *helpless]
