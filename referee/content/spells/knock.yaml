Knock:
  summary: >-
    Opens one mundane lock on an object in sight, or frees it if stuck or barred, or suspends an
    Arcane Lock for 10 minutes. The knock is heard to 300 ft.
  level: 2
  school: transmutation
  classes: [Bard, Sorcerer, Wizard]
  components: V
  resolution: adjudicated
  range_ft: 60
  point: any
