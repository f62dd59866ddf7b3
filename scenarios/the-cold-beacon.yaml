# For one character of level 1, so no foe has more than 7 Hit Points or Multiattack. The ember can
# be won by talk, by stealth or by the sword, and the ending remembers which.
name: the-cold-beacon
title: The Cold Beacon
premise: >-
  The last salt caravan of the year is climbing Harrow Pass in a blizzard, and the beacon that marks
  the safe road has gone out. Its keeper has a broken leg. There is nobody else but you.
narration_style: Quiet and close, in the second person. Cold, small sounds, and one warm thing.
starts_at_hour: 20
restarts: 2

party:
  - name: Tamsin Rook
    persona: A post-runner of eighteen, who talks to herself to keep her courage up.
    backstory: Her father drives the caravan's first wagon. They parted on a quarrel.
    class: Fighter
    species: Human
    background: Soldier
    scores: {str: 15, dex: 14, con: 15, int: 8, wis: 12, cha: 12}
    skills: [perception, survival, persuasion, stealth, insight]
    equipped: [Chain Shirt, Shield, Longsword]
    carried: {Javelin: 2, Torch: 2, Tinderbox: 1}
    gp: 6

rooms:
  The Keeper's Hut:
    description: >-
      One room, one stove, and snow hissing under the door. Old Hask lies with his leg tied to a
      broom. Through the window, the tower is a black stump where a light should be.
    arrival: >-
      "No common fire will live up there," says Hask. "It takes the Ember, and the Ember is stolen.
      The wagons reach the cliff fork by midnight. Go up, and find it."
    tasks:
      Set Hask's leg properly:
        check: [medicine, survival]
        dc: 10
        once: true
        success:
          text: He swears until it is over. Then he digs out the bottle that he was saving.
          items: Potion of Healing
          attitudes: {Old Hask: friendly}
        failure: '"Leave it, leave it! I liked it better broken."'
    doors: The Switchbacks

  The Switchbacks:
    description: >-
      The path climbs in icy zigzags to the tower door. Far below, a string of tiny lanterns is
      creeping toward the fork.
    arrival: Something whimpers in a drift.
    light: dim
    rest: none
    tasks:
      Dig in the drift:
        success:
          text: >-
            It is a kobold child, blue with cold, with an armful of twigs. You put her inside your
            coat. She bites you once, for form's sake, and stays there.
          facts: pip_saved
    hidden:
      A patch of melted snow:
        text: Warm air breathes from a crack in the rock. It is an old flue, just wide enough.
        dc: 15
        facts: flue_found
    doors:
      - The Oil Store
      - {to: The Cistern, name: the old flue, requires: flue_found, secret: true}

  The Oil Store:
    description: >-
      The foot of the tower is pitch dark, and stinks of spilled tallow. One stair winds up to the
      beacon. Small scorched footprints lead down the other, behind a heap of barrels.
    light: dark
    map:
      width: 8
      height: 7
      walls: [[4, 3]]
      half_cover: [[2, 1], [3, 5], [6, 1]]
      difficult: [[5, 4], [5, 5]]
    encounters: Something in the Tallow
    tasks:
      Shift the barrels:
        unless: stair_clear
        check: athletics
        dc: 11
        success: {text: You ease them aside. One was tied to a net., facts: stair_clear}
        failure: {text: One was tied to a string., trap: Falling Net, facts: [stair_clear, heard]}
    hidden:
      Hask's winter cache:
        text: A loose stone hides a bottle, and a card that says "Not yet, Hask".
        check: investigation
        dc: 11
        items: Potion of Healing
    doors:
      - The Beacon
      - to: The Cistern
        name: the stair down
        requires: stair_clear
        barred: Barrels are heaped across it.

  The Cistern:
    description: >-
      A dry stone tank, furred with frost. Whoever lives here has burned their beds, and then their
      spear shafts.
    arrival:
      text: >-
        Three thin kobolds huddle round the Ember. Against its pot leans one speckled egg. "Our
        hearth died," says the eldest, and holds up a knife. "It stays until the egg hatches."
      facts: egg_seen
    checkpoint: true
    map:
      width: 9
      height: 7
      walls: [[3, 1], [3, 5], [6, 1], [6, 5]]
      half_cover: [[5, 3]]
      difficult: [[2, 3], [2, 4]]
    encounters: The Last of the Clan
    tasks:
      Snatch the Ember:
        description: If they are quicker than you, it will be a fight.
        unless: [ember_held, knives_out]
        check: [sleight of hand, stealth]
        dc: 14
        once: true
        success:
          text: >-
            You have the pot before they can blink. Nobody chases you. They lie down round the egg.
          items: The Ember
          xp: 50
        failure: {text: The pot scrapes on the stone., facts: knives_out}
      Put the egg inside your coat:
        description: Without the Ember, it will be cold within the hour.
        requires: ember_held
        unless: egg_held
        success: {text: Something inside it turns over., items: Speckled Egg}

  The Beacon:
    description: >-
      An iron basket as big as a cart stands open to the screaming wind. Below, the first lantern
      has reached the fork, and is turning the wrong way.
    light: dim
    rest: none
    tasks:
      Tip the Ember into the basket:
        needs: The Ember
        success:
          text: The fire stands up twenty feet tall, and the snow turns to gold.
          takes: The Ember
          facts: beacon_lit

npcs:
  Old Hask:
    description: The beacon's keeper for forty winters, all beard and bad temper.
    room: The Keeper's Hut
    traits: Proud of never having missed a night, and ashamed of something.
    voice: Barks, and then mutters the true part.
    secrets: The kobolds came to beg a coal. He chased them off with a broom, and fell on the step.
    sells: [Torch, Rope]
    topics:
      how he broke his leg:
        check: insight
        dc: 11
        once: true
        success:
          text: >-
            "Kobolds. Came begging a coal, and I took the broom to them." He studies the wall.
            "There is room by this stove. You might tell them so."
          facts: stove_offered
        failure: '"Ice," says Hask. The broom that splints it is freshly broken.'
      the tower:
        success:
          text: >-
            "Light a torch before you go in. There is a rat in the oil store as big as a dog. Bang
            the door and it will bolt for the left-hand wall, so be ready."
          facts: rat_expected
  Pip:
    description: A kobold child, mostly eyes, who was sent out for firewood.
    later:
      - {requires: pip_saved, room: The Switchbacks}
      - {requires: [pip_saved, egg_seen], room: The Cistern}
    attitude: friendly
    traits: Fierce, and about to be a big sister.
    voice: Whispers, and gets her words from shop signs.
    secrets: It was she who let the clan's hearth go out.
    topics:
      where she lives:
        unless: [flue_found, egg_seen]
        success:
          text: '"Tradesmen''s entrance," she whispers, and points to a warm crack in the rock.'
          facts: flue_found
  Grandmother Sker:
    description: The eldest kobold, wrapped in a flour sack, with frost on her horns.
    room: The Cistern
    traits: Has buried six eggs, and will not bury a seventh.
    voice: Formal and slow. Counts things aloud.
    secrets: She does not know what the beacon is for. She took it for boasting.
    topics:
      the caravan:
        label: Tell Sker about the caravan
        unless: [ember_held, knives_out]
        check: persuasion
        dc: 13
        once: true
        success: &truce
          text: >-
            She counts on her claws for a long time. "Thirty of yours. One of ours. A great fire
            warms both." She hands you the pot, and then, more slowly, the egg.
          items: [The Ember, Speckled Egg]
          facts: truce
          attitudes: {Grandmother Sker: friendly}
          xp: 100
        failure:
          text: '"Thirty of yours, and not one would spare a coal." The knives come up.'
          facts: knives_out
      Pip:
        label: Show Sker the child in your coat
        requires: pip_saved
        unless: knives_out
        success:
          text: '"Four," says Sker, and her voice cracks. "I had been counting three."'
          attitudes: {Grandmother Sker: friendly}
      the keeper's stove:
        label: Offer the kobolds a place at Hask's stove
        requires: [pip_saved, stove_offered]
        unless: [ember_held, knives_out]
        success: *truce

encounters:
  Something in the Tallow:
    text: Two red eyes lift from a split barrel.
    monsters: {stat_block: Giant Rat, name: Tallow Rat, at: [[6, 4]]}
    surprised: foes
    surprised_if: rat_expected
    victory: The store is quiet, but for the wind and your own breath.
  The Last of the Clan:
    requires: knives_out
    text: Sker throws herself over the egg. One son comes at you, and the other hunts for his knife.
    monsters:
      - {stat_block: Kobold Warrior, name: Elder Son, at: [[6, 3]]}
      - {stat_block: Kobold Warrior, name: Younger Son, arrives: 2, at: [[8, 5]]}
    surprised: party
    surprised_if: heard
    victory:
      text: Sker pushes the pot toward you with her foot. She does not look up.
      items: The Ember
      facts: sons_beaten
      attitudes: {Grandmother Sker: hostile}

items:
  The Ember:
    description: A coal like a fist, in a clay pot. No wind can put it out.
    facts: ember_held
  Speckled Egg: {description: It is as heavy as a loaf., facts: egg_held}

facts:
  stove_offered: {text: Hask turned the kobolds away and now offers them his stove., secret: true}
  rat_expected: A giant rat lives in the oil store.
  pip_saved: Pip the kobold was dug out of the snow.
  flue_found: An old flue leads from the path to the cistern.
  stair_clear: The stair down to the cistern is clear.
  heard: Whoever is below has heard someone coming.
  egg_seen: {text: The kobolds stole the Ember to keep their last egg alive., secret: true}
  pip_confessed:
    text: Pip has owned up to letting the hearth go out, and has been comforted.
    dm: true
    requires: pip_saved
  winter_promised:
    text: The kobolds have been promised firewood for the rest of the winter.
    dm: true
    requires: egg_seen
  knives_out: The kobolds will fight for the Ember.
  truce: The kobolds gave up the Ember freely.
  sons_beaten: Sker's sons were beaten.
  ember_held: The Ember has been recovered.
  egg_held: The egg is going up to the beacon too.
  beacon_lit: The beacon of Harrow Pass is burning.

lore:
  The cliff fork: The left road goes to the pass. The right is wider, and ends in the air.
  The Ember: A dragon left it as a toll three hundred years ago, and it has not cooled since.
  The last thing that Tamsin said:
    text: It was "I hope you drive off a cliff." She has thought of little else tonight.
    requires: "backstory: Tamsin Rook"
  Kobold eggs:
    text: They hatch in a great heat. In a small one they only wait, and in none they die.
    requires: egg_seen

quests:
  Light the Beacon:
    text: Get the beacon burning before the caravan takes the wrong road.
    giver: Old Hask
    stages:
      - {text: Find who has the Ember. Look under the tower., requires: egg_seen}
      - {text: Get the Ember back., requires: ember_held}
      - {text: Carry it to the top of the tower., requires: beacon_lit}
    reward: {gp: 15, xp: 200}

endings:
  Thirty-One:
    requires: [beacon_lit, truce]
    text: >-
      The lanterns stop, and swing left. In the roar of the heat the egg cracks, and Sker, puffing
      up the stairs, counts one more. Next winter the beacon has five keepers, and a new broom.
  A Warm Coat:
    requires: [beacon_lit, egg_held]
    text: >-
      The lanterns stop, and swing left. The egg hatches by the fire, and you carry the small thing
      down to its grandmother. She takes it without a word. By morning the cistern is empty.
  The Light on the Pass:
    requires: beacon_lit
    text: >-
      The lanterns stop, and swing left. Thirty people come over the pass alive, and the first
      driver holds you until your ribs creak. You never tell anyone about the egg.
