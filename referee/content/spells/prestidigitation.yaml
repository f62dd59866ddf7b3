Prestidigitation:
  summary: >-
    One small trick. It makes a harmless sight, sound or smell, lights or snuffs a small fire, or
    cleans or soils a cubic foot; for an hour it chills, warms or flavours a cubic foot, or leaves
    a mark; or it makes a worthless trinket or hand-sized image until your next turn ends. Three
    lasting tricks can run at once.
  level: 0
  school: transmutation
  classes: [Bard, Sorcerer, Warlock, Wizard]
  resolution: adjudicated
  range_ft: 10
  point: any
  duration: 1 hour
