# Rests

Short Rest:
  summary: >-
    An hour of quiet, after which Hit Dice can be spent and some features return. Initiative,
    damage or casting a spell with a level ends it, and it then gives nothing.
  lasts: 1 hour
  only_while: {me: {status: up}}
  triggers:
    - &disturbed {on: [initiative, damaged], steps: [{end: this}]}
    - &strained {on: casting, when: {spell: levelled}, steps: [{end: this}]}
    - {on: effect_ends, when: {ran_out: true, me: {status: up}}, steps: [{finish_rest: short}]}

Long Rest:
  summary: >-
    Eight hours that restore every Hit Point, Hit Die and use, and remove a level of Exhaustion. The
    next can start 16 hours later. If it is interrupted after an hour or more it counts as a Short
    Rest, and it can be resumed for one more hour than was left.
  only_while: {me: {status: up}}
  triggers:
    - *disturbed
    - *strained
    - {on: effect_ends, when: {ran_out: true, me: {status: up}}, steps: [{finish_rest: long}]}
    - on: effect_ends
      when: {ran_out: false, me: {status: up}}
      steps: [{finish_rest: broken off}]

Asleep:
  summary: Unconscious for the first six hours of a Long Rest, unless something wakes it.
  conditions: unconscious
  tags: sleep
  triggers: [{on: effect_ends, when: {ran_out: true}, steps: [{end: Prone}]}]

Recovering:
  summary: A Stable creature that nobody heals regains 1 Hit Point after 1d4 hours.
  quiet: true
  only_while: {me: {status: stable}}
  triggers: [{on: effect_ends, when: {ran_out: true, me: {status: stable}}, steps: [{heal: 1}]}]

# Travel

Fast Pace:
  summary: 4 miles an hour or 30 a day, with Disadvantage on Perception, Survival and Stealth.
  tags: pace
  modifiers: [{on: check, of: [perception, survival, stealth], disadvantage: true}]
  triggers: &halted [{on: initiative, steps: [{end: this}]}]

Normal Pace:
  summary: 3 miles an hour or 24 a day, with Disadvantage on Stealth.
  tags: pace
  modifiers: [{on: check, of: stealth, disadvantage: true}]
  triggers: *halted

Slow Pace:
  summary: 2 miles an hour or 18 a day, with Advantage on Perception and Survival.
  tags: pace
  modifiers: [{on: check, of: [perception, survival], advantage: true}]
  triggers: *halted

# Want of air, water and food. Each effect counts the levels of Exhaustion that it has caused.

Holding Breath:
  summary: Lasts 1 + Constitution modifier minutes, and at least 30 seconds. Then it suffocates.
  triggers: [{on: effect_ends, when: {ran_out: true}, steps: [{apply: Suffocating}]}]

Suffocating:
  summary: A level of Exhaustion as each of its turns ends. They all go once it breathes again.
  tags: single
  triggers:
    - {on: turn_end, steps: [{recount: count + 1}, {exhaustion: 1}]}
    - {on: effect_ends, steps: [{exhaustion: -count}]}

Dehydration:
  summary: >-
    A day on less than half of its water (a gallon, if Small or Medium) brings a level of
    Exhaustion, which nothing removes until it has drunk a whole day's.
  modifiers: [{on: exhaustion_kept, add: count}]

Malnutrition:
  summary: >-
    A day on less than half of its food (a pound, if Small or Medium) brings a level of Exhaustion
    on a failed DC 10 Constitution save. With no food at all, the fifth day and each later one
    bring a level. Nothing removes these until it has eaten a whole day's.
  modifiers: [{on: exhaustion_kept, add: count}]

# Contagions

Incubation:
  summary: The symptoms of a contagion appear when this runs out.
  triggers: [{on: effect_ends, when: {ran_out: true}, steps: [{show_symptoms: this}]}]

Warded from Contagion:
  summary: It has shaken off one carrier's contagion, and cannot catch it from that one for a day.
  lasts: 24 hours
  stacks: true

Recuperated:
  summary: After three quiet days, Advantage on saves to fight a contagion off.
  lasts: 24 hours
  modifiers: [{on: save, of: contagion, advantage: true}]
