# Scripted seats win about 60%. After any change, measure again with benchmarks/standard_tiers.py.
name: fight-medium
title: The Last Bull of Carrow Ring
scene: >-
  The bullring has been shut for sixty years, but tonight its lamps are lit and a trumpet is
  playing. The last bull paws the sand, all horn and rib, and needs only a clear run. Beside him
  limps the matador, gored so often that he is mostly bandage. They have made up their quarrel.
narration_style: Proud and mournful, like a ballad, with the roar of a crowd that is not there.

map:
  width: 13
  height: 13
  walls: [[0, 0], [1, 0], [0, 1], [11, 0], [12, 0], [12, 1], [0, 11], [0, 12], [1, 12], [12, 11],
          [11, 12], [12, 12], [3, 6], [9, 6]]
  half_cover: [[2, 2], [3, 2], [9, 2], [10, 2], [3, 9], [4, 9], [8, 9], [9, 9]]
  difficult: [[10, 4], [11, 4], [10, 5], [11, 5], [11, 6], [12, 6]]

party:
  - name: Hruna
    persona: A drover who has never met a beast that she could not shout down.
    at: [6, 9]
    class: Barbarian
    level: 3
    species: Tiefling
    background: Soldier
    equipped: [Greataxe]
    carried: {Handaxe: 4}

  - name: Florian Vey
    persona: A ballad-seller who came for the last verse, and would like to outlive it.
    at: [4, 11]
    class: Bard
    level: 3
    species: Halfling
    background: Criminal
    spells: [Vicious Mockery, Starry Wisp, Healing Word, Dissonant Whispers, Faerie Fire, Shatter,
             Thunderwave, Identify]
    equipped: [Studded Leather Armor, Dagger]
    carried: {Lute: 1}
    orders: {Initiative Swap: never}

  - name: Sexton Ambry
    persona: A gravedigger priest, who takes it personally when his work comes undone.
    at: [8, 10]
    class: Cleric
    level: 3
    species: Dwarf
    background: Soldier
    spells: [Sacred Flame, Spare the Dying, Thaumaturgy, Guiding Bolt, Healing Word, Inflict Wounds,
             Spiritual Weapon, Augury, Detect Magic]
    choices: {Divine Order: Protector}
    equipped: [Chain Shirt, Shield, Mace]
    carried: {Holy Symbol: 1}

monsters:
  - name: Old Thunder
    stat_block: Minotaur Skeleton
    at: [6, 1]
    persona: Unbeaten in ninety bouts. He salutes the empty seats, and loves a long charge.
  - name: The Great Amaro
    stat_block: Mummy
    at: [4, 4]
    persona: A matador who has never hurried. He stares a victim down, and finishes with a flourish.
  - name: The Trumpeter
    stat_block: Skeleton
    at: [9, 1]
    persona: He keeps behind the barrier with a bow, and shoots whoever hangs back.
