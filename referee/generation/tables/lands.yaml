# By terrain.
arctic:
  name: {one_of: [the $land Ice, the $land Tundra]}
  lore:
    one_of:
      - The sun is gone for six weeks each winter, and $settlement lives on seal oil and furs.
      - In $settlement no door is ever locked, since a night outside is death.
  weather: [Fine snow blows along the ground., The cold makes every breath smoke.,
            Green lights ripple in the northern sky.]
coastal:
  name: {one_of: [the $land Coast, the $land Strand]}
  lore:
    one_of:
      - $settlement lives on herring, and on whatever the winter wrecks bring in.
      - The people of $settlement ring a bell at each high tide, for the drowned.
  weather: [Gulls cry in a salt wind., Sea fog beads on every cloak., Surf booms somewhere below.]
desert:
  name: {one_of: [the $land Sands, the $land Waste]}
  lore:
    one_of:
      - $settlement has the only sweet well for three days in any direction.
      - Salt caravans gather at $settlement, and travel by night.
  weather: [The air shakes with heat., Blown sand hisses over the stones.,
            Vultures turn in a white sky.]
forest:
  name: {one_of: [the $land Forest, the $land Woods]}
  lore:
    one_of:
      - The woodcutters of $settlement plant two trees for each one that they fell.
      - The paths around $settlement are marked with red cord, and nobody leaves them.
  weather: [Rain drips from the oaks., A woodpecker knocks and falls silent.,
            Wet leaves lie thick on the path.]
grassland:
  name: {one_of: [the $land Plains, the $land Steppe]}
  lore:
    one_of:
      - The horse fair at $settlement draws traders from every other region.
      - $settlement grows more barley than it can eat, and brews the rest.
  weather: [Wind runs through the long grass., Thunder mutters far off.,
            Larks sing high overhead.]
hill:
  name: {one_of: [the $land Hills, the $land Downs]}
  lore:
    one_of:
      - $settlement has nine sheep to each person, and counts its wealth in wool.
      - Each hilltop around $settlement has a beacon, kept dry against raids.
  weather: [Cloud shadows slide over the slopes., A thin drizzle soaks the heather.,
            Sheep bells clank in the distance.]
mountain:
  name: {one_of: [the $land Peaks, the $land Heights]}
  lore:
    one_of:
      - $settlement keeps the only pass, and takes a toll on every mule.
      - The silver ran out at $settlement a lifetime ago, but the miners stayed.
  weather: [The wind is thin and bitter., Loose stones rattle down the slope.,
            Cloud fills the valley below.]
swamp:
  name: {one_of: [the $land Fens, the $land Marshes]}
  lore:
    one_of:
      - $settlement stands on stilts, and pays its taxes in eels.
      - The peat cutters of $settlement never follow a light after dark.
  weather: [Midges whine over black pools., Frogs croak in the reeds.,
            A low mist smells of rot.]
underdark:
  name: {one_of: [the $land Deeps, the $land Caverns]}
  lore:
    one_of:
      - $settlement lies a mile underground, and tells the time by a water clock.
      - In $settlement, lamp oil is dearer than wine and mushrooms are bread.
  weather: [Glowing fungus coats the cavern roof., Water drips from far overhead.,
            A warm draught blows up from the depths.]
urban:
  name: {one_of: [the $land Boroughs, the Free City of $land]}
  lore:
    one_of:
      - $settlement is the oldest quarter, built on the ruins of three older ones.
      - Twelve guilds rule $settlement, and agree on nothing.
  weather: [Chimney smoke hangs over the roofs., Bells strike the hour a few streets away.,
            Rain runs in the gutters.]
