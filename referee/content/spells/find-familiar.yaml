Find Familiar:
  summary: >-
    A Celestial, Fey or Fiend spirit serves you in the shape of a Beast of CR 0. It has its own
    Initiative and cannot attack. Within 100 ft you speak mind to mind, a Bonus Action lets you
    share its senses for a round, and its Reaction can deliver your touch spell. It vanishes at 0
    Hit Points. A Magic action sends it away, or calls it back within 30 ft. You have one at a time.
  level: 1
  school: conjuration
  classes: [Wizard]
  components: VSM
  material: {item: Incense, cost_gp: 10, consumed: true}
  ritual: true
  takes: 1 hour
  range_ft: 10
  point: free
  choices: [
    Bat, Cat, Frog, Hawk, Lizard, Octopus, Owl, Rat, Raven, Spider, Weasel, Baboon, Badger, Crab,
    Deer, Eagle, Giant Fire Beetle, Goat, Hyena, Jackal, Piranha, Scorpion, Seahorse, Vulture,
  ]
  unsupported:
    - delivering a touch spell
    - seeing through the familiar's eyes
    - a creature type other than Beast
  steps:
    - &familiar
      summon: choice
      called: Familiar
      initiative: own
      most: 1
      bond: {modifiers: [{on: forbid, of: attack}]}
    - effect: Find Familiar
      # Its count is the Hit Points of a familiar that has been sent away.
      only_while: {any: [&here {me: {has_summoned: Find Familiar}}, &away {at_least: [count, 1]}]}
      actions:
        - name: Dismiss Familiar
          label: Dismiss the familiar
          kind: magic
          requires: *here
          needs: a familiar that is here
          steps: [{for_summoned: Find Familiar, each: [{recount: target.hp}, {vanish: true}]}]
        - name: Find Familiar
          label: Call the familiar back
          kind: magic
          requires: *away
          needs: a familiar that was sent away
          range_ft: 30
          point: free
          steps: [{<<: *familiar, hp_left: count}, {recount: 0}]
