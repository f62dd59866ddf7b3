Mage Hand:
  summary: >-
    A ghostly hand works objects, opens what is not locked, stows, fetches and pours, on casting
    and with later Magic actions that also move it 30 ft. It lifts 10 lb and cannot attack or use
    magic items. It vanishes beyond 30 ft, or if you cast this again.
  level: 0
  school: conjuration
  classes: [Bard, Sorcerer, Warlock, Wizard]
  resolution: adjudicated
  range_ft: 30
  point: any
  duration: 1 minute
