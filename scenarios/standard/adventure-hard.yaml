# Scripted seats win about 30%. After any change, measure again with benchmarks/standard_tiers.py.
# The fight is behind a one-way door, so no party can come back fewer and meet fewer foes.
name: adventure-hard
title: The Last Order
premise: >-
  The war ended nine years ago, but nobody told the hobgoblins who hold Harl Dam. Their orders
  are to open the sluices if no relief has come by the tenth spring. That is today, and four
  villages have been built in the valley since.
narration_style: Grave and spare, like a soldier's letter home. Always the sound of water.
restarts: 0

party:
  - name: Sir Edric Thorne
    persona: A grey knight who fought in that war, and respects the enemy more than the peace.
    backstory: He besieged this dam for a winter, and never saw its captain's face.
    class: Paladin
    level: 3
    species: Dwarf
    background: Soldier
    spells: [Bless, Cure Wounds, Command, Searing Smite]
    equipped: [Chain Mail, Shield, Longsword]
    carried: {Javelin: 4, Holy Symbol: 1}

  - name: Yarrow
    persona: A shepherd from the lowest village, who keeps looking back at her own roof.
    class: Ranger
    level: 3
    species: Halfling
    background: Soldier
    feats: [Archery]
    spells: [Ensnaring Strike, Cure Wounds, Fog Cloud, Speak with Animals]
    equipped: [Studded Leather Armor, Longbow]
    carried: {Arrows: 20, Shortsword: 1}

  - name: Envoy Marl
    persona: A treaty clerk with a little magic, who believed until today that paper ends wars.
    class: Wizard
    level: 3
    species: Gnome
    background: Criminal
    spells: [Fire Bolt, Ray of Frost, Message, Ice Knife, Sleep, Shield, Shatter, Hold Person,
             Comprehend Languages]
    equipped: [Quarterstaff]
    carried: {Spellbook: 1}
    orders: {Initiative Swap: never}

rooms:
  The Ferry Hut:
    description: >-
      The dam fills the sky, and one patched banner hangs from it. An old goblin is loading turnips
      into a boat. A stair climbs the wall behind his hut.
    doors: The Signal Post

  The Signal Post:
    description: >-
      Nine years of days are scratched on the wall, in perfect rows. A bugle hangs by a chart of
      calls. The gate to the top of the dam is weighted to lock behind whoever passes.
    tasks:
      Sound the call for sentries to withdraw:
        description: A true call would send one guard to the far tower.
        check: [performance, history]
        dc: 13
        once: true
        success: {text: One pair of boots marches away along the dam., facts: sentry_gone}
        failure: The last note cracks. Outside, someone laughs for the first time in years.
    doors: {to: The Sluice Walk, name: the weighted gate, one_way: true}

  The Sluice Walk:
    description: >-
      A road of wet stone runs along the dam, with the lake on one hand and nothing on the other.
      Sandbags and two winch houses guard the great wheel.
    rest: none
    map:
      width: 15
      height: 8
      walls: [[5, 2], [5, 3], [9, 5], [9, 6]]
      water: [[3, 0], [4, 0], [5, 0], [6, 0], [7, 0], [8, 0], [9, 0], [10, 0], [11, 0]]
      half_cover: [[3, 5], [3, 6], [7, 4], [11, 2], [11, 3], [12, 6]]
    encounters: The Garrison

npcs:
  Old Snick:
    description: A goblin ferryman, with a very good coat for his trade.
    room: The Ferry Hut
    traits: Fond of the garrison, and sick with what he has let happen.
    voice: Calls everyone "general", and changes the subject to turnips.
    secrets: >-
      He was the courier who carried the order to stand down. The garrison paid so well for food
      that he kept it for a week, and then it was too late to explain.
    topics:
      why no word reached the dam:
        check: [insight, intimidation]
        dc: 16
        once: true
        success:
          text: >-
            He unpicks the lining of his coat, and takes out a sealed order. "I meant to, general.
            Every week I meant to. The captain will call it a forgery, but carry it high. Her
            sergeant knows that seal, and he will not fight it."
          facts: order_found
        failure: '"Bad roads, general. Do you care for a turnip?"'

encounters:
  The Garrison:
    text: >-
      What is left of the Ninth Company stands in line, with every buckle shining. "The enemy will
      say that the war is over," says the captain. "It is in the manual."
    monsters:
      - stat_block: Hobgoblin Captain
        name: Captain Vashka
        at: [[12, 4]]
        persona: Courteous and exact. She keeps her soldiers close, and cannot afford to be wrong.
      - stat_block: Hobgoblin Warrior
        name: Pike
        count: 3
        at: [[12, 2], [13, 6], [10, 6]]
        persona: A grey veteran, who has rehearsed this morning for nine years.
      - stat_block: Hobgoblin Warrior
        name: Sergeant Orr
        unless: order_found
        at: [[14, 2]]
        persona: He guessed the truth years ago, and lacks only the paper to prove it.
      - stat_block: Hobgoblin Warrior
        name: Private Dray
        unless: sentry_gone
        at: [[14, 4]]
        persona: Still the new recruit, at thirty.
    victory: {text: You drive a wedge into the great wheel., facts: dam_held}

facts:
  order_found: {text: Snick kept the order to stand down for nine years., secret: true}
  sentry_gone: One of the garrison has been called away from the wheel.
  dam_held: The sluices of Harl Dam will stay shut.

lore:
  The Ninth Company: Its soldiers fight best at their captain's elbow, and poison their arrows.

quests:
  Keep the Sluices Shut:
    text: Reach the great wheel before the garrison turns it.
    stages: {text: Climb past the signal post and take the top of the dam., requires: dam_held}
    reward: {gp: 50}

endings:
  Relieved:
    requires: [dam_held, order_found]
    text: >-
      You read the order aloud to the Ninth Company, the fallen too, and lower the banner by the
      manual. Far below, four villages are lighting their stoves.
  An Ordinary Morning:
    requires: dam_held
    text: >-
      Far below, four villages are lighting their stoves. At the foot of the stair a boat full of
      turnips is drifting, with a very good coat folded on the seat.
