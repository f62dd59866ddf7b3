# Five rooms in a line, with more than one way through each. Most failures cost something and
# move the story on, and the doors lead one way, so that even a small model reaches the end.
name: coastal-caves
title: The Coastal Caves
premise: >-
  In the Shattered Isles, boats steer home through the fog by the harbour bell. A month ago the
  bell was stolen. Now it rings from the sea caves, and three boats have followed it onto the rocks.
narration_style: A fireside sea tale in the present tense. Short sentences, cold water, warm people.
starts_at_hour: 19

party:  # The Wayfarers
  - name: Kira Stoneheart
    persona: A blunt former caravan guard who stands between her friends and harm.
    backstory: >-
      Her young brother Davin sailed on the Kittiwake, the first boat lost. She had promised their
      mother to keep him safe.
    species: Human
    background: Soldier
    class: Fighter
    subclass: Champion
    level: 3
    scores: {str: 16, dex: 12, con: 14, int: 10, wis: 14, cha: 10}
    feats: [Defense, Skilled]
    skills: [perception, survival, animal handling, insight, history, smith's tools, dice set]
    masteries: [Longsword, Javelin, Spear]
    equipped: [Scale Mail, Shield, Longsword]
    carried: {Javelin: 3, Potion of Healing: 1}
    orders: {Heroic Inspiration: always}

  - name: Elara Moonshadow
    persona: A dry-witted scholar who treats every fight as an experiment.
    backstory: >-
      Her college laughed at her thesis that the old bells of the Isles were cast to drive off
      monsters. She has come for proof.
    species: Elf
    background: Sage
    class: Wizard
    subclass: Evoker
    level: 3
    scores: {str: 8, dex: 14, con: 12, int: 18, wis: 12, cha: 10}
    score_method: rolled
    hit_point_rolls: [4, 5]
    skills: [investigation, nature, perception]
    expertise: [arcana]
    # Few of the casters' spells suit a fight, which keeps their menus short for a small model.
    spells: [Fire Bolt, Mage Hand, Mending, Magic Missile, Shield, Feather Fall, Alarm, Identify,
             Magic Mouth]
    spellbook: [Magic Missile, Shield, Feather Fall, Alarm, Identify, Sleep, Mage Armor,
                Burning Hands, Thunderwave, Magic Mouth, Misty Step, Scorching Ray]
    choices:
      Elven Lineage: [High Elf, int]
      High Elf: [Prestidigitation]
      Magic Initiate (Wizard): [Elementalism, Minor Illusion, Illusory Script, int]
    equipped: [Quarterstaff]
    carried: {Spellbook: 1}

  - name: Brother Marcus
    persona: A gentle priest of the dawn who will not leave a friend to bleed.
    backstory: >-
      He had the watch on the night that the bell was stolen, and he fell asleep over his tea. He
      has not forgiven himself.
    species: Human
    background: Acolyte
    class: Cleric
    subclass: Life Domain
    level: 3
    scores: {str: 14, dex: 12, con: 14, int: 8, wis: 16, cha: 11}
    feats: [Skilled]
    skills: [medicine, persuasion, history, perception, herbalism kit, brewer's supplies]
    spells: [Sacred Flame, Spare the Dying, Mending, Healing Word, Prayer of Healing, Augury,
             Gentle Repose, Detect Magic, Purify Food and Drink]
    choices:
      Divine Order: [Protector]
      Magic Initiate (Cleric): [Light, Thaumaturgy, Detect Evil and Good, wis]
    equipped: [Chain Shirt, Shield, Mace]
    carried: {Holy Symbol: 1}
    orders: {Heroic Inspiration: always}

  - name: Shade
    persona: A cheeky pickpocket who never fights fair.
    backstory: >-
      Ran brandy through the sea caves as a child, for Bettany Crake of the Salty Anchor, and still
      owes her eleven gold pieces.
    species: Halfling
    background: Criminal
    class: Rogue
    subclass: Thief
    level: 3
    scores: {str: 8, dex: 18, con: 12, int: 12, wis: 10, cha: 14}
    score_method: rolled
    skills: [acrobatics, deception, perception, persuasion]
    expertise: [stealth, sleight of hand]
    masteries: [Shortsword, Shortbow]
    equipped: [Shortsword]
    carried: {Shortbow: 1, Arrows: 20, Thieves' Tools: 1, Potion of Healing: 1}
    orders: {Initiative Swap: never}

rooms:
  The Salty Anchor:
    role: entrance
    description: >-
      A low tavern that smells of tar and eel pie. Nine mugs hang unused above the bar, one for
      each missing fisher. Far out in the fog, a bell is ringing.
    arrival: >-
      Reeve Marchbank sets a purse on the table. "Wreckers have our bell. Clear them out of the
      caves, and do not stop to talk. Ask me for a boat when you are ready."
    hidden:
      A black pearl:
        text: Under the reeve's chair lies a black pearl, still wet. It fell from her purse.
        dc: 15
        facts: pearl_seen
    doors:
      to: The Fishers' Gate
      name: the way to the caves
      requires: passage
      barred: The caves lie across deep water. Ask the reeve for a boat, or Bettany for a way.
      one_way: true

  The Fishers' Gate:
    role: puzzle
    description: >-
      A green bronze gate stands in the mouth of the caves, with a riddle cut above it and a rusty
      winch beside it. The tide is coming in behind you.
    rest: none
    tasks:
      Answer the gate's riddle:
        description: >-
          "I go down hungry and I come up fed. I swallow the sea and keep not a drop. To mend me,
          tie my holes together."
        unless: gate_open
        answer: [a net, net, nets, a fishing net, fishing net]
        decoys: [a bucket, an anchor]
        success:
          text: The gate knows a fisher's answer, and rises without a sound.
          facts: gate_open
          xp: 100
        failure:
          text: A bronze fish above the gate spits a jet of freezing water.
          harm: {severity: minor, type: cold, save: dex}
      Haul on the rusty winch:
        unless: gate_open
        check: athletics
        dc: 13
        success: {text: Link by link the chain comes in., facts: gate_open}
        failure:
          text: The gate jerks up and jams, and the winch handle kicks like a mule.
          harm: {severity: moderate}
          facts: gate_open
      Dive under the gate to the latch:
        unless: gate_open
        check: [acrobatics, sleight of hand]
        dc: 14
        success: {text: The latch is just where a thief would look for it., facts: gate_open}
        failure:
          text: The latch gives, but the rush of water drags everyone over the barnacles.
          harm: {severity: minor, type: slashing, party: true}
          facts: gate_open
    hidden:
      A founder's mark:
        text: >-
          Under the weed is a picture of a bell at sunrise, and of sea things fleeing from it.
          Five notes are scored beneath.
        check: investigation
        dc: 13
        facts: peal_known
    doors:
      to: The Bell Gallery
      name: the bronze gate
      requires: gate_open
      barred: The gate is down. Answer the riddle, haul on the winch or dive under.
      one_way: true

  The Bell Gallery:
    role: twist
    description: >-
      The stolen bell hangs in a tall cave that looks out on the rocks. Nine grey people haul its
      rope. A hatch in the floor leads below.
    arrival:
      text: >-
        There are no wreckers. These are the missing fishers, and none of them is breathing. "A hag
        has our breath in bottles," whispers Davin Stoneheart. "If we stop, she drinks one."
      facts: ringers_found
    map:
      width: 10
      height: 8
      walls: [[4, 3], [5, 3]]
      water: [[3, 7], [4, 7], [5, 7], [6, 7], [7, 7]]
      half_cover: [[3, 1], [6, 5]]
    encounters: The Warder
    tasks:
      Ring the dawn peal on the bell:
        description: Five notes that sea things hate. There will be only one chance.
        requires: peal_known
        check: [religion, performance]
        dc: 12
        once: true
        success:
          text: Five notes roll through the rock like sunrise. Far below, something howls.
          facts: dawn_rung
        failure: The fifth note comes out sour. Far below, an old woman laughs.
      Drag Gaff off the hatch:
        description: He will fight.
        unless: way_down
        success: {text: He is slippery and he is delighted., facts: gaff_roused}
    hidden:
      A smugglers' crawl:
        text: Behind the spare rope, a child's chalk arrow points down an old smugglers' crawl.
        dc: 16
        facts: [crawl_found, way_down]
    doors:
      - to: The Drowned Chapel
        name: the way down
        requires: way_down
        barred: Gaff sits on the hatch. Fool him, fight him or search for another way.
        one_way: true
      # A way back is offered only while there is a fight to run from.
      - to: The Fishers' Gate
        requires: gaff_roused
        unless: way_down
        secret: true
        one_way: true

  The Drowned Chapel:
    role: climax
    description: >-
      A sunken chapel, lit green by jars of glowing fish. Black water fills the aisle. Behind the
      altar is the vestry door.
    arrival: >-
      The hag sits on the altar, knitting with wet hair. "I paid for that bell, my ducks, and the
      lease is good until it rings the dawn. Have you come to argue, or to be bottled?"
    checkpoint: true
    rest: none
    map:
      width: 10
      height: 8
      walls: [[3, 1], [3, 6], [6, 1], [6, 6]]
      water: [[4, 3], [5, 3], [6, 3], [7, 3], [4, 4], [5, 4], [6, 4], [7, 4]]
      half_cover: [[2, 2], [2, 5], [9, 3]]
    encounters: The Bottling
    tasks:
      Attack Nan Undertow:
        unless: [hag_gone, hag_roused]
        success: {text: '"Bottled it is," she says.', facts: hag_roused}
    doors:
      - to: The Hag's Larder
        name: the vestry door
        requires: hag_gone
        barred: Nan Undertow is in the way. Attack her, or prove that her lease has ended.
        one_way: true
      - to: The Bell Gallery
        requires: hag_roused
        unless: hag_gone
        secret: true
        one_way: true

  The Hag's Larder:
    role: reward
    description: >-
      The cargo of three wrecks is stacked under a long shelf. A stolen boat floats in a pool that
      opens on the sea.
    arrival: On the shelf stand nine corked bottles, and each one is sighing.
    items: [Reeve's Lease, Cloak of the Manta Ray]
    gp: 90
    tasks:
      Uncork the nine bottles:
        unless: crews_freed
        success:
          text: Nine small winds rush up the stairs. The bell stops, and someone starts to cough.
          facts: crews_freed
      Smash the whole shelf:
        unless: crews_freed
        success:
          text: A month of held breath bursts out in one gale, and goes to find its owners.
          harm: {severity: minor, type: thunder, save: con}
          facts: crews_freed
      Sail home with the fishers:
        requires: crews_freed
        minutes: 60
        success: {text: Nine people who know these waters take the oars., facts: sailed_home}
    hidden:
      A pickle jar:
        text: One jar is labelled "Eyes, assorted". One of the eyes is a pearl, and it hums.
        dc: 15
        items: Pearl of Power

npcs:
  Reeve Marchbank:
    description: The harbour's reeve, in a fine dry coat. She owns four boats, and has lost none.
    room: The Salty Anchor
    traits: Brisk, generous in public, and never looks at the nine mugs.
    voice: Clipped. Says "naturally" when she lies.
    secrets:
      - She drugged the bell's watchman and leased the bell to a hag, to keep her own boats safe.
      - She hopes that the party will kill the ringers before they can talk.
    topics:
      a boat to the caves:
        unless: passage
        success:
          text: '"Take my skiff, naturally. And keep its green lamp lit, for your own safety."'
          facts: [passage, green_lamp]
      the night the bell was stolen:
        check: insight
        dc: 13
        once: true
        success:
          text: '"The watchman slept, naturally. Poppy tea will do that." Nobody has spoken of tea.'
          facts: poppy_tea
        failure: '"The watchman slept. I blame nobody." She looks round until everyone does.'
  Bettany Crake:
    description: The landlady, a retired smuggler with forearms like hams.
    room: The Salty Anchor
    traits: Forgets no debt, and dusts the nine mugs every night.
    voice: Loud and fond. Calls everyone "my limpet".
    secrets: A brandy tunnel runs from her cellar to the caves. She has sworn that it fell in.
    topics:
      a secret way to the caves:
        unless: passage
        check: persuasion
        dc: 11
        success:
          text: '"Behind the third barrel, my limpet. Bring my nine home, and the slate is clean."'
          facts: passage
          attitudes: {Bettany Crake: friendly}
        failure:
          text: '"Oh, take the old tunnel, then. Mind the roof." It is good advice, given too late.'
          harm: {severity: minor, save: dex}
          facts: passage
  Davin Stoneheart:
    description: A young herring hand off the Kittiwake, with rope burns on both palms.
    room: The Bell Gallery
    attitude: friendly
    traits: Jokes when he is frightened, and is joking a great deal.
    voice: A hoarse whisper, a few words at a time.
    secrets: He was on the rope when the third boat struck, and he knew everyone aboard.
    topics:
      how to beat the hag:
        success:
          text: >-
            "She made us swear. Never ring the dawn peal. Five notes, like this. It scares her more
            than steel. Oh, and she has a caller. Lady in a dry coat."
          facts: [peal_known, dry_coat]
  Gaff:
    description: A shark-toothed warder in a drowned captain's hat. He guards the hatch.
    room: The Bell Gallery
    traits: Vain about the hat. Hates the bell, which gives him headaches.
    voice: Wet and slow. Speaks of himself as "Captain Gaff".
    secrets: He has not been paid, and would desert for a kind word and a better hat.
    topics:
      the hatch:
        label: Tell Gaff that the reeve sent you
        unless: way_down
        check: deception
        dc: 13
        success:
          text: '"More business from the dry lady? Captain Gaff permits it." He shuffles aside.'
          facts: [way_down, dry_coat]
          xp: 100
        failure:
          text: '"Captain Gaff smells a lie. Captain Gaff will see what else is inside you."'
          facts: gaff_roused
  Nan Undertow:
    description: A sea hag in a shawl of kelp, with a face like a week-old catch.
    room: The Drowned Chapel
    later: {requires: hag_gone, room: null}
    attitude: hostile
    traits: Thrifty and cruel. Cannot break the letter of a bargain.
    voice: A cosy grandmother's. Calls her victims "my ducks".
    secrets: Her lease ends when the bell rings the dawn, but someone must hold her to it.
    topics:
      the lease:
        label: Tell Nan Undertow that her lease has ended
        requires: dawn_rung
        unless: hag_roused
        check: [persuasion, intimidation]
        dc: 13
        once: true
        success:
          text: >-
            "Rung is rung," she spits. She rolls up her knitting and pours herself down the drain
            like dishwater.
          facts: hag_gone
          xp: 1000
        failure:
          text: '"And who will be left to say that they heard it, my ducks?"'
          facts: hag_roused

encounters:
  The Warder:
    requires: gaff_roused
    unless: way_down
    text: Gaff sets his hat carefully on a ledge, and shows all his teeth.
    monsters: {stat_block: Sahuagin Warrior, npc: Gaff, at: [[6, 4]]}
    victory: {text: The hatch is unguarded., facts: way_down}
    defeat:
      text: Gaff rolls you down the hatch, one by one, as a present for his mistress.
      facts: way_down
      move_to: The Drowned Chapel
  The Bottling:
    requires: hag_roused
    text: Nan Undertow drops her shawl. She uncorks a bottle, and the air starts to leave you.
    monsters:
      - {stat_block: Bottle Hag, npc: Nan Undertow, at: [[5, 2]]}
      # Called home by the reeve's signal.
      - {stat_block: Sahuagin Warrior, name: Lookout, requires: green_lamp, arrives: 2}
    surprised: foes
    surprised_if: dawn_rung
    victory:
      text: The green lights go out, one by one. For the first time, the chapel smells of clean sea.
      facts: hag_gone
    defeat:
      text: '"Into the larder with them, until I find more bottles." A bolt slams home behind you.'
      facts: bottled
      move_to: The Hag's Larder

items:
  Reeve's Lease:
    description: A sharkskin deed. One bell, in return for the safety of four boats. It is signed.
    facts: reeve_exposed

facts:
  passage: The party has a way to the caves.
  green_lamp: The reeve's skiff shows a green lamp, which can be seen from the caves.
  gate_open: The Fishers' Gate is open.
  ringers_found: {text: The missing fishers ring the bell for a sea hag., secret: true}
  peal_known: The party knows the dawn peal, which sea things fear.
  dawn_rung: The bell has rung the dawn.
  crawl_found: A smugglers' crawl leads round Gaff.
  gaff_roused: Gaff means to eat the party.
  gaff_won_over:
    text: Gaff has been flattered or bribed into leaving his post.
    dm: true
    requires: ringers_found
    unless: way_down
  way_down: {text: The way down to the hag is open., follows: gaff_won_over}
  davin_forgiven:
    text: Davin has told how he rang the third boat onto the rocks, and has been forgiven.
    dm: true
    requires: ringers_found
  hag_roused: Nan Undertow means to bottle the party's breath.
  hag_gone: The caves are rid of Nan Undertow.
  bottled: Nan Undertow beat the party, and still holds the caves.
  crews_freed: The nine fishers have their breath back.
  sailed_home: The party has brought the fishers home.
  # These three clues together expose the reeve, as does the lease alone.
  pearl_seen: The reeve carries wet black pearls.
  poppy_tea: The reeve knows that the bell's watchman was drugged.
  dry_coat: A lady from the harbour has dealings with the hag.
  reeve_exposed:
    text: Reeve Marchbank sold the harbour's bell to save her own boats.
    secret: true
    follows: [pearl_seen, poppy_tea, dry_coat]

lore:
  The Shattered Isles: Three hundred rocks, forty with people on them, and fog two days in three.
  Old Patience: The harbour bell. The first fishers cast her, and built the gate on the caves.
  Elara's thesis:
    text: The bell is a ward as well as a signal, just as Elara told the college.
    requires: [peal_known, "backstory: Elara Moonshadow"]
  Marcus's watch:
    text: Marcus did not fail at his post. The tea that the reeve brought him was drugged.
    requires: [poppy_tea, "backstory: Brother Marcus"]
  Shade's arrow:
    text: Shade drew that chalk arrow, at nine years old, with a keg on a string.
    requires: [crawl_found, "backstory: Shade"]
  Kira's promise:
    text: Kira's brother is alive. She has only to get him home.
    requires: [ringers_found, "backstory: Kira Stoneheart"]

quests:
  Clear the Coastal Caves:
    text: Find who rings the stolen bell, and put a stop to it.
    giver: Reeve Marchbank
    stages:
      - {text: Find a way to the caves., requires: passage}
      - {text: Open the Fishers' Gate., requires: gate_open}
      - {text: Get past whoever guards the bell., requires: way_down}
      - {text: Rid the caves of the hag., requires: hag_gone}
      - {text: Free the fishers and sail home., requires: sailed_home}
    reward: {gp: 120, xp: 600}
    fails_on: bottled

endings:
  Nine Mugs and a Reckoning:
    requires: [sailed_home, hag_gone, reeve_exposed]
    text: >-
      Bettany takes down nine mugs and fills them. Then the whole tavern hears what the reeve did.
      By morning Old Patience is back in her tower, and four fine boats belong to the wrecked crews.
  Nine Mugs:
    requires: [sailed_home, hag_gone]
    text: >-
      Bettany takes down nine mugs and fills them, and Old Patience rings the boats home again. The
      reeve makes a handsome speech. She watches the sea all through it, like someone in debt.
  Out by the Back Door:
    requires: sailed_home
    outcome: retreat
    text: >-
      You slip out on the ebb, bruised and bailing, with nine living fishers. That is worth a song.
      But behind you in the fog, something with claws has taken up the bell rope.

homebrew:
  monsters:
    # Her bottle hurts everyone in every round, so the fight is a race, and short whoever wins.
    Bottle Hag:
      summary: An old sea hag who steals breath.
      size: medium
      type: fey
      cr: 4
      xp: 1100
      ac: 14
      hp: 97
      speed_ft: {walk: 30, swim: 40}
      scores: {str: 16, dex: 13, con: 16, int: 12, wis: 12, cha: 13}
      senses_ft: {darkvision: 60}
      multiattack: [[Knitting Needle, Knitting Needle]]
      attacks:
        - {name: Knitting Needle, bonus: 5, reach_ft: 5, hit: [{damage: 1d6 + 3, type: piercing}]}
      traits:
        - Amphibious
        - name: Thirsty Bottle
          summary: As her turn ends, each conscious enemy saves or loses some of its breath.
          triggers:
            - on: turn_end
              when: {me: {alert: true}}
              steps:
                - within_ft: 60
                  emanate:
                    - save: con
                      dc: 13
                      half: true
                      on_fail: [{damage: 3d6, type: necrotic}]
                      when: {target: {alert: true}, not: {target: {ally_of: me}}}
