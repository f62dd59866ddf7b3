# A puzzle tale on a map with loops. Any two of three presents bring Tuesday home, and there are two
# ways up to her attic, so no one puzzle has to be solved.
name: tuesday-is-missing
title: Tuesday Is Missing
premise: >-
  In Nether Dithering it has been Monday for some time. The bread will not rise, the washing is
  never done, and everyone is about to start a diet. The days of the week lodge at Almanac House,
  and Tuesday has not come down to work.
narration_style: >-
  A dry, kindly storyteller who finds none of this unusual. Asides are welcome. Nobody is wicked,
  though several are impossible.
starts_at_hour: 9

party:
  - name: Pim Underfoot
    persona: The village postman, who believes that every problem has an address.
    backstory: Has carried the same bag of Tuesday's letters since all this began.
    class: Ranger
    level: 2
    species: Halfling
    background: Soldier
  - name: Miss Thrupp
    persona: The schoolmistress, who expects the universe to show its working.
    backstory: Has set the same spelling test every morning, and the marks are getting worse.
    class: Wizard
    level: 2
    species: Gnome
    background: Sage
  - name: Big Alder
    persona: A gentle baker, who apologises to furniture.
    backstory: Is to be married on Wednesday, and would like to get there.
    class: Barbarian
    level: 2
    species: Goliath
    background: Soldier

rooms:
  The Doorstep:
    description: >-
      Almanac House has seven chimneys, and six are smoking. The front door has a brass knocker
      with a governess's face. A path goes round the side to the garden.
    tasks:
      Answer the knocker's question:
        description: >-
          "The first Monday was a proper one, and this is the tenth Monday running. What day ought
          it to be?"
        answer: [Wednesday, a Wednesday]
        decoys: [Tuesday, Thursday, Sunday]
        success:
          text: '"Somebody has been to school," says the knocker, and lets herself go.'
          facts: door_open
          xp: 75
        failure: '"Use your fingers, if you must," says the knocker. "The first one counts as one."'
    doors:
      - to: The Middle of the Week
        name: the front door
        requires: door_open
        barred: The knocker has a question first.
      - Sunday's Garden

  Sunday's Garden:
    description: >-
      It is always just after lunch here. Sunday lies in a hammock under a newspaper, and a hen sits
      on a heap of straw. The kitchen door stands open.
    rest: long
    tasks:
      Borrow an egg from the hen:
        check: [animal handling, sleight of hand]
        dc: 11
        success: {text: The hen looks away with great tact., items: Egg}
        failure: The hen gives you a look that you will remember on your deathbed.
    hidden:
      The bottom of the heap:
        text: Under all the other straws lies the last one. It is surprisingly heavy.
        dc: 13
        items: The Last Straw
    doors: Friday's Kitchen

  Friday's Kitchen:
    description: >-
      Friday is frying fish with his coat already on. Three jars of weather stand on the dresser,
      and one is rumbling. Doors lead to the hall and the laundry.
    tasks:
      Pick out the jar of drizzle:
        description: >-
          The jars hold drizzle, fog and thunder, and all three labels are wrong. The jar marked
          Fog is rumbling. Which holds Tuesday's drizzle?
        answer: [the jar marked Thunder, Thunder, jar marked Thunder, the Thunder jar]
        decoys: [the jar marked Drizzle, the jar marked Fog]
        success:
          text: A small, grey, persevering sound comes from inside.
          items: Jar of Drizzle
          xp: 75
        failure:
          text: You lift the lid a crack, and there is a good deal of weather.
          harm: {severity: minor, type: cold, save: dex}
      Cook a pancake on the flatiron:
        description: Friday will not part with his pan, but anything flat and hot would do.
        needs: [Egg, Flatiron]
        success:
          text: It comes out pointed at one end, and without a single crease.
          takes: Egg
          items: Pancake
          xp: 75
    doors: [The Middle of the Week, Monday's Laundry]

  Monday's Laundry:
    description: >-
      Ten days of the same washing hang in the steam, and some of it has begun to get ideas. There
      is a stove at one end and a great mangle at the other.
    arrival: A flatiron glows on the stove. A suit of Sunday best appears to be guarding it.
    map:
      width: 10
      height: 8
      walls: [[9, 0], [9, 1]]
      water: [[4, 5], [5, 5], [4, 6], [5, 6]]
      difficult: [[3, 2], [4, 2], [6, 3]]
      half_cover: [[5, 1], [2, 6]]
    tasks:
      Sneak the flatiron off the stove:
        unless: iron_got
        check: stealth
        dc: 12
        once: true
        success: {text: Not a cuff stirs., items: Flatiron}
        failure: {text: You tread on a peg., fight: The Washing}
    hidden:
      A draught behind the mangle:
        text: Behind the mangle is the gap that things fall down. It is wider than you would think.
        check: investigation
        dc: 15
        facts: gap_found
    doors:
      to: Lost Property
      name: the gap behind the mangle
      requires: gap_found
      secret: true

  The Middle of the Week:
    description: A hall with seven coat pegs and one narrow staircase, which has a hump in it.
    arrival: >-
      Wednesday, who is a camel, is stuck exactly halfway up the stairs under everyone's luggage.
      Nobody has been able to get over him.
    tasks:
      Lay the last straw on Wednesday:
        unless: stairs_clear
        needs: The Last Straw
        success:
          text: >-
            "Right," says Wednesday. "That does it." He shrugs off the lot, and feels wonderful.
          takes: The Last Straw
          facts: stairs_clear
          xp: 75
      Butter the camel:
        unless: stairs_clear
        needs: Pat of Butter
        success:
          text: >-
            Wednesday comes out like a cork. After him it is downhill all the way, even going up.
          takes: Pat of Butter
          facts: stairs_clear
          xp: 75
    doors:
      to: The Attic
      name: the stairs
      requires: stairs_clear
      barred: Wednesday is in the way. He might be eased out, or pushed too far.

  Lost Property:
    description: >-
      The place between one day and the next is dark, and knee-deep in odd socks. A ladder of lost
      time goes up into the rafters.
    light: dark
    items: Potion of Healing
    tasks:
      Rummage in the dead letters:
        check: investigation
        dc: 12
        success:
          text: One is in crayon, and is addressed to "Choosday".
          items: Crayon Letter
        failure: {text: You pull on a lost thread., trap: Falling Net}
    hidden:
      A lost temper:
        text: Somebody's lost temper is fizzing in a bottle. It seems a pity to waste it.
        dc: 14
        items: Alchemist's Fire
    doors:
      to: The Attic
      name: the ladder
      requires: ladder_held
      barred: The ladder slips away, as lost time does. Someone would have to hold it.

  The Attic:
    description: >-
      Tuesday sits on a packed suitcase, in a grey cardigan. On the wall is a list headed "Things
      People Say About Me". There is nothing on it.
    arrival:
      text: >-
        "Monday is hated and Friday is loved," says Tuesday. "I would settle for either. Show me
        two things that would not happen without me, and I shall think about it."
      facts: tuesday_found
    tasks:
      Open the jar of drizzle:
        needs: Jar of Drizzle
        success:
          text: >-
            "My drizzle," she says. "It is no good for anything, except everything that grows."
          takes: Jar of Drizzle
          facts: drizzle_given
      Serve Tuesday the pancake:
        needs: Pancake
        success:
          text: '"They only have these on me," she says slowly, with her mouth full.'
          takes: Pancake
          facts: pancake_given
      Read out the crayon letter:
        needs: Crayon Letter
        success:
          text: >-
            "Dear Choosday, nothing happens on you, so Dad has time to play. Please come." Tuesday
            says that there is something in her eye, probably Thursday's.
          takes: Crayon Letter
          facts: letter_given
      Walk Tuesday downstairs:
        requires: tuesday_cheered
        success: {text: She lets you carry the suitcase., facts: tuesday_home}

npcs:
  Sunday:
    description: A large, pink old gentleman, most of whom is asleep.
    room: Sunday's Garden
    attitude: friendly
    traits: Agrees with everyone, to save getting up.
    voice: Trails off before the end of...
    secrets: He has enjoyed the ten days off, and is in no hurry.
    topics:
      his riddle:
        label: Answer Sunday's riddle
        description: >-
          "I am taken every day and never missed. The less you do, the better I go. If you notice
          that you are having me, you are not."
        answer: [a nap, nap, sleep, a doze, a snooze, a sleep]
        decoys: [a bath, a walk, advice]
        success:
          text: >-
            "Just so. Have this, it was for my crumpet. Good for camels. And look under the..."
          items: Pat of Butter
          xp: 75
        failure: '"No, no. Watch closely," says Sunday, and shuts his eyes.'
  Friday:
    description: A dazzling young man, who is always just about to leave.
    room: Friday's Kitchen
    attitude: friendly
    traits: Popular, and has never had to wonder why.
    voice: Breezy. Calls everyone "old thing".
    secrets: He called her "Thursday" at breakfast, after four thousand years. That was what did it.
    sells: [Candle, Torch, Rations]
    topics:
      what Tuesday likes:
        success: >-
          "Likes? Gosh. Drizzle, old thing. Pancakes, if you can find an egg and something flat.
          And she used to look out for the post, but hers all falls down behind the mangle."
      the morning that she left:
        check: insight
        dc: 12
        once: true
        success:
          text: '"I may have called her Thursday." For a moment he looks like a wet weekend.'
          facts: friday_sorry
        failure: '"Mornings are not really my part of the day, old thing."'
  Monday:
    description: A red-armed woman who has worked ten shifts running, and been thanked for none.
    room: Monday's Laundry
    attitude: hostile
    traits: Gets everyone started, and is hated for it.
    voice: Like an alarm clock with a grievance.
    secrets: She misses Tuesday, who always finished what she began.
    topics:
      her riddle:
        label: Answer Monday's riddle
        description: >-
          "I go into the water a twin and come out an only child. I am happiest when you put your
          foot in it."
        unless: gap_found
        answer: [a sock, sock, socks, a stocking, stocking, an odd sock]
        decoys: [an oar, a puddle, a duckling]
        success:
          text: '"And that is where they all go." She kicks the mangle aside, and there is a gap.'
          facts: gap_found
          xp: 75
        failure: '"Wrong. Fold that." It is a fitted sheet.'
      the flatiron:
        label: Thank Monday, and ask for the flatiron
        unless: iron_got
        check: persuasion
        dc: 10
        success:
          text: '"Thank me? Me?" She has to sit down on the basket. "Oh, take it. It never cools."'
          items: Flatiron
          attitudes: {Monday: friendly}
        failure: '"Nobody means it before ten o''clock."'
  Leap Day:
    description: A very small old man with a paper hat and a cake. He seldom gets out.
    room: Lost Property
    later: {requires: ladder_held, room: The Attic}
    traits: Hopeful, and out of practice at conversation.
    voice: Leaves out three words in four. "Visitors. Lovely. Cake?"
    secrets: He would dearly love a weekly position, and has been practising drizzle.
    topics:
      his cake:
        label: Guess Leap Day's age
        description: >-
          "Born on me. Birthday only when I come round. Every fourth year. One candle each time.
          Twenty-one candles. How many years?"
        answer: ["84", eighty-four, eighty four, 84 years]
        decoys: ["21", "63", "88"]
        success:
          text: >-
            "First. Ever. To ask." He holds the ladder steady, and then leaps up it ahead of you.
          facts: ladder_held
          attitudes: {Leap Day: friendly}
          xp: 75
        failure: '"Flattering. Or rude. Again?"'
      standing in for Tuesday:
        label: Offer Leap Day half of Tuesday's work
        requires: tuesday_cheered
        success:
          text: '"Afternoons," says Leap Day, trembling. Tuesday looks at her suitcase, and smiles.'
          facts: job_shared
  Tuesday:
    description: A neat grey person, whom you feel you may have met some fifty times a year.
    room: The Attic
    traits: Reliable, overlooked, and quietly furious.
    voice: Small and level. Says "it doesn't matter" about things that do.
    secrets: She has nowhere to go. The suitcase is full of other people's dentist appointments.
    topics:
      Friday's apology:
        label: Tell Tuesday that Friday is sorry
        requires: friday_sorry
        success:
          text: '"He noticed?" She writes it on the list, very small, to leave room.'
          attitudes: {Tuesday: friendly}

encounters:
  The Washing:
    text: The Sunday best steps down off its rail, stiff with starch and disapproval.
    monsters:
      - {stat_block: Animated Armor, name: The Sunday Best, at: [[7, 3]]}
      - {stat_block: Animated Flying Sword, name: Coat Hanger, arrives: 2}
    victory: {text: The washing folds., items: Flatiron}
    defeat:
      text: You are rinsed, wrung, and dropped down the back of the mangle with the socks.
      facts: gap_found
      move_to: Lost Property

items:
  Egg: Brown, warm, and strictly a loan.
  Flatiron: {description: It is flat and it is hot., facts: iron_got}
  Pancake: Beautifully pressed.
  Pat of Butter: Enough for one crumpet, or one camel.
  The Last Straw: It looks like any other, which is how it gets you.
  Jar of Drizzle: It is marked Thunder, and is doing its best.
  Crayon Letter: The stamp is a drawing of a stamp.

facts:
  door_open: The knocker has opened the front door.
  iron_got: The party has got hold of Monday's flatiron.
  gap_found: {text: A gap behind the mangle leads to Lost Property., secret: true}
  friday_sorry: {text: Friday forgot Tuesday's name and is sorry., secret: true}
  camel_moved:
    text: Wednesday has been shifted by some means that nobody had thought of.
    dm: true
    unless: stairs_clear
  stairs_clear: {text: The stairs to the attic are clear., follows: camel_moved}
  ladder_held: The ladder from Lost Property to the attic is steady.
  tuesday_found: {text: Tuesday is in the attic and believes that nobody misses her., secret: true}
  drizzle_given: Tuesday has her drizzle.
  pancake_given: Tuesday has had her pancake.
  letter_given: Tuesday has had her letter.
  kind_word:
    text: Someone has told Tuesday, and meant it, of a good thing that happened on her.
    dm: true
    requires: tuesday_found
  tuesday_cheered:
    text: Tuesday is willing to come down.
    follows: [drizzle_given, pancake_given, letter_given, kind_word]
    at_least: 2
  tuesday_home: Tuesday has gone back to work.
  job_shared: Tuesday and Leap Day will share the work.

lore:
  Almanac House: Each day goes out of the front door at midnight, when the one before comes in.
  Thursday and Saturday: Thursday is nearly here, as usual. Saturday never got home last night.
  Where the time goes: {text: Behind the mangle., requires: gap_found}

quests:
  Fetch Tuesday:
    text: Get Tuesday out of the front door, so that the week can go on.
    stages:
      - {text: Find a way up to the top of the house., requires: tuesday_found}
      - {text: 'Bring her two of these: drizzle, a pancake, a letter.', requires: tuesday_cheered}
    reward: {xp: 450}

endings:
  An Ordinary Tuesday:
    requires: tuesday_home
    text: >-
      Next morning it drizzles. The bread rises, the bins are emptied, and nothing else happens at
      all. The whole village stands in the street and applauds it until dark.
  Half Day:
    requires: job_shared
    text: >-
      Tuesday now does the mornings, and goes to the seaside after lunch. That is why, in Nether
      Dithering, Tuesday afternoons are so often spent jumping over things, and there is cake.
