Comprehend Languages:
  summary: >-
    You grasp the literal sense of any speech or signing, and of writing that you touch, at a page
    a minute. Codes and hidden meanings stay hidden.
  level: 1
  school: divination
  classes: [Bard, Sorcerer, Warlock, Wizard]
  components: VSM
  ritual: true
  resolution: adjudicated
  duration: 1 hour
