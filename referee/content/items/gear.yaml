# The DM rules on the use of this gear. Its modifiers count in a check that is made `using` it.

Backpack:
  summary: Holds 30 lb. in 1 cubic foot.
  cost_cp: 200
  weight_lb: 5

Barrel:
  summary: Holds 40 gallons, or 4 cubic feet of dry goods.
  cost_cp: 200
  weight_lb: 70

Basket:
  summary: Holds 40 lb. in 2 cubic feet.
  cost_cp: 40
  weight_lb: 2

Bedroll:
  summary: One who lies in it passes saves against extreme cold.
  cost_cp: 100
  weight_lb: 7

Bell:
  summary: Heard within 60 ft.
  cost_cp: 100

Blanket:
  summary: One who is wrapped in it has Advantage on saves against extreme cold.
  cost_cp: 50
  weight_lb: 3

Block and Tackle:
  summary: Hoists four times what its user can lift.
  cost_cp: 100
  weight_lb: 5

Book:
  summary: A true one adds 5 to Arcana, History, Nature and Religion checks on its subject.
  cost_cp: 2500
  weight_lb: 5
  modifiers: [{on: check, of: Book, add: 5, when: {roll: [arcana, history, nature, religion]}}]

Bucket:
  summary: Holds half a cubic foot.
  cost_cp: 5
  weight_lb: 2

Chest:
  summary: Holds 12 cubic feet.
  cost_cp: 500
  weight_lb: 25

Climber's Kit:
  summary: A climber anchored with it can neither fall nor move more than 25 ft from the anchor.
  cost_cp: 2500
  weight_lb: 12

Costume:
  summary: Advantage on checks to pass as whom it shows.
  cost_cp: 500
  weight_lb: 4
  modifiers: [{on: check, of: Costume, advantage: true}]

Crossbow Bolt Case:
  summary: Holds 20 Bolts.
  cost_cp: 100
  weight_lb: 1

Crowbar:
  summary: Advantage on Strength checks where leverage helps.
  cost_cp: 200
  weight_lb: 5
  modifiers: [{on: check, of: Crowbar, advantage: true, when: {roll: str}}]

Fine Clothes:
  summary: Costly dress, which some doors require.
  cost_cp: 1500
  weight_lb: 6

Flask:
  summary: Holds a pint.
  cost_cp: 2
  weight_lb: 1

Glass Bottle:
  summary: Holds a pint and a half.
  cost_cp: 200
  weight_lb: 2

Grappling Hook:
  summary: Thrown up to 50 ft, it catches on a DC 13 Acrobatics check.
  cost_cp: 200
  weight_lb: 4

Ink:
  summary: Enough for about 500 pages.
  cost_cp: 1000

Ink Pen:
  summary: Writes and draws, with Ink.
  cost_cp: 2

Iron Pot:
  summary: Holds a gallon.
  cost_cp: 200
  weight_lb: 10

Iron Spikes:
  summary: Ten spikes, to hammer in and jam a door or hold a rope.
  cost_cp: 100
  weight_lb: 5

Jug:
  summary: Holds a gallon.
  cost_cp: 2
  weight_lb: 4

Ladder:
  summary: It is 10 ft tall.
  cost_cp: 10
  weight_lb: 25

Lock:
  summary: Has a key. Thieves' Tools open it on a DC 15 Sleight of Hand check.
  cost_cp: 1000
  weight_lb: 1

Magnifying Glass:
  summary: >-
    Advantage on checks to value or study fine detail. In sunlight it lights tinder in 5 minutes.
  cost_cp: 10000
  modifiers: [{on: check, of: Magnifying Glass, advantage: true}]

Map:
  summary: A true one adds 5 to Survival checks to find the way in the place that it shows.
  cost_cp: 100
  modifiers: [{on: check, of: Map, add: 5, when: {roll: survival}}]

Map or Scroll Case:
  summary: Holds 10 sheets of Paper or 5 of Parchment.
  cost_cp: 100
  weight_lb: 1

Mirror:
  summary: Steel, for looking round corners and for signals.
  cost_cp: 500
  weight_lb: 0.5

Paper:
  summary: A sheet, for about 250 words.
  cost_cp: 20

Parchment:
  summary: A sheet, for about 250 words.
  cost_cp: 10

Perfume:
  summary: For an hour, Advantage on Persuasion with an Indifferent Humanoid within 5 ft.
  cost_cp: 500
  modifiers: [{on: check, of: Perfume, advantage: true, when: {roll: persuasion}}]

Pole:
  summary: It is 10 ft long. Vaulting with it gives Advantage on the Athletics check of a jump.
  cost_cp: 5
  weight_lb: 7
  modifiers: [{on: check, of: Pole, advantage: true, when: {roll: athletics}}]

Portable Ram:
  summary: Adds 4 to a Strength check to break a door down.
  cost_cp: 400
  weight_lb: 35
  modifiers: [{on: check, of: Portable Ram, add: 4, when: {roll: str}}]

Pouch:
  summary: Holds 6 lb. in a fifth of a cubic foot.
  cost_cp: 50
  weight_lb: 1

Quiver:
  summary: Holds 20 Arrows.
  cost_cp: 100
  weight_lb: 1

Rations:
  summary: Food for a day.
  cost_cp: 50
  weight_lb: 2

Robe:
  summary: The dress of an office or a rite.
  cost_cp: 100
  weight_lb: 4

Sack:
  summary: Holds 30 lb. in 1 cubic foot.
  cost_cp: 1
  weight_lb: 0.5

Shovel:
  summary: Digs a 5-ft cube of earth in an hour.
  cost_cp: 200
  weight_lb: 5

Sight Rot Ointment:
  summary: A dose holds Sight Rot off for 24 hours. An herbalist makes one in an hour.

Signal Whistle:
  summary: Heard within 600 ft.
  cost_cp: 5

Spyglass:
  summary: Shows things at twice their size.
  cost_cp: 100000
  weight_lb: 1

String:
  summary: It is 10 ft long.
  cost_cp: 10

Tent:
  summary: Sleeps two who are Small or Medium.
  cost_cp: 200
  weight_lb: 20

Tinderbox:
  summary: Lights a candle, lamp or torch as a Bonus Action, and any other fire in a minute.
  cost_cp: 50
  weight_lb: 1

Traveler's Clothes:
  summary: Sturdy dress for the road.
  cost_cp: 200
  weight_lb: 4

Vial:
  summary: Holds 4 ounces.
  cost_cp: 100

Waterskin:
  summary: Holds 4 pints.
  cost_cp: 20
  weight_lb: 5
