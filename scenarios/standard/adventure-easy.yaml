# Scripted seats win about 90%. After any change, measure again with benchmarks/standard_tiers.py.
# The fight is behind a one-way door, so no party can come back fewer and meet fewer foes.
name: adventure-easy
title: The Stolen Swarm
premise: >-
  Every bee in Mellick flew off on Sunday, following a tune. The pear trees are in blossom for
  three more days, and without bees the village will have nothing to sell and little to eat.
narration_style: Warm and drowsy, like a country tale, with a sting at the end of the sentence.
starts_at_hour: 10
restarts: 0

party:
  - name: Brother Teasel
    persona: A young monk under a vow of patience, which he mentions through his teeth.
    backstory: His abbey sent him for candle wax, and told him not to come back without it.
    class: Monk
    level: 2
    species: Dwarf
    background: Soldier
    equipped: [Quarterstaff]
    carried: {Dagger: 3}

  - name: Posy Larkin
    persona: A cheerful orchard thief, who knows every gap in every hedge.
    class: Rogue
    level: 2
    species: Halfling
    background: Criminal
    equipped: [Leather Armor, Shortbow]
    carried: {Arrows: 20, Shortsword: 1, Thieves' Tools: 1}
    orders: {Initiative Swap: never}

  - name: Deacon Ruth
    persona: A harvest priest with big hands, who can wait out any liar.
    class: Cleric
    level: 2
    species: Orc
    background: Soldier
    spells: [Sacred Flame, Spare the Dying, Thaumaturgy, Guiding Bolt, Healing Word, Bless,
             Inflict Wounds, Purify Food and Drink]
    choices: {Divine Order: Protector}
    equipped: [Chain Shirt, Shield, Mace]
    carried: {Holy Symbol: 1}

rooms:
  The Bee Garden:
    description: >-
      Twelve straw hives stand silent under the blossom. Widow Garland is scrubbing a clean
      doorstep. Small hoofprints lead from her gate into the lane.
    doors: The Sunken Lane

  The Sunken Lane:
    description: >-
      The lane runs green and deep to the old cider mill, where someone is piping. The only way in
      is down the apple chute, and nobody could climb back up it.
    tasks:
      Stop the mill's creaking hatch:
        description: The piper will not hear you coming, if it is done quietly.
        check: [sleight of hand, stealth]
        dc: 13
        once: true
        success: {text: A thumb of old wax does it. The tune never falters., facts: hatch_waxed}
        failure: The hinge shrieks. Below, the tune changes to something with a sneer in it.
    hidden:
      A hollow in the bank:
        text: It holds thirty empty honey jars, each washed and dated. This year's place is bare.
        dc: 16
        facts: jar_unpaid
    doors: {to: The Cider Mill, name: the apple chute, one_way: true}

  The Cider Mill:
    description: >-
      Sunlight falls through the slats on a great stone press, barrels, and drifts of rotten
      pulp. All the bees of Mellick hang from the beam in one humming beard.
    rest: none
    map:
      width: 11
      height: 9
      walls: [[5, 3], [6, 3], [5, 4], [6, 4]]
      half_cover: [[3, 1], [3, 6], [8, 2], [8, 6]]
      difficult: [[4, 7], [5, 7], [6, 7], [5, 8], [5, 0], [5, 1]]
    encounters: The Piper's Court
    tasks:
      Coax the swarm into a basket:
        requires: piper_beaten
        check: [animal handling, nature]
        dc: 12
        success: {text: It drops in all at once like warm dough., facts: swarm_freed}
        failure: {text: Most of it goes in. The rest rides home on you., facts: swarm_freed}

npcs:
  Widow Garland:
    description: The beekeeper, in a black veil that is not for the bees.
    room: The Bee Garden
    traits: Brisk, proud, and not yet able to say that her husband is dead.
    voice: Short answers, and then offers you something to eat.
    secrets: >-
      Her husband paid the satyr Burdock a jar of honey each spring. When he died she told neither
      the satyr nor the bees, and the jar went unpaid.
    topics:
      why the bees left:
        check: [insight, persuasion]
        dc: 12
        once: true
        success:
          text: >-
            "Tom paid that goat a jar each spring. I could not go and say why he had not come." She
            fetches a bottle. "Take this. Burdock keeps wasps."
          facts: jar_unpaid
          items: Potion of Healing
        failure: '"Bees have their reasons," she says, and scrubs harder.'

encounters:
  The Piper's Court:
    text: >-
      A satyr lies along the press with a pipe at his lips. "Rent is rent," he says, and blows one
      sharp note. Two wasps as long as calves back out of the barrels, and the pulp heaves.
    monsters:
      - stat_block: Satyr
        name: Burdock
        at: [[9, 4]]
        persona: A tipsy landlord of the woods, who mocks from afar and is hurt that Tom never came.
      - stat_block: Giant Wasp
        count: 2
        at: [[8, 1], [8, 7]]
        persona: Drunk on windfalls. It stings and darts away.
      - stat_block: Giant Rat
        at: [[6, 7]]
        persona: It lives in the pulp, and bites whoever comes nearest.
    surprised: foes
    surprised_if: hatch_waxed
    victory: {text: The pipe rolls across the floor. The swarm stirs., facts: piper_beaten}

facts:
  jar_unpaid: {text: The satyr took the bees for a jar of honey that dead Tom owed., secret: true}
  hatch_waxed: The hatch of the apple chute opens without a sound.
  piper_beaten: The bees are free of the piper's tune.
  swarm_freed: The swarm is on its way home.

lore:
  Telling the bees: A death in the house must be told to the hives, or the bees will not stay.

quests:
  Bring Home the Bees:
    text: Follow the hoofprints, and get the swarm back before the blossom falls.
    giver: Widow Garland
    stages:
      - {text: Go down the lane to the cider mill and stop the piper., requires: piper_beaten}
      - {text: Gather the swarm., requires: swarm_freed}
    reward: {gp: 15}

endings:
  Telling the Bees:
    requires: [swarm_freed, jar_unpaid]
    text: >-
      The swarm pours home over the hedges. That evening the widow knocks on each hive with her
      door key, and says it twelve times. By the last it is easier.
  A Crop of Pears:
    requires: swarm_freed
    text: >-
      The swarm pours home over the hedges, and there will be pears. But the bees are restless all
      summer, like a household that has not been told something.
