# Words that the checker looks for: regular expressions, parted by commas, matched as whole words in
# any case. `verb~` stands for a regular verb's forms.

# How a sentence stands to what is so
# These hold to the end of a sentence's part. The next hold for their own clause.
conditional: >-
  if, unless, whether, wish~, imagin~, pretend~, suppos~, in case, were to, dream~, in your mind,
  in another life, (?:succeed|fail|make it|miss)(?= and|\W*$), on a (?:success|failure|hit|miss), one more, next time, tomorrow
supposed: >-
  would(?! not), could(?! (?:see|hear|feel|smell|not)), might, may, should, will, shall, \w+'(?:ll|d),
  won't, wouldn't, perhaps, maybe, before (?:he|she|it|they|you) can, almost, nearly, all but, someday,
  one day
# What comes before one of these is so.
intended: >-
  going to, about to, ready to, threaten~, plan~ to, hop~ to, intend~, mean~ to, want~ to, seem~ to,
  tr(?:y|ies|ying) (?:not )?to, thought about, consider~, wonder~, expect~, ask~ (?:if|whether)
recalled: >-
  yesterday, the first night, last (?:round|turn|night|week|month|year|time|winter|spring|summer|autumn|session), ago, years back, earlier,
  remember~, recall~, memor(?:y|ies), (?:think~|thought) (?:\w+ )?(?:of|back), used to, remind~,
  back (?:then|when|in the days), this morning, previously, as a (?:child|boy|girl), (?:he|she|you|it) once,
  had once, legends?, rumou?r~, they say, it is said, tales?, (?:stories|story goes|story of), ballads?
pictured: >-
  paint(?:ed|ings?), murals?, frescoe?s?, tapestr(?:y|ies), portraits?, statues?, effig(?:y|ies),
  carv(?:ed|ings?), mosaics?, engrav(?:ed|ings?), depict~, puppets?, stained glass, woodcuts?,
  illustrations?, embroider(?:ed|y), reliefs?, figurines?, sketch(?:es)?, pictures?
negated: >-
  not, no, never, nor, neither, none, nobody, nothing, without, cannot, \w+n't, lack~, instead of,
  rather than, fail~ to
idioms: >-
  dead (?:end|ends|tired|silen\w+|quiet|weight|cent(?:re|er)|ahead|calm|leaves|wood|tree\w*|air|of \w+|on|certain|serious|last|flesh|eyes|man's \w+),
  stop~ dead, (?:a )?dead (?:man|men|woman|meat), d(?:ie|ies|ied|ying) (?:on stage|of (?:shame|embarrassment|laughter|boredom)|laughing|inside),
  dead to (?:the world|rights), (?:like|by|(?:form|kind|sort|school) of) magic, spellbound, turn~ on the charm, last words?, market day, (?<=uses )dodge, (?<=used )dodge, dodge action, locked (?:in|together|eyes), is an? fireball, (?:its|his|her|your) guard(?= (?:\w+ )?open), (?:wind|fire|light|laughter|echo|echoes|sound|music|noise|smile|words?|voice|song|flames?) (?:has |have )?(?:dies|died|die),
  (?:die|dies|died|dying) (?:away|down|out|to|for a), kill~ (?:time|the mood|an hour),
  (?:bored|scared|sick|frightened) to death, miss~ (?:home|a beat), (?:look~|glar~|star~|eyes are) daggers,
  cast~ (?:a |an |her |his |its |their |long )*(?:eye|glance|shadows?|look|doubt|off|about|line|net),
  (?:hit|hits|strikes?|struck) (?:you|him|her) (?:that|then), hit~ the road, on (?:the|a) level,
  level of (?!(?:her|his|your) class)\w+, whole new level, axe to grind, for one(?=,), (?:is|are) killing (?:you|him|her), dry spell, cast~ (?:nothing|no \w+),
  hits you(?=,| that), (?:years|centuries|long)[ -]dead

# Blows
attack: >-
  attack~, strikes?, struck, hits?, sw[iu]ngs?, slash~, stab~, thrusts?, cuts?, hack~, shoots?, shot,
  loos~, fir(?:es|ed), lung~, bit(?:es?)?, claw~, smash~, slam~, wound~, blows?, arrows?, bolts?,
  blades?, jaws, fangs, teeth, blood, damage, hurl~, driv~, sinks?, catch(?:es)?, lands?, rak~, pierc~
hit: >-
  hits?(?! points?| di[ec]), wound~, connect~, bit(?:es?)? (?:deep|into), (?:strikes?|struck|fl(?:ies|ew)) (?:true|home),
  draw~ blood, drew blood, (?:slam~|smash~|crash~|sinks?|sank|tears?|tore|slic~|cuts?|rip~|thud~) into,
  pierc~, gash~, rak~, deep into, breaks? a \w+, catch(?:es)? (?:\w+ ){1,2}(?:full|square), blood, bleed~, bled, pain, reel~, stagger~, finds? its mark, found its mark, \d+ (?:\w+ )?damage
miss: >-
  miss~, whiff~, dodg~, parr(?:y|ies|ied), deflect~, sidestep~, (?:go~|went|fl(?:y|ies|ew)|sail~|swings?) wide, wide of, short of,
  nothing but, only (?:air|\w+ed), duck~ (?:\w+ )?(?:under|beneath),
  (?:glanc~|bounc~|skitter~|skid~) off, harmless(?:ly)?, un(?:harmed|hurt|touched|scathed), empty air,
  falls? short, fell short, (?:streak~|zip~|sail~|whistl~|whizz~|pass~|fl(?:y|ies|ew)|hiss~)(?: [\w']+){0,4} (?:over|past|by),
  (?:find~|found|meet~|cut~|bit~) (?:only|nothing), (?:not|without)(?: \w+){0,4} (?:scratch|mark|singed|touch~)
hurting: >-
  reel~, stagger~, grunt~, cr(?:y|ies|ied) out, bleed~, winc~, clutch~, gasp~, howl~, yelp~
healing: >-
  heal~, regain~, recover~, restor~, mend~, cur~, potion, knit~, (?:get|gets|got|giv~) back

# Life and death
dead: >-
  dead, dies, died, kill(?:s|ed)?, slain, slays?, slew, lifeless, corpse, perish~, behead~,
  decapitat~, breath~ (?:its|his|her) last
deathly: >-
  death, die, dying, soul, pulse, heart (?:gives out|stops), one (?:fewer|less), head, widow, (?:rises?|rising) again, killing, surviv~, last breath, for good, no more, never (?:\w+ ){1,3}again,
  body, bodies, remains, limp, still, destroy~, finish~, life, fatal, mortal, gone, grave, bur(?:y|ied)
acts: >-
  work~ (?:his|her|its) way, says?, said, ask~, answer~, repl(?:y|ies|ied), shout~, yell~, call~, whisper~, mutter~, growl~,
  snarl~, hiss~, bark~, roar~, laugh~, chuckl~, cackl~, sneer~, taunt~, beg~, demand~, sings?, sang,
  speaks?, spoke, tells?, told, nod~, wink~, shrug~, wav~, point~, beckon~, pour~, sign~, hand~,
  offer~, stands?, stood, (?:sits?|sat|sitting|gets?|got|looks?|looked) up, ris(?:es?|ing), rose, walk~, runs?, ran,
  step~, pac~, circl~, charg~, advanc~, approach~, creep~, crept, climb~, leap~, leapt, jump~, prowl~,
  stalk~, lung~, attack~, sw[iu]ngs?, strikes?, struck, stab~, slash~, shoots?, fir(?:es|ed), loos~,
  nock~, aim~, draws?, drew, rais~, lift~, grab~, seiz~, throws?, threw, hurl~, casts?, pick~, reach~,
  push~, pull~, tug~, kneel~, knelt, crouch~, follow~, join~, help~, watch~, drinks?, eats?, wip~,
  brush~, sharpen~, search~, open~, clos~ in, snap~, bit(?:es?), scrambl~, hurr(?:y|ies|ied), greet~,
  read(?:ies|ied), level~, smil~, slip~, giv~, perch~, dart~, duck~, crawl~, mov~, keep~ watch, mak~ (?:his|her|its) way,
  read~, pack~, light~, carr(?:y|ies|ied), rummag~, guard~, lead~, sweep~, peer~, glar~, grin~, sniff~, takes? (?:up|aim|a step|the lead|point|watch)
stirring: >-
  leans? over, takes? (?:the|a|an|one), gets? (?:a|an|to|back), heav~, gather~, edg~, slink~, pinch~, limp(?:s|ed)
# The dead may be said to stare, but not the unconscious.
awake: >-
  star~ (?:at|into), gaz~ (?:at|into), scan~, (?:on ?to|still|barely) conscious(?:ness)?
# What moves a body that cannot move itself.
adrift: >-
  current, wash, the waves?, wind, breeze, tide, bob~, drift~, float~, snag~, twitch~, loll~, sway~, dangl~
fallen: >-
  lies, lay, lying, slump~, sprawl~, crumpl~, collaps~, falls?, fell, fallen, drop~, toppl~, body,
  corpse, carcass, remains, unconscious, senseless, limp, out cold, motionless, fle(?:d|es|eing),
  gone, vanish~, escap~, bolt(?:s|ed), (?:runs?|ran) (?:off|away), in the distance, tracks, dead

# Magic
magic: >-
  (?:casts?|casting)(?! (?:your|his|her|its|their|off|about)), call~ (?:a|an|up|down|forth), charm, kindl~, spells?, magic(?:al|ally)?(?! (?:potion|item|sword|weapon|ring)), incantations?, enchant\w+, conjur~, summon~, spectral,
  arcane(?! focus), eldritch, invisible, teleport~, levitat~, words? of power, syllables?, chant~, cantrips?,
  illusions?, illusory, prayer, pray~, vanish~, reappear~, dissolv~, fad~ from sight, wand, a word, gestur~, shimmer~, radian\w+, hex~,
  fingertips?, palms?, bidding, transform~, at (?:a|his|her|your) (?:word|command|touch), glow~,
  flames?, fire, lightning, frost, ice, mist, ray, beam, light, rune, sigil, snap~ (?:his|her|your) fingers, ward
not_casting: >-
  cast~ (?:nothing|no \w+), no (?:spell|magic), (?:not|without) cast~
written: >-
  pages?, leaf~, spellbook, books?, cop(?:y|ies|ied), knows?, prepar~, learn~, stud(?:y|ies|ied), lists?
chanting: >-
  syllables?, (?:second|another) spell, dissolv~ into, vanish~, fad~ from sight, turns? invisible,
  (?:speak|murmur|whisper|breath|mutter)~ (?:a|an|one) (?:\w+ ){0,2}(?:word|charm)(?! (?:of|to|in)\b), (?:his|her|your) spell, summon~, conjur~, incantations?, words? of power, chant~, at (?:a|his|her|your) (?:word|command|prayer|gesture)
casting: >-
  casts?, casting, conjur~, invok~, unleash~, spell

# Gear: each kind, with the items that may be called by it
gear:
  sword: sword|scimitar|rapier|blade|cutlass
  blade: sword|scimitar|rapier|blade|dagger|knife|axe|sickle|glaive|halberd|spear|cutlass
  axe: axe|halberd
  battle-axe: axe|halberd
  hatchet: axe
  hammer: hammer|maul
  bow: bow
  staff: staff
  knife: dagger|knife
  knives: dagger|knife
  club: club|mace|maul|staff|morningstar
  cudgel: club|staff
  spear: spear|javelin|pike|trident|lance
  buckler: shield
  crossbow: crossbow
  lamp: lamp|lantern
  vial: potion|vial|oil|acid|poison|water|antitoxin|flask
  lockpicks: tools|pick
  picks: tools|pick
  fiddle: fiddle|viol
  sabre: sabre|scimitar
  amulet: amulet|symbol|focus|pendant
  wand: wand
  bowstring: bow
  arrow: bow|arrow|quiver
  orb: orb|focus
  rod: rod|focus
  rope: rope|pack
  torch: torch|pack
  lantern: lantern|lamp
  crowbar: crowbar|pack
named_gear: >-
  longsword, shortsword, greatsword, broadsword, scimitar, rapier, cutlass, dagger, battleaxe,
  greataxe, handaxe, warhammer, maul, mace, flail, morningstar, greatclub, quarterstaff, halberd,
  glaive, pike, lance, trident, javelin, whip, sickle, sling, longbow, shortbow, blowgun, dart, net,
  shield, potion, scroll, spellbook, ring of \w+, cloak of \w+, boots of \w+, bag of holding, lute,
  flute, lyre, harp, drum, spyglass, grappling hook, manacles, caltrops, katana, warrant, letter, map, grappling iron, tinderbox, bandages?, holy water, sceptre, key, pistol, musket, bomb,
  compass, crystal ball
wielding: >-
  draws?, drew, drawing, unsheath~, wield~, brandish~, rais~, sw[iu]ngs?, swinging, heft~, grip~,
  clutch~, cock~, crank~, load~, level~, aim~, twirl~, produc~, pull~ out, (?:takes?|took) out,
  uncork~, drinks?, drank, quaff~, light(?:s|ing)?, unroll~, unsling~, read(?:ies|ied), throws?, threw,
  hurl~, fish~ out, dig~ out, carr(?:y|ies|ied), wear~, armed with, strum~, holds? (?:up|out), whip~ out,
  brought, shak~ out, unhook~, unfold~, uncoil~, fish~, nock~, twirl~

# People and places
people: >-
  (?:wo)?man, (?:wo)?men, boy, girl, child, lad, lass, youth, stranger, figure, guards?, guardsm[ae]n,
  soldiers?, sentr(?:y|ies), watchm[ae]n, knights?, squire, page, servants?, footm[ae]n, maid, butler,
  steward, cook, barmaid, barkeep, bartender, innkeeper, landlord, landlady, merchant, pedlar, peddler,
  trader, beggar, urchin, priest(?:ess)?, acolytes?, monk, nun, hermit, witch, hag, crone, sailors?,
  fisherm[ae]n, farmer, shepherd(?:ess)?, hunter, miner, smith, blacksmith, clerk, scribe, messenger,
  courier, rider, herald, noble(?:wo)?man, lord, lady, captain, sergeant, apprentice, passenger,
  prisoner, captive, jailer, gaoler, assassin, thief, thugs?, cutthroats?, dryad, nymph, sprite, imp, fairy, bandits?, cultists?, archers?, scouts?,
  wizard, mage, dwarf, elf, halfling, gnome, goblins?, hobgoblins?, bugbears?, kobolds?, orcs?, gnolls?,
  ogres?, trolls?, wol(?:f|ves), skeletons?, zombies?, ghouls?, ghosts?, spiders?, dragon, harp(?:y|ies),
  newcomer, travell?er, pilgrim, villagers?, companion, guide, librarian, keeper, porter, sexton,
  wife, husband, daughter, son, brother, sister
# No adventurer is called by these, so even "the" brings in someone new.
bystanders: >-
  boy, girl, child, lad, lass, urchin, servant, footman, maid, butler, steward, cook, barmaid, potboy,
  page, clerk, scribe, novice, ostler, stablehand, groom, porter, beggar, pedlar, peddler, messenger,
  courier, herald, niece, nephew, cousin, assistant, attendant, waiter, waitress, stranger, newcomer,
  apprentice, cellmate, guide, prisoner, captive, shaman, driver, \w+herd, its owner,
  chamberlain, tinker, packmate, halberdiers?, [a-z]+woman, (?<=his )wife, (?<=her )husband
arrives: >-
  appear~, emerg~, enter~, arriv~, burst~, sits?, sat, wait~, lean~, block~, bow~, hail~, introduc~,
  fill~, star~, peer~, shuffl~, strid~, strode, comes?, came, tap~, bustl~, drop~, turn~, look~, glar~,
  grin~, bring~, sets?, clear~, tapped, has been
afar: >-
  far (?:off|away|below|above), distant, in the distance, somewhere, miles
likeness: >-
  scarecrow, frame, mirror, reflection, mannequin, dummy, waxwork, turnip, mooring post, suit of armou?r,
  plinth, pedestal, bronze, marble, turns out to be, or so you (?:think|thought), on a stick, straw, looks? again, trick of the light, shadow on
unpeopled: >-
  voices?, laugh, cry, shout, scream, cheer, whisper, smile, grin, groan, cough, song, shadow, step, footstep,
  crowd, silence, hush, murmur, thought, memory
body: >-
  shoulders?, ribs?, ribcage, wing, arms?, forearm, chest, side, thigh, legs?, knee, shin, calf, flank, hip, belly, gut, back,
  throat, neck, face, jaw, cheek, skull, head, scalp, collarbone, hands?, wrist, ankle, hide, flesh, eyes?
# Words that open a sentence, and are no name.
openers: >-
  then, now, soon, still, even, only, and, but, so, yet, while, as, when, there, here, next, later, first,
  meanwhile, behind, above, below, beyond, beside, near, outside, inside, perhaps, both, all, with, \w+ly, \w+ing
another: >-
  another, second, third, more, other, fresh, new
titles: >-
  sir, lady, lord, captain, lieutenant, commander, general, constable, abbot, uncle, aunt, granny, sergeant, master, mistress, mother, father, brother, sister, old, dame,
  baron(?:ess)?, count(?:ess)?, king, queen, prince(?:ss)?, duke, duchess, doctor, mayor, elder, madam,
  young, giant, dire, the, of, great, little
game_terms: >-
  strength, dexterity, constitution, intelligence, wisdom, charisma, acrobatics, athletics, arcana,
  deception, history, insight, intimidation, investigation, medicine, nature, perception, performance,
  persuasion, religion, stealth, survival, sleight, hand, animal, handling, initiative, dungeon, dm, gm,
  hit, points?, armou?r, class, common, elvish, dwarvish, attack, action, bonus, advantage,
  disadvantage, dash, dodge, disengage, round, turn, death, north, south, east, west, i, gods?
places: >-
  tavern, inn, taproom, library, kitchens?, quarterdeck, cellar, crypt, tomb, chapel, temple, shrine, throne room,
  ballroom, bedroom, bedchamber, attic, roof(?:top)?, tower, battlements?, courtyard, garden, orchard,
  forest, woods, meadow, swamp, marsh, desert, beach, shore, harbour, docks?, deck, market(?:place)?,
  square, street, alley, bridge, cave(?:rn)?, mine, sewers?, dungeon, cell, armou?ry, barracks,
  stables?, forge, smithy, mill, graveyard, cemetery, summit, mountaintop, laboratory, study, hall,
  vault, observatory, crow's nest, dunes, jungle, glacier, clearing, riverbank, balcony, greenhouse, bathhouse
being_at: >-
  (?:slip~|blunder~|duck~|creep~|crept|hurr(?:y|ies|ied)|runs?|ran|go~|went|step~|walk~|stand~|stood|sit~|sat|are|is|emerg~|arriv~|come~|came|find yourself|find yourselves|strid~|wait~)(?: \w+){0,4} (?:in|into|inside|on top of|on|onto|at|within),
  (?:forc~|mak~|made|fights?|fought|push~) (?:its|their|your|his|her) way into, (?<=has )reached, (?<=have )reached, return(?:s|ed) to,
  enter~, here (?:in|on|at)(?: the top of)?, and into, welcome to, (?:around|about) you, (?:echo~|rings?|rang) (?:round|around|through|across)
door: >-
  doors?, gates?, hatch, trapdoor, portcullis, grate, grille
door_open: >-
  open(?:s|ed)?, ajar, gap(?:es|ed|ing), yawn~, (?:swings?|swung|drift~|slid~|creak~) (?:wide|in\w*|back|aside), is up, raised, through
door_shut: >-
  shut, closed, sealed
door_locked: >-
  (?:pad)?locked, barred, bolted, chained

# Progress, rolls and secrets
level_up: >-
  level(?:s|l?ed|l?ing)? up, level-up, leav~ \w+ level behind, experience (?:over|past) the, proficiency bonus (?:goes up|rises|increases), up (?:a|one) (?:\w+ )?level, (?:gain~|earn~|ris(?:e|es|en)|rose|go~ up|went up|advanc~) (?:a|one|another|two) (?:\w+ )?levels?,
  (?:a|one) (?:\w+ )?level (?:higher|stronger|up), new level, (?:your|his|her) next (?:\w+ )?level, (?:over|across|cross~) the (?:xp|experience) threshold,
  tips? \w+ over the threshold, ding, roll (?:\w+ ){0,4}new hit points,
  (?:another|new|extra) hit die
progress: >-
  (?<!water )level, threshold, milestone, advanc~ to
levelled: >-
  reach~, now, advanc~, welcome, becom~, became, congratulations, attain~, ris(?:e|es|en), wake, hit
# Of the roll itself, and not of what comes of it.
terms: >-
  advantage, disadvantage, dc, bonus, modifier, proficien\w+, dice, die, d20, luck, ready, your time, waits?, please
rolling: >-
  rolls?, check, save, saving throw, give me, make an?, let's have, i'll need, i need, please
outcome: >-
  succe(?:ed(?:s|ed)|ssful(?:ly)?), (?:doesn't|does not) (?:believe|buy), believes you, fail(?:s|ed), too (?:slow|late), easily, effortless(?:ly)?, convinc(?:ed|es), it works
confided: >-
  (?:none|neither) of you (?:has|have) (?:guessed|realised|realized|worked \w+ out), would tell you that,
  unbeknown(?:st)?, little (?:do|does|did) \w+ (?:know|suspect), (?:dm|gm)(?:'s)? (?:note|only|eyes),
  (?:you'd|you would) never (?:guess|suspect|know|think), what (?:you|the party|\w+ of you) (?:don't|doesn't|do not|does not|cannot|can't) (?:know|see)
secretly: >-
  secretly, in secret, in truth, way of (?:guessing|knowing), undetect\w+, unnoticed, unseen, disguis~, really, actually, in fact, unaware, no idea, unknown to,
  (?:don't|doesn't|do not|does not|cannot|can't) (?:yet )?(?:know|realise|realize|suspect|guess), spoilers?
lifetime: >-
  never, always, born, gr[eo]w(?:n|ing)? up, raised (?:in|by|on|at|as|among), childhood, youth, infancy, (?:girl|boy)hood, years?,
  life, since, once, former(?:ly)?, had, w(?:as|ere)(?! (?:hit|struck|wounded|healed|killed|slain)\b), father, mother, parents?, brothers?, sisters?,
  lifelong, bachelor, married, child, son, daughter, wife, husband, family, home, clan, old, first time, days?, has been, have been

# A player's own choices
saying: >-
  says?, said, ask~, answer~, repl(?:y|ies|ied), shout~, yell~, call~, whisper~, mutter~, declar~, tells?,
  told, announc~, cr(?:y|ies|ied), add~, snap~, growl~, promis~, swears?, swore, insist~, admit~,
  snarl~, hiss~, bark~, roar~, pip~ up, remark~, blurt~, introduc~, explain~, exclaim~, suggest~, respond~, murmur~, boast~, thank~, beg~, plead~
deciding: >-
  decid~, choos~, chose, agree[sd]?, accept~, refus~, declin~, resolv~ to, promis~, swears?, swore, vow~,
  volunteer~, surrender~, opt~, makes? up (?:his|her|your|their) mind, hand~ over, giv~ up, pa(?:ys?|id),
  sign~ (?:the|it|his|her|your), confess~, forgiv~, apologi[sz]~, sell~, sold, bu(?:ys?), bought, abandon~, offer~,
  turn~ (?:\w+ ){1,2}down, takes? up the, giv~ (?:his|her|your) word, settl~ on, consent~, yield~, pledg~

# For each kind of roll, what a success bears out and what a failure does. {} is who rolls.
results:
  sav(e|ing):
    - ["{} is unharmed.", "{} resists it."]
    - ["{} is overcome by it."]
  stealth|sleight:
    - ["{} is not noticed."]
    - ["{} is caught."]
  perception|investigation|survival:
    - ["{} finds something."]
    - ["{} finds nothing."]
  arcana|history|nature|religion|insight:
    - ["{} understands it."]
    - ["{} does not understand it."]
  persuasion|deception|intimidation|performance|animal:
    - ["Someone is won over by {}.", "Someone agrees to what {} asks."]
    - ["Someone turns {} down.", "Someone does not believe {}."]
  athletics|acrobatics|strength:
    - ["{} makes it."]
    - ["{} fails."]
  tools|lock:
    - ["The lock opens."]
    - ["The lock stays shut."]
  medicine:
    - ["The patient is saved."]
    - ["The patient gets worse."]
