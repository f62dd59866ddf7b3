# `ranks` are the rank and file, and `leaders` say how each stat block is described. A faction with
# no `terrains` lives anywhere. One with `nicknames` has a leader who is not an NPC.
goblins:
  called: goblins
  names: brutish
  sign: small bare footprints and gnawed chicken bones
  onset: A shriek goes up, and a blade scrapes out of its sheath.
  persona: Spiteful, and brave only in a crowd.
  ranks: [Goblin Minion, Goblin Warrior, Hobgoblin Warrior, Worg, Bugbear Warrior, Ogre]
  leaders:
    Goblin Minion: a scrawny goblin in a saucepan helmet
    Goblin Warrior: a scarred goblin in a stolen coat
    Hobgoblin Warrior: a hobgoblin deserter who drills the goblins
    Goblin Boss: a goblin chief hung with stolen spoons
    Ogre: an ogre whom the goblins feed and flatter
    Hobgoblin Captain: a hobgoblin captain in lacquered armour
    Ettin: a two-headed giant who bullies the goblins
    Hill Giant: a hill giant whom the goblins have crowned
kobolds:
  called: kobolds
  names: brutish
  terrains: [desert, hill, mountain, swamp, underdark, urban]
  sign: clawed footprints and the marks of dragging tails
  onset: Something yaps a warning, and claws skitter on the floor.
  persona: Skittish, and fights beside its fellows.
  ranks: [Kobold Warrior, Giant Lizard, Magma Mephit]
  leaders:
    Kobold Warrior: a kobold with painted wings strapped on
    Black Dragon Wyrmling: a young black dragon whom the kobolds worship
    Blue Dragon Wyrmling: a young blue dragon whom the kobolds worship
bandits:
  called: bandits
  sign: boot prints and the ash of a pipe
  onset: A stool goes over, dice scatter, and steel is drawn.
  persona: In it for the money, and has not been paid.
  ranks: [Bandit, Scout, Tough, Spy, Berserker]
  leaders:
    Bandit: a cutthroat with a notched scimitar
    Scout: a poacher with a longbow
    Spy: a smiling thief with a poisoned blade
    Bandit Captain: a bandit captain in a plumed hat
    Warrior Veteran: an old soldier turned robber
    Tough Boss: a gang boss with a warhammer
    Gladiator: a pit fighter turned robber
pirates:
  called: pirates
  terrains: [coastal, swamp, urban]
  sign: tarry footprints and an empty rum bottle
  onset: A song breaks off, and a bottle smashes on the floor.
  persona: Loud, reckless and half drunk.
  ranks: [Bandit, Tough, Pirate, Berserker]
  leaders:
    Tough: a bosun with fists like mallets
    Pirate: a pirate with rings on every finger
    Bandit Captain: a pirate captain without a ship
    Tough Boss: a pirate captain with a warhammer
gnolls:
  called: gnolls
  names: brutish
  terrains: [desert, grassland, hill, forest]
  sign: big paw prints and cracked marrow bones
  onset: A high cackle rises from behind a heap of bones.
  persona: Always hungry, and goes for the weakest.
  ranks: [Hyena, Gnoll Warrior, Giant Hyena]
  leaders:
    Gnoll Warrior: a gnoll with a necklace of teeth
    Minotaur of Baphomet: a minotaur whom the gnolls follow for the scraps
grimlocks:
  called: grimlocks
  names: brutish
  terrains: [underdark, mountain]
  sign: broad bare footprints and chips of flint
  onset: Something sniffs the air, and clicks its tongue.
  persona: Blind, and hunts by sound.
  ranks: [Grimlock, Darkmantle, Grick]
  leaders:
    Grimlock: a grimlock elder daubed with white clay
    Ogre: a blind old ogre whom the grimlocks obey
    Ettin: a two-headed giant whom the grimlocks obey
cultists:
  called: cultists
  sign: drips of black wax and the prints of sandals
  onset: A low chant stops in the middle of a word.
  persona: Devout, and unafraid to die.
  ranks: [Cultist, Dretch, Tough, Death Dog, Cultist Fanatic]
  leaders:
    Cultist: a hooded zealot with a sickle
    Priest Acolyte: a novice priest who has turned to a darker god
    Spy: a masked zealot with a poisoned blade
    Cultist Fanatic: a wild-eyed preacher in black robes
    Knight: a fallen knight in blackened plate
    Guard Captain: a temple captain who has turned to a darker god
    Gladiator: a masked champion of the cult
skeletons:
  called: restless dead
  sign: the prints of bony feet and scraps of shroud
  onset: What looked like a heap of rags gets to its feet.
  persona: Silent, tireless and without fear.
  nicknames: [Warden, Sleeper, Sentinel, Knocker]
  ranks: [Skeleton, Zombie, Warhorse Skeleton, Ghoul, Minotaur Skeleton]
  leaders:
    Skeleton: a skeleton in the rags of a fine cloak
    Ghoul: a ghoul in a rotted burial gown
    Minotaur Skeleton: a towering skeleton with horns
    Ghast: a reeking corpse with burning eyes
    Wight: a dead warrior in ancient mail
wolves:
  called: wolves
  terrains: [arctic, forest, grassland, hill, mountain]
  sign: paw prints and tufts of grey fur
  onset: A snarl comes from among the gnawed bones.
  persona: Hunts with the pack.
  nicknames: [Howler, Stalker, Prowler, Widowmaker]
  ranks: [Wolf, Worg, Dire Wolf]
  leaders:
    Wolf: a gaunt wolf with a torn ear
    Worg: a black worg with clever eyes
    Dire Wolf: a wolf as tall as a pony
    Winter Wolf: a white wolf whose breath is frost
spiders:
  called: spiders
  terrains: [forest, swamp, underdark, desert, urban]
  sign: strands of web and a dried husk
  onset: The webs overhead begin to shake.
  persona: Patient, and strikes at whoever is nearest.
  nicknames: [Weaver, Widow, Lurker, Spinner]
  ranks: [Giant Wolf Spider, Swarm of Insects, Giant Spider, Ettercap]
  leaders:
    Giant Wolf Spider: a hairy spider as big as a hound
    Giant Spider: a bloated spider as big as a cart
    Ettercap: a hunched thing that herds spiders
    Phase Spider: a blue spider that flickers in and out of sight
reptiles:
  called: reptiles
  terrains: [swamp, coastal, desert]
  sign: belly tracks and a shed skin
  onset: Scales rasp on the floor, and something hisses.
  persona: Slow to stir and quick to bite.
  nicknames: [Swallower, Lurker, Terror, Creeper]
  ranks: [Venomous Snake, Giant Lizard, Constrictor Snake, Crocodile, Giant Constrictor Snake]
  leaders:
    Venomous Snake: a black adder as long as a spear
    Giant Venomous Snake: a viper as thick as a leg
    Crocodile: a crocodile with a harpoon in its back
    Giant Constrictor Snake: a snake as long as a barge
    Giant Crocodile: a crocodile as long as a barge
prowlers:
  called: wild beasts
  terrains: [arctic, coastal, forest, grassland, hill, mountain, underdark]
  sign: deep claw marks and a dragged carcass
  onset: A bloody muzzle lifts from a carcass.
  persona: Half starved, and guards its food.
  nicknames: [Mauler, Brute, Bonecracker, Terror]
  ranks: [Giant Weasel, Giant Badger, Black Bear, Brown Bear, Saber-Toothed Tiger]
  leaders:
    Black Bear: a black bear with a scarred snout
    Brown Bear: a brown bear with arrows in its hide
    Saber-Toothed Tiger: a great cat with teeth like daggers
    Owlbear: an owlbear with a cracked beak
    Bulette: an armoured monster that swims through earth
vermin:
  called: vermin
  sign: droppings and gnawed wood
  onset: There is a scratching in the walls, and it is getting louder.
  persona: Hungry and mindless.
  nicknames: [Gnawer, Horror, Glutton, Creeper]
  ranks: [Giant Rat, Giant Centipede, Swarm of Rats, Swarm of Insects, Giant Toad, Grick]
  leaders:
    Giant Rat: a bald rat as big as a dog
    Giant Centipede: a centipede as long as a bench
    Giant Toad: a warty toad as big as a cow
    Grick: a great worm with a beak and tentacles
    Giant Scorpion: a scorpion as big as a wagon
    Otyugh: a three-legged heap of filth and teeth
