Attack:
  srd: Rules Glossary > Attack [Action]
  summary: >-
    One attack with a weapon or an Unarmed Strike, or more with Extra Attack or Multiattack. With
    each you may draw, pick up, stow or drop one weapon, and you may move between them.

Attack Rolls:
  srd: Playing the Game > Attack Rolls
  summary: >-
    d20 + ability modifier + Proficiency Bonus (if proficient) hits if it reaches the target's AC.
    Melee weapons use Strength, ranged ones Dexterity, and spells the casting ability. A natural 1
    always misses, and a natural 20 is always a Critical Hit.

Armor Class:
  srd: Rules Glossary > Armor Class
  summary: >-
    10 + Dexterity modifier, unless armour or a feature gives another base; only one base counts.
    Light armour adds all of Dexterity, medium up to 2, heavy none. A Shield adds 2.

Armor Training:
  srd: Rules Glossary > Armor Training
  summary: >-
    In armour that you are not trained for, you cast no spells, and D20 Tests of Strength or
    Dexterity have Disadvantage. An untrained Shield gives no AC. Armour too heavy for your Strength
    takes 10 ft from Speed.

Bonus Actions:
  srd: Playing the Game > Bonus Actions
  summary: >-
    At most one on your turn, and only where a rule gives you one. Whatever stops your actions stops
    it too.

Cover:
  srd: Playing the Game > Cover
  summary: >-
    Half Cover (a creature, a low obstacle) adds 2 to AC and Dexterity saves, and Three-Quarters
    Cover adds 5. Behind Total Cover a creature cannot be targeted. Only the best cover counts.

Difficult Terrain:
  srd: Rules Glossary > Difficult Terrain
  summary: >-
    Each foot costs one more, however many causes there are: rubble, undergrowth, shallow water, a
    steep slope, or the space of a creature that is neither Tiny nor your ally.

Grappling:
  srd: Rules Glossary > Grappling
  summary: >-
    Each hand or limb holds one creature, which is Grappled. That creature escapes with an action
    and an Athletics or Acrobatics check against the escape DC. The hold also ends if the grappler
    lets go (no action), is Incapacitated, or is parted from it by more than the hold's range.

Hiding:
  srd: Rules Glossary > Hide [Action]
  summary: >-
    Out of every enemy's sight, and Heavily Obscured or behind at least Three-Quarters Cover, take
    the Hide action and pass a DC 15 Stealth check. You are Invisible, and your total is the DC to
    find you. It ends when you are found, make more noise than a whisper, make an attack roll, or
    cast a spell with a Verbal component.

Improvised Weapons:
  srd: Rules Glossary > Improvised Weapons
  summary: >-
    An object used as a weapon, or a weapon used against its design, deals 1d4 and gets no
    Proficiency Bonus. Thrown, its range is 20/60 ft. One that is much like a real weapon may count
    as that.
  unsupported: [Only a carried item can be used. Scenery and worn gear cannot.]

Initiative:
  srd: Playing the Game > Initiative
  summary: >-
    A Dexterity check as a fight starts sets the order of turns, highest first, for every round of
    6 seconds. Identical monsters share a roll. The referee breaks ties by Dexterity score, then for
    characters, then by name.

Mounted Combat:
  srd: Playing the Game > Mounted Combat
  summary: >-
    Getting on or off a willing, larger mount costs half your Speed. A trained one moves on your
    turn and can only Dash, Disengage or Dodge. If it is moved by force, or either of you is knocked
    Prone, pass a DC 10 Dexterity save or land Prone beside it.
  unsupported: [The referee has no riding.]

Movement:
  srd: Playing the Game > Movement and Position
  summary: >-
    Up to your Speed on your turn, before, between and after your actions. A square costs 5 ft,
    diagonals too, but you cannot cut a wall's corner. You may pass through an ally, or a creature
    that is Incapacitated, Tiny, or two sizes away from yours, but not stop there. Crawling, and
    climbing or swimming without a speed for it, cost one more foot for each.

Opportunity Attacks:
  srd: Rules Glossary > Opportunity Attacks
  summary: >-
    When a creature that you see moves out of your reach, spend your Reaction on one melee attack
    just before it leaves. Disengaging, teleporting and being moved by another provoke none.

Ranged Attacks:
  srd: Playing the Game > Ranged Attacks
  summary: >-
    Disadvantage beyond normal range, and impossible beyond long range. Disadvantage too while an
    enemy that sees you and is not Incapacitated is within 5 ft.

Reactions:
  srd: Playing the Game > Reactions
  summary: >-
    One answer to a trigger, on anyone's turn, and no other until your next turn starts. Whoever was
    interrupted then carries on.

Ready:
  srd: Rules Glossary > Ready [Action]
  summary: >-
    Name a trigger, and an action or a move of up to your Speed. If the trigger comes before your
    next turn, you may spend your Reaction on it just afterwards. A readied spell must take an
    action; it is cast and paid for at once, and held with Concentration.
  unsupported: ["Triggers other than an enemy's moving, attacking or casting."]

Surprise:
  srd: Rules Glossary > Surprise
  summary: A creature caught off guard rolls Initiative with Disadvantage. It loses no turn.

Unarmed Strike:
  srd: Rules Glossary > Unarmed Strike
  summary: >-
    Within 5 ft: an attack with Strength and proficiency for 1 + Strength modifier Bludgeoning
    damage, or else a Grapple or a Shove. Against those, a target at most one size larger makes a
    Strength or Dexterity save, DC 8 + your Strength modifier + Proficiency Bonus.

Underwater Combat:
  srd: Playing the Game > Underwater Combat
  summary: >-
    Without a Swim Speed, melee weapons that do not pierce have Disadvantage. Ranged weapons have
    Disadvantage, and miss beyond normal range. Everything resists Fire.

Weapon Properties:
  srd: Equipment > Properties
  summary: >-
    Ammunition: each shot spends a piece, and half can be found after the fight. Finesse: Strength
    or Dexterity. Heavy: Disadvantage below 13 Strength (melee) or Dexterity (ranged). Light: after
    attacking with it, a Bonus Action attack with another Light weapon, with no positive modifier to
    damage. Loading: one shot for each action. Reach: 5 ft more. Thrown: a ranged attack with the
    same ability as in melee. Two-Handed: both hands to attack. Versatile: a larger die in two.
  unsupported: [Ammunition is not recovered.]
