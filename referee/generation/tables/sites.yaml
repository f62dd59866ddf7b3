# Each room is its name and its description. A plot and an obstacle add to them.
Barrow:
  terrains: [grassland, hill, forest, arctic]
  history: It was raised over a line of chieftains whose names are lost.
  entrance: [Standing Stones, Seven leaning stones ring a long mound with a low doorway.]
  puzzle: [Spiral Passage, "The passage is lined with slabs, each carved with spirals."]
  twist: [Hall of Urns, Clay urns stand in rows between squat stone pillars.]
  climax: [Chieftain's Chamber, A rotted chariot lies under a dome of fitted stones.]
  reward: [Offering Room, Green bronze bowls crowd the shelves of a small dry room.]
  side: [Robbers' Tunnel, Someone dug this tunnel long ago and left a spade behind.]
Mine:
  terrains: [mountain, hill, underdark, desert]
  history: It gave good silver until the lower galleries fell in.
  entrance: [Pithead, A broken winch stands over rusty rails that run into the rock.]
  puzzle: [Lamp Room, Rows of miners' lamps hang on numbered hooks.]
  twist: [Ore Gallery, Tipped ore carts lie among props of black timber.]
  climax: [Great Stope, "The miners hollowed out a cavern here, and left pillars to hold it up."]
  reward: [Pay Office, A desk and a pair of scales stand behind an iron grille.]
  side: [Old Drift, A narrow working follows a thread of quartz into the rock.]
Keep:
  terrains: [grassland, hill, mountain, arctic, coastal]
  history: It guarded a border that no longer exists.
  entrance: [Fallen Gate, One tower still stands beside a gate that has dropped from its hinges.]
  puzzle: [Guardroom, Empty spear racks line a room with arrow slits for windows.]
  twist: [Barracks, Broken bunks have been dragged into heaps around a cold hearth.]
  climax: [Great Hall, Rotten banners hang over long overturned tables.]
  reward: [Strongroom, "The walls are a yard thick, and the air is dry and still."]
  side: [Buttery, Burst barrels lie in a cellar that still smells of ale.]
Abbey:
  terrains: [forest, swamp, mountain, urban, grassland]
  history: Its monks took a vow of silence, and one winter they all left.
  entrance: [Lychgate, A mossy gate leads to a church with half a roof.]
  puzzle: [Cloister, A covered walk runs round a garden of dead herbs.]
  twist: [Scriptorium, "Tall desks stand in rows, and loose pages cover the floor."]
  climax: [Nave, Smashed pews lie between pillars under a cracked rose window.]
  reward: [Vestry, Moth-eaten robes hang above a row of oak chests.]
  side: [Bell Stair, A fallen bell half blocks a winding stair.]
Grotto:
  terrains: [coastal, swamp, underdark]
  history: Smugglers used it until the water took their boats.
  entrance: [Shingle Bank, A rotting boat lies on the shingle before a wide cave mouth.]
  puzzle: [Dripping Gallery, Water runs down walls that are crusted with white shells.]
  twist: [Smugglers' Landing, Swollen crates are stacked on a broad shelf of rock.]
  climax: [Echoing Cavern, Columns of wet stone rise to a roof that throws back every sound.]
  reward: [Dry Loft, Steps cut in the rock lead to a snug chamber above the waterline.]
  side: [Crab Pool, Pale crabs scatter from the edge of a shallow pool.]
Tomb:
  terrains: [desert, underdark]
  history: A queen had it cut from the rock, and was never buried in it.
  entrance: [Avenue of Lions, Two rows of worn stone lions lead to a square black doorway.]
  puzzle: [Painted Corridor, Painted servants carry bread and jars along both walls.]
  twist: [Embalmers' Hall, Stone tables stand among sealed jars and rolls of linen.]
  climax: [Pillared Vault, Gold stars cover the ceiling above an open stone coffin.]
  reward: [Treasury, Dust lies deep on cedar boxes and a little gilded boat.]
  side: [Masons' Passage, The masons left this rough passage for their own escape.]
Cistern:
  terrains: [urban, desert]
  history: It held the water for a whole town, until the channels choked.
  entrance: [Well Court, Steps wind down beside a dry fountain in a deserted yard.]
  puzzle: [Sluice Room, Rusted wheels and chains hang over an empty channel.]
  twist: [Settling Tank, Cracked mud floors a brick tank that is littered with rubbish.]
  climax: [Hall of Columns, Columns march away under a low vault that is stained by old floods.]
  reward: [Keeper's Lodge, A cot and a shelf of ledgers fill a tidy little room.]
  side: [Overflow Drain, A brick drain runs off at the height of a stooping child.]
Manor:
  terrains: [urban, forest, swamp, coastal]
  history: Its last owner gambled away everything but the walls.
  entrance: [Carriage Drive, Weeds choke the drive of a tall house with boarded windows.]
  puzzle: [Portrait Hall, "The portraits have been sold, and have left pale squares on the walls."]
  twist: [Kitchens, Copper pans hang over chopping blocks and a hearth as big as a room.]
  climax: [Ballroom, A fallen chandelier lies among furniture draped in sheets.]
  reward: [Study, "Books have swollen on the shelves, behind a desk with many drawers."]
  side: [Servants' Stair, A cramped stair runs behind the panelling.]
Observatory:
  terrains: [mountain, arctic, desert, hill]
  history: Its astronomers foretold their own ruin to the day.
  entrance: [Sundial Terrace, A cracked sundial stands before a tower with a green copper dome.]
  puzzle: [Chart Room, Star charts curl from the walls of a round room.]
  twist: [Lens Workshop, Ground glass crunches underfoot between heavy benches.]
  climax: [Orrery, Brass planets as big as barrels have fallen from their arms.]
  reward: [Dome, A long telescope points through a slot in the roof.]
  side: [Weight Shaft, Stone weights hang still on their chains beside a narrow stair.]
Lighthouse:
  terrains: [coastal, arctic]
  history: Its lamp went out on the night of a great wreck, and was never lit again.
  entrance: [Causeway, A path of slippery blocks leads to a white tower on a rock.]
  puzzle: [Boat Room, Oars and cork floats hang from the beams of a cold stone room.]
  twist: [Oil Store, Empty casks are piled around the foot of a great stair.]
  climax: [Signal Hall, Faded flags hang over coils of cable and a huge cracked horn.]
  reward: [Lamp Gallery, Salt has clouded the panes around a great brass lamp.]
  side: [Coal Hoist, A ladder climbs beside a bucket on a rusty chain.]
Warren:
  terrains: [forest, swamp, grassland]
  history: Druids once lived here, among the roots of a tree that has since died.
  entrance: [Hollow Stump, A stump as wide as a barn has a doorway between two roots.]
  puzzle: [Root Tunnel, Roots have been woven into walls and hung with clay beads.]
  twist: [Mushroom Garden, Waist-high mushrooms grow from beds of black earth.]
  climax: [Heartwood Hall, Daylight falls down the hollow trunk on a ring of log seats.]
  reward: [Seed Store, Hundreds of labelled gourds hang from the ceiling.]
  side: [Badger Run, An earthen burrow has been widened by many hands.]
Forge:
  terrains: [underdark, mountain, urban]
  history: Dwarves made bells and armour here until their fuel ran out.
  entrance: [Slag Heaps, Hills of glassy slag flank an arch that is carved with hammers.]
  puzzle: [Tally Hall, Columns of runes record every ingot that ever left this place.]
  twist: [Casting Floor, Broken moulds lie half buried in beds of black sand.]
  climax: [Furnace Hall, Anvils stand in a ring before a cold furnace three storeys high.]
  reward: [Pattern Room, Small models of every piece ever made here line the shelves.]
  side: [Flue, Soot lies ankle deep in a sloping brick shaft.]
