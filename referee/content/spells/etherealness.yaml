Etherealness:
  summary: >-
    You go into the Border Ethereal, from where you see 60 ft into the world but cannot touch it or
    be touched, until the spell ends or you cast it again. Each higher slot level takes up to three
    willing creatures within 10 ft, you among them.
  level: 7
  school: conjuration
  classes: [Bard, Cleric, Sorcerer, Warlock, Wizard]
  duration: 8 hours
  steps: [{cross_planes: true}]
  unsupported: ["Etherealness: companions, and the damage for returning to an occupied space"]
