Disguise Self:
  summary: >-
    An illusion changes how you and your gear look, by up to 1 ft of height and any build, with
    the same arrangement of limbs. Touch passes through what is not there. The Study action and an
    Investigation check against your spell save DC see through it.
  level: 1
  school: illusion
  classes: [Bard, Sorcerer, Wizard]
  resolution: adjudicated
  duration: 1 hour
