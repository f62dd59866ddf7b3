# Scripted seats win about 90%. After any change, measure again with benchmarks/standard_tiers.py.
name: fight-easy
title: Washday at Eel Ford
scene: >-
  Noon, and a stiff breeze. Robbers have taken the village laundry and are ransoming it by the
  shirt. A stream cuts the green in two, with one plank bridge and a stony ford to the south. On
  the far bank, a pistol and a longbow poke out between the washtubs.
narration_style: Dry and sunny, like a story told against the neighbours.

map:
  width: 14
  height: 9
  sunlight: true
  walls: [[10, 0], [11, 0], [10, 1], [11, 1], [2, 6], [2, 7]]
  water: [[6, 0], [7, 0], [6, 1], [7, 1], [6, 2], [7, 2], [6, 4], [7, 4], [6, 5], [7, 5], [6, 6],
          [7, 6]]
  difficult: [[6, 7], [7, 7], [6, 8], [7, 8]]
  half_cover: [[4, 1], [4, 5], [10, 5], [10, 6], [11, 3]]

party:
  - name: Dame Orla Finch
    persona: A new-made knight, grave about every wrong, whose only surcoat is on that line.
    at: [3, 3]
    class: Paladin
    level: 2
    species: Dwarf
    background: Soldier
    spells: [Bless, Cure Wounds, Command]
    equipped: [Chain Mail, Shield, Longsword]
    carried: {Javelin: 3, Holy Symbol: 1}

  - name: Quill
    persona: A tax clerk turned wizard, who announces the cost of each spell.
    at: [1, 4]
    class: Wizard
    level: 2
    species: Gnome
    background: Criminal
    spells: [Fire Bolt, Ray of Frost, Mending, Magic Missile, Sleep, Burning Hands, Shield, Alarm]
    equipped: [Quarterstaff]
    carried: {Spellbook: 1}
    orders: {Initiative Swap: never}

  - name: Nettle
    persona: A poacher who speaks rarely, and then about the wind.
    at: [2, 1]
    class: Ranger
    level: 2
    species: Orc
    background: Soldier
    feats: [Archery]
    spells: [Ensnaring Strike, Cure Wounds, Speak with Animals]
    equipped: [Studded Leather Armor, Longbow]
    carried: {Arrows: 20, Shortsword: 1}

monsters:
  - name: Big Dorrit
    stat_block: Bandit Captain
    at: [10, 3]
    persona: The chief, in the mayor's nightshirt. She haggles between shots.
  - name: Long Wick
    stat_block: Scout
    at: [12, 3]
    persona: A vain archer in three stolen waistcoats, who hates to get them wet.
  - name: Parson Suds
    stat_block: Priest Acolyte
    at: [11, 6]
    persona: An unfrocked curate who has at last found a frock. He begs pardon of those he burns.
