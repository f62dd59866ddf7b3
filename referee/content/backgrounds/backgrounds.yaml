Acolyte:
  summary: Raised in the service of a temple.
  increase: {points: 3, among: [int, wis, cha]}
  feats: Magic Initiate (Cleric)
  proficiencies: [insight, religion, calligrapher's supplies]
  equipment:
    carried: {Calligrapher's Supplies: 1, Book: 1, Holy Symbol: 1, Parchment: 10, Robe: 1}
    gp: 8

Criminal:
  summary: Lived by theft.
  increase: {points: 3, among: [dex, con, int]}
  feats: Alert
  proficiencies: [sleight of hand, stealth, thieves' tools]
  equipment:
    carried: {Dagger: 2, Thieves' Tools: 1, Crowbar: 1, Pouch: 2, Traveler's Clothes: 1}
    gp: 16

Sage:
  summary: Spent years among books.
  increase: {points: 3, among: [con, int, wis]}
  feats: Magic Initiate (Wizard)
  proficiencies: [arcana, history, calligrapher's supplies]
  equipment:
    carried: {Quarterstaff: 1, Calligrapher's Supplies: 1, Book: 1, Parchment: 8, Robe: 1}
    gp: 8

Soldier:
  summary: Trained for war.
  increase: {points: 3, among: [str, dex, con]}
  feats: Savage Attacker
  proficiencies: [athletics, intimidation]
  choices: [{pick: skills, among: gaming sets, default: Dice Set}]
  equipment:
    carried:
      {Spear: 1, Shortbow: 1, Arrows: 20, Healer's Kit: 1, Quiver: 1, Traveler's Clothes: 1}
    tool: gaming sets
    gp: 14
