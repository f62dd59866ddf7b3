Elementalism:
  summary: >-
    One harmless trick in a 5 ft Cube. A breeze shuts doors that nobody holds; dust settles or
    spells a word; embers and scented smoke light candles, torches or lamps; mist dampens things,
    or a cup of water lasts a minute. Or a 1 ft Cube of earth, fire, smoke or water holds a rough
    shape for an hour.
  level: 0
  school: transmutation
  classes: [Druid, Sorcerer, Wizard]
  resolution: adjudicated
  range_ft: 30
  point: any
