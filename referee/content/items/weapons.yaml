# Simple melee weapons

Club:
  cost_cp: 10
  weight_lb: 2
  weapon:
    category: simple
    damage: 1d4
    type: bludgeoning
    properties: [light]
    mastery: slow

Dagger:
  cost_cp: 200
  weight_lb: 1
  weapon:
    category: simple
    damage: 1d4
    type: piercing
    properties: [finesse, light, thrown]
    range_ft: [20, 60]
    mastery: nick

Greatclub:
  cost_cp: 20
  weight_lb: 10
  weapon:
    category: simple
    damage: 1d8
    type: bludgeoning
    properties: [two-handed]
    mastery: push

Handaxe:
  cost_cp: 500
  weight_lb: 2
  weapon:
    category: simple
    damage: 1d6
    type: slashing
    properties: [light, thrown]
    range_ft: [20, 60]
    mastery: vex

Javelin:
  cost_cp: 50
  weight_lb: 2
  weapon:
    category: simple
    damage: 1d6
    type: piercing
    properties: [thrown]
    range_ft: [30, 120]
    mastery: slow

Light Hammer:
  cost_cp: 200
  weight_lb: 2
  weapon:
    category: simple
    damage: 1d4
    type: bludgeoning
    properties: [light, thrown]
    range_ft: [20, 60]
    mastery: nick

Mace:
  cost_cp: 500
  weight_lb: 4
  weapon:
    category: simple
    damage: 1d6
    type: bludgeoning
    mastery: sap

Quarterstaff:
  cost_cp: 20
  weight_lb: 4
  weapon:
    category: simple
    damage: 1d6
    versatile: 1d8
    type: bludgeoning
    mastery: topple

Sickle:
  cost_cp: 100
  weight_lb: 2
  weapon:
    category: simple
    damage: 1d4
    type: slashing
    properties: [light]
    mastery: nick

Spear:
  cost_cp: 100
  weight_lb: 3
  weapon:
    category: simple
    damage: 1d6
    versatile: 1d8
    type: piercing
    properties: [thrown]
    range_ft: [20, 60]
    mastery: sap

# Simple ranged weapons

Dart:
  cost_cp: 5
  weight_lb: 0.25
  weapon:
    category: simple
    ranged: true
    damage: 1d4
    type: piercing
    properties: [finesse, thrown]
    range_ft: [20, 60]
    mastery: vex

Light Crossbow:
  cost_cp: 2500
  weight_lb: 5
  weapon:
    category: simple
    ranged: true
    damage: 1d8
    type: piercing
    properties: [loading, two-handed]
    range_ft: [80, 320]
    ammunition: Bolts
    mastery: slow

Shortbow:
  cost_cp: 2500
  weight_lb: 2
  weapon:
    category: simple
    ranged: true
    damage: 1d6
    type: piercing
    properties: [two-handed]
    range_ft: [80, 320]
    ammunition: Arrows
    mastery: vex

Sling:
  cost_cp: 10
  weight_lb: 0
  weapon:
    category: simple
    ranged: true
    damage: 1d4
    type: bludgeoning
    range_ft: [30, 120]
    ammunition: Sling Bullets
    mastery: slow

# Martial melee weapons

Battleaxe:
  cost_cp: 1000
  weight_lb: 4
  weapon:
    category: martial
    damage: 1d8
    versatile: 1d10
    type: slashing
    mastery: topple

Flail:
  cost_cp: 1000
  weight_lb: 2
  weapon:
    category: martial
    damage: 1d8
    type: bludgeoning
    mastery: sap

Glaive:
  cost_cp: 2000
  weight_lb: 6
  weapon:
    category: martial
    damage: 1d10
    type: slashing
    properties: [heavy, reach, two-handed]
    mastery: graze

Greataxe:
  cost_cp: 3000
  weight_lb: 7
  weapon:
    category: martial
    damage: 1d12
    type: slashing
    properties: [heavy, two-handed]
    mastery: cleave

Greatsword:
  cost_cp: 5000
  weight_lb: 6
  weapon:
    category: martial
    damage: 2d6
    type: slashing
    properties: [heavy, two-handed]
    mastery: graze

Halberd:
  cost_cp: 2000
  weight_lb: 6
  weapon:
    category: martial
    damage: 1d10
    type: slashing
    properties: [heavy, reach, two-handed]
    mastery: cleave

Lance:
  summary: It needs two hands unless its wielder is mounted, and nobody here is.
  cost_cp: 1000
  weight_lb: 6
  weapon:
    category: martial
    damage: 1d10
    type: piercing
    properties: [heavy, reach, two-handed]
    mastery: topple

Longsword:
  cost_cp: 1500
  weight_lb: 3
  weapon:
    category: martial
    damage: 1d8
    versatile: 1d10
    type: slashing
    mastery: sap

Maul:
  cost_cp: 1000
  weight_lb: 10
  weapon:
    category: martial
    damage: 2d6
    type: bludgeoning
    properties: [heavy, two-handed]
    mastery: topple

Morningstar:
  cost_cp: 1500
  weight_lb: 4
  weapon:
    category: martial
    damage: 1d8
    type: piercing
    mastery: sap

Pike:
  cost_cp: 500
  weight_lb: 18
  weapon:
    category: martial
    damage: 1d10
    type: piercing
    properties: [heavy, reach, two-handed]
    mastery: push

Rapier:
  cost_cp: 2500
  weight_lb: 2
  weapon:
    category: martial
    damage: 1d8
    type: piercing
    properties: [finesse]
    mastery: vex

Scimitar:
  cost_cp: 2500
  weight_lb: 3
  weapon:
    category: martial
    damage: 1d6
    type: slashing
    properties: [finesse, light]
    mastery: nick

Shortsword:
  cost_cp: 1000
  weight_lb: 2
  weapon:
    category: martial
    damage: 1d6
    type: piercing
    properties: [finesse, light]
    mastery: vex

Trident:
  cost_cp: 500
  weight_lb: 4
  weapon:
    category: martial
    damage: 1d8
    versatile: 1d10
    type: piercing
    properties: [thrown]
    range_ft: [20, 60]
    mastery: topple

Warhammer:
  cost_cp: 1500
  weight_lb: 5
  weapon:
    category: martial
    damage: 1d8
    versatile: 1d10
    type: bludgeoning
    mastery: push

War Pick:
  cost_cp: 500
  weight_lb: 2
  weapon:
    category: martial
    damage: 1d8
    versatile: 1d10
    type: piercing
    mastery: sap

Whip:
  cost_cp: 200
  weight_lb: 3
  weapon:
    category: martial
    damage: 1d4
    type: slashing
    properties: [finesse, reach]
    mastery: slow

# Martial ranged weapons

Blowgun:
  cost_cp: 1000
  weight_lb: 1
  weapon:
    category: martial
    ranged: true
    damage: 1
    type: piercing
    properties: [loading]
    range_ft: [25, 100]
    ammunition: Needles
    mastery: vex

Hand Crossbow:
  cost_cp: 7500
  weight_lb: 3
  weapon:
    category: martial
    ranged: true
    damage: 1d6
    type: piercing
    properties: [light, loading]
    range_ft: [30, 120]
    ammunition: Bolts
    mastery: vex

Heavy Crossbow:
  cost_cp: 5000
  weight_lb: 18
  weapon:
    category: martial
    ranged: true
    damage: 1d10
    type: piercing
    properties: [heavy, loading, two-handed]
    range_ft: [100, 400]
    ammunition: Bolts
    mastery: push

Longbow:
  cost_cp: 5000
  weight_lb: 2
  weapon:
    category: martial
    ranged: true
    damage: 1d8
    type: piercing
    properties: [heavy, two-handed]
    range_ft: [150, 600]
    ammunition: Arrows
    mastery: slow

Musket:
  cost_cp: 50000
  weight_lb: 10
  weapon:
    category: martial
    ranged: true
    damage: 1d12
    type: piercing
    properties: [loading, two-handed]
    range_ft: [40, 120]
    ammunition: Firearm Bullets
    mastery: slow

Pistol:
  cost_cp: 25000
  weight_lb: 3
  weapon:
    category: martial
    ranged: true
    damage: 1d10
    type: piercing
    properties: [loading]
    range_ft: [30, 90]
    ammunition: Firearm Bullets
    mastery: vex

# Ammunition, by the piece. Five sling bullets cost 1 CP, which rounds to nothing for one.

Arrows: {cost_cp: 5, weight_lb: 0.05, tags: ammunition}
Bolts: {cost_cp: 5, weight_lb: 0.075, tags: ammunition}
Firearm Bullets: {cost_cp: 30, weight_lb: 0.2, tags: ammunition}
Sling Bullets: {cost_cp: 0, weight_lb: 0.075, tags: ammunition}
Needles: {cost_cp: 2, weight_lb: 0.02, tags: ammunition}
