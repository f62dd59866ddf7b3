Create or Destroy Water:
  summary: >-
    Makes or removes 10 gallons of water in an open container; or, in a 30 ft Cube, rains out open
    flames or clears fog. Each higher slot level adds 10 gallons or 5 ft.
  level: 1
  school: transmutation
  classes: [Cleric, Druid]
  components: VSM
  resolution: adjudicated
  range_ft: 30
  point: any
  unsupported: [clearing a zone of fog from the map]
