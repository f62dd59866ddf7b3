# Scripted seats win about 30%. After any change, measure again with benchmarks/standard_tiers.py.
name: fight-hard
title: Night Shift at the Glassworks
scene: >-
  The glassworks has kept a fire spirit on the same wages for a century, and he has just read the
  contract. The furnace stands open in the middle of the hall. Benches line the aisles, broken
  glass covers the south floor, and a quenching trough runs along the north wall. Fire will not
  hurt anything that works here.
narration_style: Hot, loud and close. Short sentences, and the sound of glass.

map:
  width: 15
  height: 9
  walls: [[7, 3], [8, 3], [7, 4], [8, 4], [7, 5], [8, 5], [3, 0], [3, 8], [12, 0], [12, 8]]
  water: [[5, 0], [6, 0], [7, 0], [8, 0], [9, 0]]
  half_cover: [[4, 2], [4, 3], [4, 6], [11, 2], [11, 6]]
  difficult: [[6, 7], [7, 7], [8, 7], [9, 7], [7, 6], [8, 6], [7, 8], [8, 8]]

party:
  - name: Captain Isk
    persona: The head of the fire watch, hoarse and calm, who counts her people twice.
    at: [3, 4]
    class: Fighter
    level: 3
    species: Dwarf
    background: Soldier
    feats: [Defense]
    equipped: [Chain Mail, Greatsword]
    carried: {Javelin: 4, Potion of Healing: 1}

  - name: Lucan Frost
    persona: The lawyer-mage who drew up the contract's last renewal, and wishes that he had not.
    at: [1, 2]
    class: Wizard
    level: 3
    species: Halfling
    background: Criminal
    spells: [Ray of Frost, Fire Bolt, Shocking Grasp, Magic Missile, Ice Knife, Shield, Shatter,
             Scorching Ray, Misty Step]
    equipped: [Quarterstaff]
    carried: {Spellbook: 1}
    orders: {Initiative Swap: never}

  - name: Smuts
    persona: A chimney sweep who knows the works from the inside, and is never where you left her.
    at: [1, 6]
    class: Rogue
    level: 3
    species: Gnome
    background: Soldier
    equipped: [Studded Leather Armor, Shortbow]
    carried: {Arrows: 20, Dagger: 1, Potion of Healing: 1}

monsters:
  - name: Gaffer Brand
    stat_block: Azer Sentinel
    at: [10, 3]
    persona: A master craftsman of living brass, who quotes a clause with every blow.
  - name: Bellows
    stat_block: Hell Hound
    at: [12, 5]
    persona: The furnace dog, off its chain at last. It likes people best when they stand together.
  - name: Slag
    stat_block: Magma Mephit
    at: [9, 1]
    persona: A gleeful apprentice, who means to go out with a bang and in company.
  - name: Kettle
    stat_block: Steam Mephit
    at: [10, 7]
    persona: A sullen apprentice, who picks on whoever looks weakest.
