# The fight of benchmarks/against_peer.py. Reactions go by standing orders, as the peer asks for none.
name: brawl
title: Brawl
scene: Four adventurers and five goblins meet in an open field.

map: {width: 20, height: 20}

party:
  - name: Kira Stoneheart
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
    orders: {Heroic Inspiration: always, Opportunity Attack: always}

  - name: Elara Moonshadow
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
    orders: {Shield: never, Opportunity Attack: always}

  - name: Brother Marcus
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
    orders: {Heroic Inspiration: always, Opportunity Attack: always}

  - name: Shade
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
    orders: {Initiative Swap: never, Opportunity Attack: always}

monsters:
  - {name: Goblin 1, stat_block: Goblin Warrior, at: [14, 9], orders: &alert {Opportunity Attack: always}}
  - {name: Goblin 2, stat_block: Goblin Warrior, at: [15, 12], orders: *alert}
  - {name: Goblin 3, stat_block: Goblin Warrior, at: [13, 14], orders: *alert}
  - {name: Goblin 4, stat_block: Goblin Warrior, at: [17, 8], orders: *alert}
  - {name: Goblin 5, stat_block: Goblin Warrior, at: [16, 15], orders: *alert}
