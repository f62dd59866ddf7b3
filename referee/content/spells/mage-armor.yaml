Mage Armor:
  summary: A willing creature's base AC is 13 plus its Dexterity modifier, until it puts on armour.
  level: 1
  school: abjuration
  classes: [Sorcerer, Wizard]
  components: VSM
  range_ft: 5
  targets: {willing: true, when: {target: {armored: false}}}
  needs: a creature that wears no armour
  offer: {not: {target: {has: Mage Armor}}}
  duration: 8 hours
  steps:
    - effect: Mage Armor
      only_while: {me: {armored: false}}
      modifiers: [{on: base_ac, at_least: 13 + dex}]
