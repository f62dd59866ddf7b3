name: goblin-ambush
title: Goblin Ambush
scene: >-
  Late afternoon on the old forest road. A toppled wagon blocks the way, and goblins burst from
  the ferns beyond it.
narration_style: Brisk and vivid, in the present tense.

map:
  width: 20
  height: 20
  walls: [[5, 6], [6, 6], [5, 7], [6, 7]]

party:
  - name: Kira Stoneheart
    persona: A blunt former caravan guard who stands between her friends and harm.
    at: [4, 4]
    species: Human
    class: Fighter
    level: 3
    scores: {str: 16, dex: 12, con: 14, int: 10, wis: 12, cha: 8}
    skills: [athletics, intimidation]
    feats: [Defense]
    equipped: [Scale Mail, Shield, Longsword]
    carried: {Javelin: 3, Potion of Healing: 1}

  - name: Elara Moonshadow
    persona: A dry-witted scholar who treats every fight as an experiment.
    at: [2, 3]
    species: Elf
    class: Wizard
    level: 3
    scores: {str: 8, dex: 14, con: 12, int: 18, wis: 12, cha: 10}
    hit_point_rolls: [4, 5]
    skills: [arcana, history]
    spells: [Fire Bolt, Magic Missile, Shield]
    equipped: [Quarterstaff]

  - name: Brother Marcus
    persona: A gentle priest of the dawn who will not leave a friend to bleed.
    at: [3, 5]
    species: Human
    class: Cleric
    level: 3
    scores: {str: 14, dex: 12, con: 14, int: 8, wis: 16, cha: 10}
    skills: [medicine, religion]
    spells: [Sacred Flame, Cure Wounds, Bless]
    equipped: [Chain Shirt, Shield, Mace]
    carried: {Holy Symbol: 1}

  - name: Shade
    persona: A cheeky pickpocket who never fights fair.
    at: [4, 2]
    species: Halfling
    class: Rogue
    level: 3
    scores: {str: 8, dex: 18, con: 12, int: 12, wis: 10, cha: 14}
    skills: [stealth, acrobatics, sleight of hand, deception]
    equipped: [Shortsword]
    carried: {Shortbow: 1, Arrows: 20, Potion of Healing: 1}

monsters:
  - {name: Goblin 1, stat_block: Goblin Warrior, at: [9, 4], persona: A spiteful goblin raider.}
  - {name: Goblin 2, stat_block: Goblin Warrior, at: [10, 7], persona: A greedy goblin raider.}
  - {name: Goblin 3, stat_block: Goblin Warrior, at: [8, 9], persona: A boastful goblin raider.}
  - {name: Goblin 4, stat_block: Goblin Warrior, at: [12, 3], persona: A jumpy goblin archer.}
  - {name: Goblin 5, stat_block: Goblin Warrior, at: [11, 10], persona: A sly goblin archer.}
