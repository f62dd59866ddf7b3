# A mystery. Each of three conclusions follows from any two of its four clues, so no one roll or
# witness can stop the case. No fact names the killer: the players must put that together.
name: dry-stones
title: Dry Stones
premise: >-
  Port Sorrel, in the wet season. Emmerich Pell, who checked claims for the Lantern Mutual, was
  found at the foot of the Widows' Stair with a broken neck. Officially he fell, drunk, at midnight.
  Pell did not drink.
narration_style: >-
  Hard-boiled, in the past tense. Short sentences, steady rain, one good simile at a time. Everyone
  is tired and nobody is all bad.
starts_at_hour: 18
journey: {hours: 16, terrain: coastal}

party:
  - name: Ines Calloway
    persona: A private inquirer who asks one more question from the doorway.
    backstory: Thrown out of the Watch for arresting the right man.
    class: Rogue
    level: 3
    species: Human
    background: Criminal
    skills: [investigation, insight, perception, deception]
    expertise: [investigation, insight]
  - name: Jory Velvet
    persona: A pianist between engagements, who gets people talking by seeming not to listen.
    backstory: Played at the Blue Eel until he pawned its piano to Mags Tolliver.
    class: Bard
    level: 3
    species: Tiefling
    background: Acolyte
    skills: [persuasion, insight, performance]
  - name: Deacon Brack
    persona: A large, sad orc who would rather hear a confession than beat one out.
    backstory: Pell once paid his mother's claim when a comma would have let him refuse it.
    class: Paladin
    level: 3
    species: Orc
    background: Soldier

rooms:
  The Watch House:
    description: >-
      One lamp, one stove, and a bucket under the leak. Inspector Quill has a file on her desk
      that is stamped CLOSED, and she keeps opening it.
    arrival:
      text: >-
        "The rain began at ten last night, and the report says he fell at twelve," says Quill. "I
        am ordered to believe it. You are not. Bring me when, why and who. Your steel stays here."
      confiscate: {by: Inspector Quill}
    rest: long
    tasks:
      Name Pell's killer:
        description: You know when, and why, and what sort of person. Whom do all three fit?
        requires: case_made
        answer: [Doctor Fenn, Fenn, Osric Fenn, Doctor Osric Fenn, Dr Fenn, the doctor]
        decoys: [Lucan Ashgrove, Vesper Lark, Mags Tolliver]
        success:
          text: >-
            Quill shuts her eyes. "He delivered both my girls." A runner finds the Dead House
            empty. She shoves your weapons across the desk. "The night ferry. Go."
          facts: fenn_named
          returns: Inspector Quill
          attitudes: {Doctor Osric Fenn: indifferent}
          xp: 450
        failure:
          text: >-
            Quill has the suspect dragged in past the neighbours. The story falls apart in an
            hour. "That is one life dirtied," she says. "Think, this time."
          facts: wrong_arrest
          attitudes: {Inspector Quill: indifferent}
    doors: [Tallow Street, The Dead House]

  The Dead House:
    description: >-
      White tiles, six slabs, one customer. Pell looks as though he has found a mistake in the
      bill. The report is tied to his toe, in a neat green hand: "Died at midnight".
    tasks:
      Examine Pell's body:
        check: [medicine, investigation]
        dc: 12
        minutes: 10
        success:
          text: >-
            No drink on him. Under the collar is one needle mark, placed without a struggle by
            someone who knew just where.
          facts: needle_mark
        failure: Bruises on bruises. It would take a closer look to sort them.
    hidden:
      Pell's effects:
        text: A tray has been pushed to the back of a high shelf. There is a key in it.
        check: investigation
        dc: 11
        items: Office Key
    doors: The Widows' Stair

  Tallow Street:
    description: >-
      Every second door has a black ribbon on it, and every ribboned house has a new roof. Mags
      Tolliver minds her pawnshop from a chair under the awning.
    doors:
      - The Widows' Stair
      - The Blue Eel
      - The Lantern Mutual
      - to: The Ferry Pier
        requires: fenn_named
        secret: true

  The Widows' Stair:
    description: >-
      Ninety steps go down to the harbour, slick as eels. The Watch has rigged a tarpaulin where
      Pell lay, and nothing under it has been touched. A lamp-girl shelters in a doorway.
    light: dim
    hidden:
      A dry shape:
        text: Under the tarpaulin the stones are black with rain, but for a pale, dry, man's shape.
        check: investigation
        dc: 10
        facts: dry_stones
      A twist of paper:
        text: On the top step, someone waited long enough to finish a whole twist of clove drops.
        dc: 14
        facts: clove_drops

  The Blue Eel:
    description: >-
      A cellar club with a pale patch where the piano was. The singer is doing a slow number to
      eleven empty tables and one sailor.
    light: dim
    doors:
      to: Pell's Office
      name: the coal passage
      requires: coal_passage
      secret: true

  The Lantern Mutual:
    description: >-
      Marble, brass, and a motto over the counter: NO BODY, NO BENEFIT. The manager stands
      between you and a frosted door with Pell's name on it.
    tasks:
      Pick the lock of Pell's door:
        unless: office_open
        check: sleight of hand
        dc: 14
        success: {text: The lock gives up like a bad witness., facts: office_open}
        failure: {text: Pell fitted this lock himself., trap: Poisoned Needle}
      Unlock Pell's door:
        unless: office_open
        needs: Office Key
        success: {text: It turns like a well-kept account., facts: office_open}
    doors:
      to: Pell's Office
      name: the frosted door
      requires: office_open
      barred: It is locked. Ashgrove has a key, and so did Pell.

  Pell's Office:
    description: >-
      The shutters are closed and the pencils are ranked by length. An oilskin and an umbrella hang
      behind the door.
    light: dark
    items: Claims Ledger
    tasks:
      Look at the oilskin:
        success:
          text: Bone dry, both of them. Pell would no more go into rain without these than sing.
          facts: dry_oilskin
    hidden:
      The torn diary page:
        text: >-
          Yesterday is torn out of the diary, but Pell pressed hard. "9, the Stair. Thirty years
          of chess. I owe him the chance to go to Quill himself."
        check: investigation
        dc: 13
        facts: old_friend

  The Ferry Pier:
    description: >-
      The night ferry has her lamps lit. A roped trunk waits at the end of the pier, and black water
      slaps at the piles.
    arrival: >-
      Fenn sits on the trunk, between two big stretcher-bearers. "The Mutual pays only for a body,
      and the sea keeps them," he says. "So I wrote bodies. Forty families ate. Emmerich would have
      had it all paid back. He was so very honest."
    light: dim
    checkpoint: true
    rest: none
    map:
      width: 12
      height: 6
      water: [[4, 0], [5, 0], [6, 0], [7, 0], [8, 0], [4, 5], [5, 5], [6, 5], [7, 5], [8, 5]]
      half_cover: [[3, 1], [6, 4], [9, 2]]
    tasks:
      Take Fenn by force:
        unless: fenn_taken
        success: {text: Fenn sighs and opens his bag., fight: The Last Boat}
      Keep quiet about the certificates:
        description: The file will show only a murder, and the widows keep their roofs.
        requires: fenn_taken
        success: {text: Quill asks if that is all. You say that it is., facts: fraud_buried}
      Give Quill the whole truth:
        description: Pell's work is finished, and the Mutual will want its money back.
        requires: fenn_taken
        success: {text: Quill writes until the lamp runs dry., facts: fraud_told}

npcs:
  Inspector Quill:
    description: A grey dwarf with a head cold, two years from her pension.
    room: The Watch House
    attitude: friendly
    traits: Honest by habit, and sick of what it costs.
    voice: Flat and nasal. Gives orders as if they were bad news.
    secrets: The order to close the case came from the Mutual, over a good lunch.
    topics:
      the suspects:
        success: >-
          "He quarrelled with a singer, Vesper Lark. He owed Mags Tolliver money. His manager,
          Ashgrove, hated him. Start with our surgeon, Fenn, next door. And look at the Stair."
  Doctor Osric Fenn:
    description: The Watch's surgeon, a stooped and kindly man who is never without a clove drop.
    room: The Dead House
    later: {requires: fenn_named, room: The Ferry Pier}
    attitude: friendly
    traits: Treats the poor for nothing. Has not slept. Cannot look at the slab.
    voice: Soft and exact, with a bedside "now, then".
    secrets:
      - He killed Pell at nine with a needle, pushed him down the Stair, and wrote "midnight".
      - As "Doctor Amory" he certifies sailors whose bodies were never found. He keeps a third.
    topics:
      the hour of death:
        unless: fenn_named
        success:
          text: >-
            "Midnight, within a quarter hour. I am never out by more. I was at a childbed from ten
            until dawn, or I might have been passing. Poor Emmerich. It was his move, too."
          facts: fenn_alibi
      giving himself up:
        label: Urge Fenn to give himself up
        requires: fenn_named
        unless: fenn_taken
        check: [persuasion, intimidation]
        dc: 16
        once: true
        success:
          text: >-
            "He did give me the chance," Fenn says at last. "Now, then." He holds out his wrists.
          facts: fenn_taken
          xp: 400
        failure:
          text: '"I am sorry. There are other ports, and other widows." He opens his bag.'
          fight: The Last Boat
  Tuppence:
    description: A lamp-girl of about ten, with a pole twice her height.
    room: The Widows' Stair
    traits: Sees everything, and knows to a copper what it is worth.
    voice: Fast and scornful. Calls all adults "mister".
    secrets: She took the dead man for a drunk and stepped over him, and it gives her nightmares.
    topics:
      what she saw:
        label: Coax Tuppence to say what she saw
        unless: early_drunk
        check: [persuasion, insight]
        dc: 13
        success: &tuppence
          text: >-
            "Half past nine, mister, on my first round. He was lying there then. I thought he was
            drunk. I stepped over him." Her chin shakes. "I said excuse me."
          facts: early_drunk
        failure: '"I light lamps, mister. Looking is extra."'
      her price:
        label: Pay Tuppence for what she saw
        unless: early_drunk
        costs_gp: 1
        success: *tuppence
  Mags Tolliver:
    description: A pawnbroker and lender, wide as a wardrobe, smoking a clove cigar.
    room: Tallow Street
    traits: Breaks fingers, but remembers birthdays. Keeps every account in her head.
    voice: A slow rumble. Puts a price on everything that she mentions.
    secrets: She cannot read or write. She spent last evening at a dame school, among infants.
    sells: [Hooded Lantern, Oil, Potion of Healing]
    topics:
      Pell's debt:
        success:
          text: >-
            "Sixty, for singing lessons. Not his. And why would I kill him? The dead pay late. Here,
            a mudlark brought in his watch. Smashed at ten past nine. Worth two, as scrap."
          facts: stopped_watch
      the new roofs:
        check: [persuasion, intimidation]
        dc: 12
        success:
          text: >-
            "Forty widows paid me off in the Mutual's money. Funny. I went to those funerals, and
            a child could have carried the coffins."
          facts: light_coffins
        failure: '"Slate, mostly. Nine a square." She blows smoke at you.'
      where she was last night:
        check: insight
        dc: 13
        once: true
        success:
          text: 'Her thumb hides a slate with a row of wobbly Gs. "Eight to eleven. Tell, and die."'
          facts: mags_cleared
        failure: '"Out," says Mags. "That answer is free. The next one is a finger."'
  Vesper Lark:
    description: The Blue Eel's singer, in green gloves, with eyes that were made up twice tonight.
    room: The Blue Eel
    traits: Hard as a cough drop, and about as far through.
    voice: Low and dry. Answers with song titles when she is cornered.
    secrets: She is Pell's daughter. They quarrelled because he was in debt for her lessons.
    topics:
      the quarrel:
        check: [insight, persuasion]
        dc: 12
        success:
          text: >-
            "He was my father. I told him to stop paying for me. I was on this stage from eight to
            eleven, and he never came. He said he had to go and ruin his oldest friend."
          facts: [vesper_cleared, old_friend]
          attitudes: {Vesper Lark: friendly}
        failure: '"Do you know Mind Your Own Heart? I do it in any key."'
      how Pell came and went:
        requires: vesper_cleared
        success:
          text: >-
            "By the coal passage, from his office, so that nobody would talk. Take this. It came
            under his door on Monday." The note says "Let it lie, for the children", in green.
          facts: [coal_passage, green_note]
  # He is in coastal-caves too. In a campaign of both he is one man, who remembers the party.
  Davin Stoneheart:
    description: A young herring hand off the Kittiwake, with rope burns on both palms.
    room: The Blue Eel
    attitude: friendly
    traits: Jokes when he is frightened, and is joking a great deal.
    voice: A hoarse whisper, a few words at a time.
    secrets: His sweetheart has spent the benefit, and he fears that she will be jailed for it.
    topics:
      why he is drinking:
        success:
          text: >-
            "It's my wake. Went missing a month. Came back, and I'm dead. Some Doctor Amory saw my
            body. Signed for it, in green ink. I showed Mr Pell. He went white."
          facts: living_corpse
  Lucan Ashgrove:
    description: The Mutual's manager, sleek as a wet otter, and scented with violets.
    room: The Lantern Mutual
    attitude: hostile
    traits: A coward with beautiful manners. Will not say where he was at midnight.
    voice: Passive and polished. "It is felt that mistakes were made."
    secrets:
      - He had the case closed for fear of an audit. He knows nothing of the murder.
      - He dined with the Watch's commander until eleven, and then burned his own expense books.
    topics:
      what Pell was working on:
        check: [intimidation, deception]
        dc: 11
        success:
          text: >-
            "Forty claims were certified by a Doctor Amory. It has been found that there is no such
            person. It was felt that Pell might stop finding things. Oh, go in, then."
          facts: [no_amory, office_open]
        failure: '"Your inquiry has been noted, and is felt to be over."'
      where he was last night:
        success:
          text: >-
            "From seven until eleven, dinner was had with the Commander of the Watch. As to
            midnight, counsel has been retained." There is ash in his cuffs.
          facts: ashgrove_alibi

encounters:
  The Last Boat:
    text: The ferry's bell rings. The bearers pick up their poles, and Fenn picks out a needle.
    monsters:
      - {stat_block: Spy, npc: Doctor Osric Fenn, at: [[10, 3]]}
      - stat_block: Tough
        name: Bearer
        count: 2
        persona: Fenn saved his child, and he will not hear a word against him.
        at: [[7, 2], [7, 3]]
    victory: {text: The ferry leaves on time. The trunk stays on the pier., facts: fenn_taken}
    defeat: {text: Someone binds your wounds in the dark. It is expertly done., facts: fenn_sailed}

items:
  Office Key: A small steel key, with a label in Pell's writing that says "Key".
  Claims Ledger:
    description: Forty death certificates, copied out. By each Pell has put "green ink again".
    facts: ledger_read

facts:
  # When
  dry_stones: The stones under Pell's body never got wet.
  dry_oilskin: Pell left his office without his oilskin.
  early_drunk: Pell lay at the foot of the Stair at half past nine.
  stopped_watch: Pell's watch was smashed at ten past nine.
  when_known:
    text: Pell died at about nine, before the rain. Midnight is a lie, and its alibis are worthless.
    secret: true
    follows: [dry_stones, dry_oilskin, early_drunk, stopped_watch]
    at_least: 2
  # Why
  light_coffins: The widows of Tallow Street buried empty coffins.
  living_corpse: A living sailor was certified dead, in green ink.
  no_amory: The Doctor Amory who signed forty certificates does not exist.
  ledger_read: Pell had traced forty false certificates, all in green ink.
  why_known:
    text: Pell died because he had found who forges the Mutual's death certificates.
    secret: true
    follows: [light_coffins, living_corpse, no_amory, ledger_read]
    at_least: 2
  # Who
  needle_mark: Pell was killed with a needle, by a practised hand.
  clove_drops: Whoever waited for Pell on the Stair eats clove drops.
  old_friend: Pell went out last night to meet an old friend.
  green_note: Someone begged Pell to stop, in green ink.
  who_known:
    text: The killer is someone whom Pell knew well, and let come close.
    secret: true
    follows: [needle_mark, clove_drops, old_friend, green_note]
    at_least: 2
  case_made:
    text: There is enough for a warrant. Quill is waiting at the Watch House for a name.
    follows: [when_known, why_known, who_known]

  fenn_alibi: Doctor Fenn swears to midnight, and was at a childbed from ten.
  ashgrove_alibi: Ashgrove was at dinner from seven until eleven, and has no alibi for midnight.
  mags_cleared: {text: Mags was learning her letters from eight until eleven., secret: true}
  vesper_cleared: {text: Vesper is Pell's daughter. She sang from eight until eleven., secret: true}
  books_burned:
    text: Ashgrove admits that he spent midnight burning his own expense books.
    dm: true
    requires: ashgrove_alibi
  clerk_bribed:
    text: A clerk has been bribed to open Pell's office.
    dm: true
    unless: office_open
  office_open: {text: Pell's office is open., follows: clerk_bribed}
  coal_passage: A coal passage joins the Blue Eel to Pell's office.
  wrong_arrest: An innocent was arrested on the party's word.
  fenn_named: {text: Doctor Fenn killed Emmerich Pell., secret: true}
  fenn_taken: Fenn is going nowhere. What remains is how much of the truth to tell.
  fenn_sailed: Fenn got away on the night ferry.
  fraud_buried: The party buried the proof of the false certificates.
  fraud_told: The party gave the Watch the proof of the false certificates.

lore:
  The Lantern Mutual: It insures every sailor in the port, and pays only when a body is certified.
  The Widows' Stair: Wives wait on it for ships. It is the loneliest place in town after dark.
  Green ink:
    text: It is made with copper salts, which only dyers and physicians keep.
    requires: why_known

quests:
  Who Killed Emmerich Pell:
    text: Find when Pell died, why, and at whose hand.
    giver: Inspector Quill
    stages:
      - {text: Fix the true hour of death. Start at the Widows' Stair., requires: when_known}
      - {text: Learn what Pell was working on., requires: why_known}
      - {text: Learn what sort of person met him., requires: who_known}
      - {text: Name the killer at the Watch House., requires: fenn_named}
      - {text: 'Stop him at the Ferry Pier, off Tallow Street.', requires: fenn_taken}
    reward: {gp: 75, xp: 600}
    fails_on: fenn_sailed

endings:
  Mud Sticks:
    requires: [fraud_buried, wrong_arrest]
    text: >-
      With no motive on paper, half the town goes on believing in your first arrest. The widows
      keep their roofs. Somebody else pays for them, every time the neighbours cross the street.
  Forty Roofs:
    requires: fraud_buried
    text: >-
      The file says that two old friends fell out over chess. Tallow Street stays dry that winter.
      Pell would have called it fraud, and you go to his grave now and then to let him.
  The Books Balance:
    requires: fraud_told
    text: >-
      It all comes out, to the last copper. The Mutual sends bailiffs to Tallow Street, and a wreath
      to Pell. The outcry gets its motto chiselled off by spring. Spring is a long way away.
  The Night Ferry:
    requires: fenn_sailed
    outcome: defeat
    text: >-
      You wake on the wet planks with a clove drop in your hand. Quill stamps the file again. In
      some other port, they are saying how lucky they are in their new doctor.
