# Model-labelled questions that a DM might put to each adventure's lore, with the entry that answers
# each. They were written before any search was run on them. Do not tune a search to them.
coastal-caves:
  What is the weather like in these islands?: The Shattered Isles
  Who made the harbour bell?: Old Patience
  Does the bell have any protective magic?: Elara's thesis
  Why did the watchman doze off?: Marcus's watch
  Why are there unused mugs over the bar?: The Salty Anchor
  What blocks the cave entrance?: The Fishers' Gate
  Where is the stolen bell hanging?: The Bell Gallery
  Is there a place of worship underground?: The Drowned Chapel
  Where is the loot from the shipwrecks kept?: The Hag's Larder
  Who betrayed the village?: reeve_exposed
  What ship was Kira's brother on?: "backstory: Kira Stoneheart"
  Does Shade have any debts?: "backstory: Shade"
  Who runs the tavern?: Bettany Crake
  Who guards the hatch?: Gaff
  What is the witch's weakness?: Nan Undertow
  What have we been hired to do?: Clear the Coastal Caves
dry-stones:
  When does the insurance company pay out?: The Lantern Mutual
  How many steps lead down to the harbour?: The Widows' Stair
  Who could have made that ink?: Green ink
  Where is the morgue?: The Dead House
  Why do so many houses have new roofs?: Tallow Street
  Is there a nightclub in town?: The Blue Eel
  What time did Pell really die?: when_known
  What was the motive for the murder?: why_known
  Who is the murderer?: fenn_named
  Does the moneylender have an alibi?: mags_cleared
  Did the victim have any children?: vesper_cleared
  Why did Ines leave the police?: "backstory: Ines Calloway"
  Which officer is close to retirement?: Inspector Quill
  Who lights the street lamps?: Tuppence
  Who is in charge at the Mutual?: Lucan Ashgrove
  How could someone leave town by water tonight?: The Ferry Pier
tuesday-is-missing:
  How do the days take turns?: Almanac House
  Where is Saturday?: Thursday and Saturday
  Who is napping outdoors?: Sunday's Garden
  Where is the weather kept?: Friday's Kitchen
  Where are the clothes washed?: Monday's Laundry
  Where do missing socks end up?: Lost Property
  Is there a secret passage?: gap_found
  Does anyone owe Tuesday an apology?: friday_sorry
  Where is Tuesday hiding?: tuesday_found
  Who has a wedding coming up?: "backstory: Big Alder"
  Who teaches at the school?: "backstory: Miss Thrupp"
  Who is the little man with the cake?: Leap Day
