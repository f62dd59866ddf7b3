Warding Bond:
  summary: >-
    Another willing creature has +1 to AC and saves and Resistance to all damage, and you take
    whatever damage it takes. The bond breaks when your Hit Points reach 0, when you are over 60 ft
    apart, or when it is cast anew on either of you. Each of you wears one of the rings.
  level: 2
  school: abjuration
  classes: [Cleric, Paladin]
  components: VSM
  material: {item: Platinum Rings, cost_gp: 100}
  range_ft: 5
  targets: {willing: true, others: true}
  offer: {not: {target: {has: Warding Bond}}}
  duration: 1 hour
  steps:
    - end: Warding Bond
    - end_made: Warding Bond
    - effect: Warding Bond
      only_while: {source: {within_ft: 60}, not: {source: {hp_at_most: 0}}}
      modifiers: [{on: [ac, save], add: 1}, {on: resistance}]
      triggers: [{on: [damaged, death], steps: [{share_damage: true, to: source}]}]
