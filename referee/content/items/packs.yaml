# Bundles of gear.

Burglar's Pack:
  summary: Gear for breaking in by night.
  cost_cp: 1600
  weight_lb: 42

Diplomat's Pack:
  summary: Gear for an envoy, in a chest.
  cost_cp: 3900
  weight_lb: 39

Dungeoneer's Pack:
  summary: Gear for ten days underground.
  cost_cp: 1200
  weight_lb: 55

Entertainer's Pack:
  summary: Gear for a performer on the road.
  cost_cp: 4000
  weight_lb: 58.5

Explorer's Pack:
  summary: Gear for ten days in the wild.
  cost_cp: 1000
  weight_lb: 55

Priest's Pack:
  summary: Gear for a week of pilgrimage.
  cost_cp: 3300
  weight_lb: 29

Scholar's Pack:
  summary: Gear for reading and writing.
  cost_cp: 4000
  weight_lb: 22
