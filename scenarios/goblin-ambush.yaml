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
    at: [2, 3]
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
    at: [3, 5]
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
    at: [4, 2]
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

monsters:
  - {name: Goblin 1, stat_block: Goblin Warrior, at: [9, 4], persona: A spiteful goblin raider.}
  - {name: Goblin 2, stat_block: Goblin Warrior, at: [10, 7], persona: A greedy goblin raider.}
  - {name: Goblin 3, stat_block: Goblin Warrior, at: [8, 9], persona: A boastful goblin raider.}
  - {name: Goblin 4, stat_block: Goblin Warrior, at: [12, 3], persona: A jumpy goblin archer.}
  - {name: Goblin 5, stat_block: Goblin Warrior, at: [11, 10], persona: A sly goblin archer.}
