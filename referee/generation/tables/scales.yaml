# `guards` and `climax` are percentages of the party's Moderate budget, and `strongest_xp` caps one
# foe. `quest_xp` and `fee_gp` are for each character.
levels:
  1:
    {guards: 45, climax: 85, strongest_xp: 200, dc: 12, quest_xp: 200, fee_gp: 20,
     prizes: [Potion of Healing, Potion of Climbing, Potion of Heroism]}
  2:
    {guards: 55, climax: 110, strongest_xp: 450, dc: 12, quest_xp: 200, fee_gp: 30,
     prizes: [Potion of Healing, Potion of Heroism, Goggles of Night, Boots of Elvenkind]}
  3:
    {guards: 60, climax: 110, strongest_xp: 700, dc: 13, quest_xp: 300, fee_gp: 40,
     prizes: [Potion of Greater Healing, Cloak of Protection, +1 Dagger, +1 Mace]}
  4:
    {guards: 60, climax: 100, strongest_xp: 1100, dc: 13, quest_xp: 450, fee_gp: 50,
     prizes: [Potion of Greater Healing, +1 Longsword, +1 Shortsword, Wand of Magic Missiles]}
  5:
    {guards: 55, climax: 115, strongest_xp: 1800, dc: 14, quest_xp: 500, fee_gp: 60,
     prizes: [Potion of Greater Healing, Potion of Healing, Potion of Heroism]}
# A percentage of those, by the number of characters: a few have nobody to pick them up.
party_sizes: {1: 75, 2: 90, 3: 95, 4: 100, 5: 100, 6: 100, 7: 100, 8: 100}
least_xp: 25
