# Scripted seats win about 60%. After any change, measure again with benchmarks/standard_tiers.py.
# The fight is behind a one-way door, so no party can come back fewer and meet fewer foes.
name: adventure-medium
title: Ice in August
premise: >-
  There is fever in Port Sallow, and the hospital needs ice by nightfall. The city's one ice house
  has never run short, even in a heat like this. Three days ago it shut its doors.
narration_style: Wry and urban. Sweat upstairs, frost below, and money behind everything.
starts_at_hour: 14
restarts: 0

party:
  - name: Bram Tolliver
    persona: A hospital porter, slow to speak, who has carried too many people downstairs this week.
    backstory: His sister is in the fever ward, in the bed by the door.
    class: Fighter
    level: 3
    species: Human
    background: Soldier
    feats: [Defense]
    equipped: [Chain Mail, Shield, Warhammer]
    carried: {Javelin: 4}
    orders: {Heroic Inspiration: always}

  - name: Doctor Senna
    persona: A physician and wizard, who has not slept since Monday and has no manners left.
    class: Wizard
    level: 3
    species: Dwarf
    background: Criminal
    spells: [Fire Bolt, Ray of Frost, Light, Grease, Burning Hands, Shield, Scorching Ray,
             Misty Step, Identify]
    equipped: [Quarterstaff]
    carried: {Spellbook: 1}
    orders: {Initiative Swap: never}

  - name: Jory Sixpence
    persona: A street crier who sold the ice house's wares all summer, and is owed for it.
    class: Bard
    level: 3
    species: Halfling
    background: Soldier
    spells: [Vicious Mockery, Starry Wisp, Healing Word, Dissonant Whispers, Hideous Laughter,
             Shatter, Cure Wounds, Comprehend Languages]
    equipped: [Studded Leather Armor, Dagger]
    carried: {Drum: 1}

rooms:
  The Canal Steps:
    description: >-
      The ice barge has not moved in years, and a hose runs from the canal in through the wall,
      under an open window. The foreman's locker has a letter lock. Scratched above it: "I am made
      of water, and water is the death of me."
    tasks:
      Open the foreman's locker:
        answer: ice
        decoys: [salt, a fish]
        once: true
        success: {text: Inside are a bottle and a letter of notice., items: Potion of Healing}
        failure: The lock jams for good.
    doors: {to: The Counting Room, name: the open window, one_way: true}

  The Counting Room:
    description: >-
      The window drops shut behind you. Under a sign that says FINEST MOUNTAIN ICE sits the owner,
      in a fur coat, with one hand bandaged. Cold air creeps under the door behind him.
    doors: The Sawdust Loft

  The Sawdust Loft:
    description: >-
      Saws and tongs hang in rows, beside a butcher's bill for forty sheep. An ice slide drops into
      the vault, too slick to climb again. A rusty wheel works the vault's sun shutters.
    tasks:
      Force the shutter wheel:
        description: Sunlight would spoil the ice a little, and anything made of it a lot.
        check: athletics
        dc: 14
        once: true
        success: {text: August falls into the vault. Two giggles melt away., facts: shutters_open}
        failure: The wheel comes off in your hands, and goes ringing down the slide.
    doors: {to: The Vault, name: the ice slide, one_way: true}

  The Vault:
    description: >-
      Blue blocks are stacked to the roof, around a pool of black meltwater. Two broken collars lie
      on the floor. They were made for much smaller necks.
    rest: none
    map:
      width: 12
      height: 10
      walls: [[3, 2], [4, 2], [3, 7], [4, 7], [8, 1], [8, 2], [8, 7], [8, 8]]
      water: [[5, 4], [6, 4], [5, 5], [6, 5]]
      half_cover: [[2, 3], [6, 1], [6, 8], [9, 5]]
    encounters: The Stock in Trade

npcs:
  Master Quince:
    description: The ice merchant, who smiles as if it were being charged to him.
    room: The Counting Room
    traits: Greedy by habit, and more frightened of ruin than of death.
    voice: Talks like his own advertisements.
    secrets: >-
      No ice ever came from the mountains. He bought two white dragon eggs, and kept the
      hatchlings chained below to freeze canal water. They have outgrown their collars.
    topics:
      where the ice comes from:
        check: [intimidation, persuasion, insight]
        dc: 13
        once: true
        success:
          text: >-
            "Dragons. Two. Very small ones, when new. Do not stand together, and do not bother with
            frost." He unlocks a drawer, and parts with a bottle as if it were a tooth.
          facts: dragon_known
          items: Potion of Healing
        failure: '"From the virgin peaks, daily," says Quince. The floor growls.'

encounters:
  The Stock in Trade:
    text: >-
      Two of the blocks unfold their wings. "Forty sheep," says one. "For three years," says the
      other. You are still picking yourselves up from the slide.
    monsters:
      - stat_block: White Dragon Wyrmling
        name: Finest
        at: [[7, 3]]
        persona: She took her name from a crate. She is sore-necked, and done with bargains.
      - stat_block: White Dragon Wyrmling
        name: Mountain
        at: [[7, 6]]
        persona: He finishes his sister's sentences, and her victims.
      - stat_block: Ice Mephit
        name: Chip
        unless: shutters_open
        at: [[6, 2]]
        persona: A spiteful scrap of frost, which cries the price of ice as it claws.
      - stat_block: Ice Mephit
        name: Splinter
        unless: shutters_open
        at: [[6, 5]]
        persona: It floats in the meltwater like a lump in a drink, and bites ankles.
    surprised: party
    victory: {text: The vault is still. Somewhere it begins to drip., facts: vault_won}

facts:
  dragon_known: {text: Quince made his ice with two chained dragons., secret: true}
  shutters_open: Daylight has been let into the vault.
  vault_won: The ice can be brought out of the vault.

lore:
  The fever: It breaks on the fourth night, in those who can be kept cool until then.

quests:
  Ice for the Fever Ward:
    text: Find out why the ice house is shut, and open it.
    stages: {text: Go through the loft and clear the vault., requires: vault_won}
    reward: {gp: 30}

endings:
  Free of Charge:
    requires: [vault_won, dragon_known]
    text: >-
      The carts reach the hospital at dusk, and the bed by the door is still in use at dawn. You
      mention the magistrate, and Quince finds that he has always believed in charity.
  At the Usual Rate:
    requires: vault_won
    text: >-
      The carts reach the hospital at dusk, and the bed by the door is still in use at dawn. Quince
      cannot think how dragons got in. His bill comes on Friday.
