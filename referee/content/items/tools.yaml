# A tool's `ability` is the one for a check with it that names no skill.

Alchemist's Supplies:
  summary: Name a substance or kindle a fire, DC 15.
  cost_cp: 5000
  weight_lb: 8
  ability: int
  tags: [tools, artisan's tools]

Brewer's Supplies:
  summary: Tell that a drink is poisoned, DC 15, or name a liquor, DC 10.
  cost_cp: 2000
  weight_lb: 9
  ability: int
  tags: [tools, artisan's tools]

Calligrapher's Supplies:
  summary: Write in a hand that is hard to forge, DC 15.
  cost_cp: 1000
  weight_lb: 5
  ability: dex
  tags: [tools, artisan's tools]

Carpenter's Tools:
  summary: Force a door or container, or nail it shut, DC 20.
  cost_cp: 800
  weight_lb: 6
  ability: str
  tags: [tools, artisan's tools]

Cartographer's Tools:
  summary: Map a small area, DC 15.
  cost_cp: 1500
  weight_lb: 6
  ability: wis
  tags: [tools, artisan's tools]

Cobbler's Tools:
  summary: Fit shoes so that their wearer's next Acrobatics check has Advantage, DC 10.
  cost_cp: 500
  weight_lb: 5
  ability: dex
  tags: [tools, artisan's tools]

Cook's Utensils:
  summary: Make food tastier, DC 10, or tell that it is spoiled or poisoned, DC 15.
  cost_cp: 100
  weight_lb: 8
  ability: wis
  tags: [tools, artisan's tools]

Glassblower's Tools:
  summary: Tell what was in a glass vessel in the last day, DC 15.
  cost_cp: 3000
  weight_lb: 5
  ability: int
  tags: [tools, artisan's tools]

Jeweler's Tools:
  summary: Value a gem, DC 15.
  cost_cp: 2500
  weight_lb: 2
  ability: int
  tags: [tools, artisan's tools]

Leatherworker's Tools:
  summary: Work a design into leather, DC 10.
  cost_cp: 500
  weight_lb: 5
  ability: dex
  tags: [tools, artisan's tools]

Mason's Tools:
  summary: Cut a mark or a hole in stone, DC 10.
  cost_cp: 1000
  weight_lb: 8
  ability: str
  tags: [tools, artisan's tools]

Painter's Supplies:
  summary: Paint a likeness from memory, DC 10.
  cost_cp: 1000
  weight_lb: 5
  ability: wis
  tags: [tools, artisan's tools]

Potter's Tools:
  summary: Tell what was in a clay vessel in the last day, DC 15.
  cost_cp: 1000
  weight_lb: 3
  ability: int
  tags: [tools, artisan's tools]

Smith's Tools:
  summary: Force a door or container, DC 20.
  cost_cp: 2000
  weight_lb: 8
  ability: str
  tags: [tools, artisan's tools]

Tinker's Tools:
  summary: Make a Tiny thing from scrap that holds together for a minute, DC 20.
  cost_cp: 5000
  weight_lb: 10
  ability: dex
  tags: [tools, artisan's tools]

Weaver's Tools:
  summary: Patch clothing or embroider a Tiny design, DC 10.
  cost_cp: 100
  weight_lb: 5
  ability: dex
  tags: [tools, artisan's tools]

Woodcarver's Tools:
  summary: Cut a pattern into wood, DC 10.
  cost_cp: 100
  weight_lb: 5
  ability: dex
  tags: [tools, artisan's tools]

Disguise Kit:
  summary: Put on makeup, DC 10.
  cost_cp: 2500
  weight_lb: 3
  ability: cha
  tags: tools

Forgery Kit:
  summary: Forge up to 10 words in another's hand, DC 15, or copy a wax seal, DC 20.
  cost_cp: 1500
  weight_lb: 5
  ability: dex
  tags: tools

Herbalism Kit:
  summary: Name a plant, DC 10.
  cost_cp: 500
  weight_lb: 3
  ability: int
  tags: tools
  actions:
    - name: Make Sight Rot Ointment
      takes: 1 hour
      requires: {me: {proficient_in: Herbalism Kit}}
      needs: proficiency with the Herbalism Kit
      steps: [{gain: {Sight Rot Ointment: 1}}]

Navigator's Tools:
  summary: Set a course, DC 10, or find one's place by the stars, DC 15.
  cost_cp: 2500
  weight_lb: 2
  ability: wis
  tags: tools

Poisoner's Kit:
  summary: Tell that an object is poisoned, DC 10.
  cost_cp: 5000
  weight_lb: 2
  ability: int
  tags: tools

Thieves' Tools:
  summary: Open a lock or make a trap safe, DC 15.
  cost_cp: 2500
  weight_lb: 1
  ability: dex
  tags: tools

Dice Set:
  summary: Spot a cheat, DC 10, or win a game, DC 20.
  cost_cp: 10
  ability: wis
  tags: [tools, gaming sets]

Dragonchess Set:
  summary: Spot a cheat, DC 10, or win a game, DC 20.
  cost_cp: 100
  ability: wis
  tags: [tools, gaming sets]

Playing Cards:
  summary: Spot a cheat, DC 10, or win a game, DC 20.
  cost_cp: 50
  ability: wis
  tags: [tools, gaming sets]

Three-Dragon Ante Set:
  summary: Spot a cheat, DC 10, or win a game, DC 20.
  cost_cp: 100
  ability: wis
  tags: [tools, gaming sets]

Bagpipes:
  summary: Play a tune that one knows, DC 10, or make one up, DC 15.
  cost_cp: 3000
  weight_lb: 6
  ability: cha
  tags: [tools, musical instruments]

Drum:
  summary: Play a tune that one knows, DC 10, or make one up, DC 15.
  cost_cp: 600
  weight_lb: 3
  ability: cha
  tags: [tools, musical instruments]

Dulcimer:
  summary: Play a tune that one knows, DC 10, or make one up, DC 15.
  cost_cp: 2500
  weight_lb: 10
  ability: cha
  tags: [tools, musical instruments]

Flute:
  summary: Play a tune that one knows, DC 10, or make one up, DC 15.
  cost_cp: 200
  weight_lb: 1
  ability: cha
  tags: [tools, musical instruments]

Horn:
  summary: Play a tune that one knows, DC 10, or make one up, DC 15.
  cost_cp: 300
  weight_lb: 2
  ability: cha
  tags: [tools, musical instruments]

Lute:
  summary: Play a tune that one knows, DC 10, or make one up, DC 15.
  cost_cp: 3500
  weight_lb: 2
  ability: cha
  tags: [tools, musical instruments]

Lyre:
  summary: Play a tune that one knows, DC 10, or make one up, DC 15.
  cost_cp: 3000
  weight_lb: 2
  ability: cha
  tags: [tools, musical instruments]

Pan Flute:
  summary: Play a tune that one knows, DC 10, or make one up, DC 15.
  cost_cp: 1200
  weight_lb: 2
  ability: cha
  tags: [tools, musical instruments]

Shawm:
  summary: Play a tune that one knows, DC 10, or make one up, DC 15.
  cost_cp: 200
  weight_lb: 1
  ability: cha
  tags: [tools, musical instruments]

Viol:
  summary: Play a tune that one knows, DC 10, or make one up, DC 15.
  cost_cp: 3000
  weight_lb: 1
  ability: cha
  tags: [tools, musical instruments]

# For equipment that does not say which kind it is. Each has the figures of the cheapest.

Gaming Set:
  summary: Spot a cheat, DC 10, or win a game, DC 20.
  cost_cp: 10
  ability: wis
  tags: tools

Musical Instrument:
  summary: Play a tune that one knows, DC 10, or make one up, DC 15.
  cost_cp: 200
  weight_lb: 1
  ability: cha
  tags: tools
