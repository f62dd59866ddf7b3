Ability Checks:
  srd: Playing the Game > Ability Checks
  summary: >-
    d20 + ability modifier, plus Proficiency Bonus for a fitting skill or tool (twice with
    Expertise), against a DC: 5 very easy, 10 easy, 15 medium, 20 hard, 25 very hard, 30 nearly
    impossible. A natural 1 or 20 means nothing special.

Advantage and Disadvantage:
  srd: Playing the Game > Advantage/Disadvantage
  summary: >-
    Roll two d20s, and keep the higher for Advantage or the lower for Disadvantage. More causes add
    no dice, and any of both cancel to one die. A reroll replaces only one of the two.

Experience and Levels:
  srd: Character Creation > Level Advancement
  summary: >-
    Levels 2 to 5 come at 300, 900, 2,700 and 6,500 XP. Each adds a Hit Die, its roll or fixed value
    plus the Constitution modifier in Hit Points, and the class's features. The referee shares a
    fight's XP evenly when it is over.

Encounter Difficulty:
  srd: Gameplay Toolbox > Combat Encounter Difficulty
  summary: >-
    Add up a budget of XP for each character, and spend no more on monsters. Low, Moderate and High
    are 50, 75 and 100 at level 1; 100, 150 and 200 at 2; 150, 225 and 400 at 3; 250, 375 and 500 at
    4; and 500, 750 and 1,100 at 5.

Heroic Inspiration:
  srd: Rules Glossary > Heroic Inspiration
  summary: Spend it to reroll a die just rolled, and keep the new roll. You can hold only one.
  unsupported: [The referee offers it only on a D20 Test that is failing.]

Passive Perception:
  srd: Rules Glossary > Passive Perception
  summary: >-
    What a creature notices without trying: 10 + its Perception bonus, 5 more with Advantage and 5
    less with Disadvantage.

Proficiency:
  srd: Playing the Game > Proficiency
  summary: >-
    +2 up to level or CR 4, and +3 from 5 to 8. It is added once, to rolls with skills, saves,
    weapons and tools that you are trained in.

Saving Throws:
  srd: Playing the Game > Saving Throws
  summary: >-
    d20 + ability modifier, plus Proficiency Bonus if proficient in that save, must reach the
    effect's DC. A natural 1 or 20 means nothing special, but on a death save.
