# Rules of SRD 5.2.1 as this referee plays them, each in at most 30 words. Of equals, the first wins.
#
#   says      Phrases of the action that call for the card by themselves, at 30.
#   hints     Phrases that only point to it, at 4 each. A card needs 6. In a ruling where
#             nothing is said outright, one hint is enough.
#   tags      Situation tags with weights, counted up to 11. "a+b" needs both. `role:`, `phase:`
#             and `ask:` give the situation's other fields.
#   unless    Phrases that cancel the card's tags.
#   refusals  Codes with weights: 50 if the card explains the refusal, less if it may.
#
# Phrases are stemmed, and articles and possessives are ignored. "go/get up" is two phrases, and "*"
# stands for up to four words.

# The words of these mean nothing by themselves.
idioms: >-
  fall silent/quiet/asleep/still/short, night/silence/rain/snow/evening fall, catch breath, rest of,
  rest hand/hands/chin/head, break silence/bread/news/ice, day/dawn break, jump to conclusions, lie
  ahead/beyond/here/there/open/still/scattered, lie on/in/across/beside, track of, lose track, heart
  leaps, skin crawls, grab drink/seat/bite/ale/rope/torch, get ready, is/are/am ready, light
  rain/breeze/crossbow/hammer, fire bolt, sacred flame, mage hand, under effect, push on, can't
  help, help self, shield of faith, pay respects/attention, smell of, buy time, hit points

# A try with one of these is taken for idle, unless a card says otherwise.
small_talk: >-
  chat, greet, hello, hi, thank, smile, nod, wave, sit, small talk, good morning/evening/day/night,
  introduce self, admire, shrug, yawn, sip, order * ale/drink/beer/meal/wine/stew/round/breakfast,
  toast, laugh, hum, whistle, goodbye, farewell, weather, enjoy, warm hands/self, stretch, polish,
  eat, sigh, agree, grin, ask * name/day/doing/family, compliment, relax, say * nothing, remark,
  reminisce, gaze, lean back, pipe, wink, stroll, shake hand, tell/talk/ask * about *
  childhood/home/family/day/life/travels, sunset, view, scenery, do nothing, wait quietly

cards:
  # What is tried outside the fixed actions

  Climbing:
    text: >-
      Each foot climbed costs 2 ft without a Climb Speed. A slippery or sheer surface may need DC 15
      Athletics.
    says: >-
      climb, clamber, scale, shimmy, shin/shinny up, scramble up/over/down/onto, ascend, abseil,
      rappel, handhold, foothold, haul/pull/hoist/lower self, grappling hook, mantle, scrabble up,
      go/get/work/inch/swarm * up * wall/cliff/tree/rope/mast/chimney/tower/shaft/chain/rigging, get
      onto/on/to * roof/ledge/balcony/rafters, get over * wall/fence/gate, hand over hand,
      descend/down * cliff/rope/shaft/chain
    hints: >-
      wall, cliff, rope, ladder, ledge, tree, roof, vine, ivy, mast, tower, top, way up, sheer, pull
      * up
  Swimming:
    text: >-
      Each foot swum costs 2 ft without a Swim Speed; rough water may need DC 15 Athletics.
      Underwater, weapon attacks mostly have Disadvantage, and fire is resisted.
    says: >-
      swim, wade, paddle, tread water, afloat, underwater, under water, ford, dive under/down,
      submerge, dive/plunge/jump/leap/slip * water/river/lake/pool/sea/moat/waves/surf/canal,
      cross/across * river/lake/moat/channel/rapids/stream, against current/tide
    hints: dive, water, river, lake, pool, sea, current, tide, flood, shore, bottom, waves
  Jumping:
    text: >-
      After a 10 ft run-up, leap your Strength score in feet, or 3 + Strength modifier upward; half
      from standing. Going farther takes Athletics.
    says: >-
      jump, leap, hop, hurdle, vault over/across/onto, i vault, spring across/over/onto, bound
      across/over, running start, run up and, clear * gap/pit/chasm/crevasse/ditch, launch self,
      cross/across/over * gap/chasm/pit/crevasse/ravine/fissure
    hints: gap, chasm, pit, across, crevasse, ravine, rooftop, other/far side
  Balance and stunts:
    text: >-
      Keeping your footing, tumbling, swinging or wriggling through is Dexterity (Acrobatics).
      Failure may mean a fall or landing Prone.
    says: >-
      acrobatics, acrobatic, balance, tightrope, tumble, somersault, flip over/off, backflip,
      cartwheel, keep/lose/find footing, swing from/across/on/over/down, slide
      down/under/across/between, keep feet, stay on feet, stay upright,
      tiptoe/edge/inch/shuffle/sidle along/across, squeeze through/between/into/past, wriggle/worm
      through, contort, roll under/between/past, handstand, walk/cross/run *
      beam/plank/log/ledge/ice/frozen/rope/bridge
    hints: narrow, slippery, slick, icy, beam, plank, chandelier, ledge, nimbly, rickety, wet
  Feats of strength:
    text: >-
      Forcing, prying or heaving is Strength (Athletics); a Crowbar gives Advantage. You can lift,
      drag or push 30 lb per point of Strength.
    says: >-
      athletics, strength check, pry, prise, heave, lift, hoist, haul, drag, crowbar, wrench, bend,
      force/kick/shoulder/bash/ram/bust/barge/batter/yank/pull/lever/break * open,
      force/kick/shoulder/bash/ram/bust/barge/batter/break * door/gate/hatch/lid/grate/portcullis,
      push/shove/move/roll/shift/topple/tip/pull *
      boulder/statue/rock/slab/pillar/bookcase/cart/crate/lid/stone/rubble/table/wagon/shelf, arm
      wrestle, brute, hold * shut/closed, barricade, overturn, uproot, carry, tug, row, dig, muscle
    hints: >-
      heavy, stuck, jammed, strength, strong, weight, portcullis, bars, push, pull, force, rusted,
      brace
  Breaking objects:
    text: >-
      Objects have AC 11 (rope), 13 (glass), 15 (wood), 17 (stone) or 19 (iron). Sturdy ones have
      about 5 HP (lock), 10 (chest) or 18 (barrel).
    says: >-
      smash, shatter, break, destroy, demolish, hack, chop, splinter, bash, sunder, sever, saw
      through, break/kick/batter/knock/cut * down, break * open/door/gate/lid/hatch,
      cut/slash/slice/snap/shoot/attack/hit/strike/hammer *
      rope/chain/door/lock/chest/window/web/barrel/padlock/crate/statue/chandelier/hinges
    hints: door, chest, barrel, crate, window, chain, axe, hammer, glass, crack, cut, wooden, pieces
  Locks:
    text: >-
      Picking a lock needs Thieves' Tools and a Dexterity (Sleight of Hand) check, usually DC 15.
    says: >-
      lock, unlock, lockpick, padlock, keyhole, thieves tools, jimmy, tumblers, picklock, crack
      safe, pick * lock/door/chest/manacles/shackles/strongbox/cell
    hints: latch, key, hairpin, wire, picks, strongbox, bolt, manacles, cell, tools, jiggle
    refusals: {barred: 4}
  Traps:
    text: >-
      Spot a trap with Perception, and work out its mechanism with Investigation. Disarming with
      Thieves' Tools is a Dexterity check, usually DC 15.
    says: >-
      trap, tripwire, trip wire, pressure plate, booby, snare, pitfall, defuse, deactivate, disable,
      disarm * mechanism/device/needle/wire/plate, jam/wedge * mechanism/plate/gears/blade/holes,
      poison/poisoned needle/dart, check/look/search/feel * needles/wires/triggers,
      prod/probe/tap/test * floor/flagstones/tiles/ground
    hints: disarm, mechanism, wire, trigger, plate, dart, spike, needle, rigged, pole, glyph
  Hiding and sneaking:
    text: >-
      Hiding takes DC 15 Stealth, out of sight behind Three-Quarters Cover or heavily obscured. You
      are Invisible until found, or you attack, cast aloud or make noise.
    says: >-
      hide, sneak, stealth, stealthy, stealthily, creep, tiptoe, skulk, slink, lurk, prowl,
      is/stay/remain/longer hidden, slip past/by/away/behind/around, conceal self, unnoticed,
      undetected, unobserved, out of sight, without *
      seen/noticed/heard/spotted/noticing/waking/sound/noise/alerting/seeing, lie low, camouflage,
      move/walk/step/approach/follow/pad/go * quietly/silently, quietly/silently
      move/approach/follow/open/slip, melt/blend/fade/vanish/disappear into/in/with, keep/stick/stay
      to/in shadows, into shadows, duck/crouch behind/under, tail, steal past/up/away, avoid *
      seen/notice/detection, keep low, stay/keep/stand/hold * still/motionless *
      behind/under/shadows, so * nobody/no * see/hear/notice, don't/doesn't/won't/can't
      see/hear/notice me/us
    hints: quiet, quietly, silently, shadow, unseen, crouch, behind, sleeping, sentry, softly
    tags: {"self:hidden": 9, "foe:hidden": 6, "has:sneak-attack+ask:turn": 2}
    refusals: {in_plain_view: 50, target_hidden: 8}
  Sleight of Hand:
    text: >-
      Picking a pocket, palming or planting something is Dexterity (Sleight of Hand), fairly set
      against the watcher's Passive Perception.
    says: >-
      sleight, pickpocket, pick * pocket, steal, palm, filch, pilfer, swipe, pinch, nab, shoplift,
      cheat, lift/cut/take/snatch/nick/slip/snag/grab * purse/pouch/key/keys/wallet/belt, pocket, up
      sleeve, slip/plant/sneak/tuck/drop/pour * pocket/drink/cup/sleeve/bag/boot/goblet/ale/wine,
      card/coin trick, swap, conceal/hide * dagger/knife/coin/ring/gem/letter/key, relieve * of, rob
    hints: >-
      purse, pouch, belt, sleeve, secretly, discreetly, snatch, switch, not looking, without *
      noticing
  Searching and noticing:
    text: >-
      Search is an action: Wisdom (Perception) finds what is concealed, if you look in the right
      place. Passive Perception is 10 + that bonus.
    says: >-
      search, perception, look/check/feel/hunt/watch for, look around/under/behind/inside/about,
      listen, eavesdrop, overhear, scan, peer, peek, rummage, scour, comb, ransack, rifle through,
      sniff, scout, spot, survey, keep watch/lookout, keep * eye/eyes, ear to/against,
      secret/hidden/concealed door/passage/compartment/panel/lever/switch/exit, false bottom,
      tap/knock/feel * wall/walls, poke around/through, sift, squint, make out, frisk, root
      through/around, check * room/body/bodies/desk/chest/walls/pockets/drawers/behind/under/door,
      go through * pockets/drawers/belongings
    hints: >-
      look, notice, find, hear, smell, hidden, secret, check, watch, inspect, examine, glance, sound
    tags: {"foe:unseen+ask:turn": 4, "foe:hidden": 6}
    refusals: {target_hidden: 40}
  Investigation:
    text: >-
      Deducing from clues, books, ciphers, riddles or mechanisms is the Study action, with
      Intelligence (Investigation).
    says: >-
      investigate, investigation, deduce, examine, inspect, study, figure/work/puzzle/reason out,
      decipher, decode, cipher, riddle, puzzle, clue, analyze, research, piece together, pore over,
      solve, scrutinize, appraise, how * works/opens, make sense, what * made/caused/happened,
      leaf/flip/skim/read/look through * book/ledger/journal/papers/notes/tome, translate
    hints: >-
      scratch, mark, stain, why, mechanism, book, ledger, journal, map, code, pattern, read,
      inscription, contraption, closely, fake
  Recalling lore:
    text: >-
      Recall with Intelligence: Arcana for magic, planes and monstrosities; History for the past and
      peoples; Nature for beasts and plants; Religion for gods, undead and fiends.
    says: >-
      recall, remember, recollect, lore, arcana, history, religion, nature check, at nature,
      recognize, identify, legend, what * know, know about/anything, do/would i/we know, heard
      of/about, think back, rack/wrack brain/memory, search memory, rune, sigil, glyph, heraldry,
      coat of arms, knowledge, what kind/sort of, which god/deity, learned/read about, what * mean,
      ring * bell, seen * before, is * edible/poisonous, decipher * inscription/script/symbols
    hints: >-
      markings, carving, mural, statue, pray, know, language, symbol, ancient, god, deity, cult,
      crest, arcane, altar, shrine, mushroom, herb, plant, weakness, inscription, holy, study,
      origin, memory, magical
  Persuasion:
    text: >-
      Honest appeals, bargains and bribes are Charisma (Persuasion), at DC 15 or the listener's
      Intelligence if higher. Roll only if the listener is hesitant.
    says: >-
      persuade, persuasion, convince, plead, beg, implore, entreat, negotiate, bribe, haggle,
      bargain, barter, flatter, flirt, seduce, cajole, urge, appeal, reason with, sweet talk, talk *
      into/down/round, talk * out of, parley, win * over/trust, diplomacy, diplomatic, truce, butter
      * up, discount, better/lower price, smooth, reassure, ask/offer/get *
      let/lend/allow/spare/release, make case, calm * down/crowd/mob, charm * into, wheedle, talk *
      way, apologize, offer/slip/pay * gold/coin/silver/gp, ask * nicely/politely/kindly, to look
      other way, let us * pass/through/in/go
    hints: >-
      ask, offer, please, promise, deal, favor, favour, politely, explain, argue, coax, request,
      trust, suggest, charm, in exchange/return
    tags: {"phase:social+ask:ruling": 2}
  Deception:
    text: >-
      A lie, bluff or disguise is Charisma (Deception), at DC 15 or the listener's Intelligence if
      higher. Insight may see through it.
    says: >-
      lie, deceive, deception, bluff, trick, fool, pretend, disguise, impersonate, pose/posing as,
      feign, fake, forge, mislead, con, fib, dupe, hoodwink, masquerade, claim, pass * off, make up,
      false/cover name/story, play dead/dumb, tell/say/convince/insist * we're/i'm,
      tell/say/convince/insist * we/i are/am/were/work, act like/as/innocent/drunk, spin *
      tale/story/yarn, dress as/up, falsely, deny, mimic, imitate, sent us/me, feint, fast talk,
      ruse, untrue, not true, isn't true, make * believe/think, sound like, cover story, fabricate,
      invent, bogus, phony
    hints: tell, believe, story, uniform, inspector, official, false, innocent, actually, think
  Intimidation:
    text: >-
      A threat is Charisma (Intimidation), at DC 15 or the listener's Intelligence if higher. No
      roll makes someone do what they find abhorrent.
    says: >-
      intimidate, intimidation, threaten, threat, menace, menacingly, scare, bully, coerce,
      interrogate, blackmail, browbeat, loom, glare, stare * down, or else, or i'll/we'll, or i/we
      will, crack knuckles, brandish, torture, blade/knife/dagger/sword * throat/neck, demand, make
      * talk, frighten * into/off/away, cow * into, snarl, growl at, order/tell * surrender, by
      collar, warn, ultimatum, tower over, roar at, back off or, last chance, tell/get/force * to *
      talk/confess, slam * table, unless * talk/tell, hand over or, show * what happens
    hints: surrender, shout, roar, slam, fist, growl, regret, fear, yell, flex, kill, prisoner
  Influence and attitudes:
    text: >-
      Checks to sway the Friendly have Advantage, and the Hostile Disadvantage. The willing need no
      roll, the unwilling refuse, and a failed approach must wait 24 hours.
    says: >-
      influence, attitude, hostile, indifferent, befriend, sway, win * over, make friends/peace, ask
      again, change * mind
    hints: >-
      friendly, persuade, convince, threaten, intimidate, bribe, plead, beg, lie, bluff, negotiate,
      parley, ask, urge, surrender
    tags: {"npc:hostile": 6, "npc:friendly": 2, "phase:social+ask:ruling": 2}
  Insight:
    text: >-
      Reading someone's mood, motives or honesty is Wisdom (Insight). It gives an impression, never
      their thoughts.
    says: >-
      insight, motive, intention, body language, size * up, gauge, sincere, trustworthy, if/whether
      * lying/honest/truth/bluffing/nervous/trust, is * lying/bluffing/cheating, telling truth,
      hiding something/anything, holding * back, see through, get read, sense if/whether,
      read/study/watch/search * face/expression/eyes/mood/reaction/demeanor/demeanour, read
      him/them/room, signs of * deceit/lying/lie
    hints: >-
      tell if/whether, honest, truth, nervous, mood, suspicious, really, trust, judge, sense,
      believe
  Performance:
    text: >-
      Music, dance, acting or storytelling to amuse or distract an audience is Charisma
      (Performance).
    says: >-
      perform, performance, sing, song, dance, juggle, entertain, recite, ballad, serenade, busk,
      lute, flute, fiddle, lyre, harp, amuse, play * tune/music/drum/pipes, put on * show, regale,
      tell * tale/story * crowd/room/patrons, shanty, speech, poem
    hints: crowd, audience, tune, music, joke, tale, story, patrons, distract, tips
  Animals:
    text: >-
      Calming, coaxing, riding or training a beast is Wisdom (Animal Handling), usually DC 15 if it
      is hesitant.
    says: >-
      animal handling, tame, reins, saddle, ride, spooked, skittish,
      calm/soothe/coax/pet/feed/befriend/lure/stroke/train/lead/approach/offer/quiet/settle/steady/mount/whisper/hand/pat/toss
      *
      animal/beast/horse/dog/wolf/mule/hound/bear/cat/pony/mastiff/boar/goat/ox/bird/rat/donkey/mare/stallion/snake/owl/raven/pup/cub
    hints: >-
      animal, beast, horse, dog, wolf, mule, hound, bear, pony, mastiff, boar, calm, soothe, coax,
      feed, gently, meat, jerky, treat, growling, snarling
  Survival:
    text: Tracking, foraging, finding the way or avoiding natural hazards is Wisdom (Survival).
    says: >-
      survival, track, footprint, forage, navigate, spoor, prints, hoofprint, pawprint, hunt, get
      bearings, follow/find/pick * trail, find/gather/look/search *
      food/water/shelter/berries/north/firewood/game, which way * went/go/north, build shelter,
      predict/read * weather, find * way, by stars, to fish, go fishing, retrace, where *
      went/headed/gone
    hints: >-
      trail, wilderness, mud, forest, weather, lost, berries, camp, follow, scent, direction, swamp
  Medicine:
    text: >-
      Diagnosing an illness or a cause of death is Wisdom (Medicine). First aid can stabilise or
      wake someone, but restores no Hit Points.
    says: >-
      medicine, diagnose, cause of death, autopsy, how * died, what killed/ails, first aid, bandage,
      splint, stitch, symptom, pulse, examine/inspect/study/check * corpse/body/wound/injury,
      treat/tend/dress/clean/bind * wound/injury/fever/sick/bite/leg/arm, disease, illness, patch *
      up, set * bone, poultice, wrong with
    hints: >-
      wake, rouse, body, wound, corpse, sick, fever, injury, ill, infection, treat, tend, poison
  Ropes and bonds:
    text: >-
      Tying a knot is DC 10 Sleight of Hand; only the Grappled, Restrained or Incapacitated can be
      bound. Escape with DC 15 Acrobatics or DC 20 Athletics.
    says: >-
      tie, knot, bind * hands/wrists/legs/prisoner/rope, truss, hogtie, bonds, untie, lash *
      to/together, slip/escape/out * ropes
    hints: rope, bind, prisoner, captive, gag, wrists
  Improvised weapons:
    text: >-
      A makeshift weapon deals 1d4, with no Proficiency Bonus to hit. Thrown, its range is 20/60 ft.
    says: >-
      improvised, makeshift, as weapon/club, table leg, frying pan,
      throw/hurl/fling/lob/chuck/swing/smash/toss/hit/whack/bash/grab *
      chair/stool/bottle/mug/tankard/rock/brick/pan/plank/pot/candlestick/shovel/poker
    hints: throw, hurl, chair, stool, bottle, over * head

  # Hazards and the world

  Falling:
    text: >-
      A fall deals 1d6 Bludgeoning per 10 ft, up to 20d6, and leaves you Prone if it hurts. Into
      water, a DC 15 check halves it.
    says: >-
      fall, plummet, jump/leap/drop/dive off/down/from, lose grip, jump/leap out * window, over
      edge, push/shove/throw/knock/kick/tumble * off/over/into/down *
      cliff/ledge/bridge/roof/pit/edge/balcony/tower/chasm/stairs/wall
    hints: cliff, ledge, pit, drop, edge, height, roof, balcony, below, chasm, slip, shaft
  Burning:
    text: >-
      Whatever is burning takes 1d4 Fire at the start of each turn. Dousing ends it, as does an
      action to drop Prone and roll.
    says: >-
      burn, ablaze, alight, aflame, ignite, on fire, set/catch fire, extinguish, douse, smother,
      put/beat/stamp * out * fire/flames, oil, drop and roll, torch * to, through * flames/fire,
      alchemist's fire, kindle
    hints: fire, flame, torch, blaze, smoke, brazier, coals, tinderbox
    tags: {"self:burning": 10, "ally:burning": 6}
  Suffocation:
    text: >-
      You can hold your breath for 1 + Constitution modifier minutes, at least 30 seconds. Then each
      turn adds an Exhaustion level until you breathe.
    says: >-
      suffocate, suffocation, drown, hold * breath, choke, strangle, out of air/breath, no air,
      can't/cannot breathe, airless, underwater, under water, dive under/down, swim under/down
    hints: breath, air, dive, smoke, gas, submerged, flooded, lungs, bottom, swim
  Light and vision:
    text: >-
      Dim Light gives Disadvantage on Perception by sight; in Darkness or thick fog you are
      effectively Blinded. Darkvision makes Darkness dim, and Dim Light bright.
    says: >-
      darkvision, darkness, in/into/through dark, pitch black/dark, dim light, obscured, fog cloud,
      in/through fog/mist/gloom/smoke, unlit, light/snuff/douse/extinguish/raise/hold *
      torch/lantern/candle/lamp, without/no light/torch, put/blow * out * torch/lantern/candle/light
    hints: dark, dim, torch, lantern, fog, mist, gloom, see, peer, light
    tags: {"light:dark": 8, "light:dim": 3, "light:dim+ask:turn": 3, "light:dim+ask:ruling": 2}
    refusals: {not_seen: 20}
  Travel pace:
    text: >-
      A day covers 30 miles fast (Disadvantage on Perception, Survival and Stealth), 24 normal or 18
      slow (Advantage on Perception and Survival). Hours past eight risk Exhaustion.
    says: >-
      travel, journey, march, trek, hike, miles, fast/slow/normal pace, overland, press/push on *
      night, how long * reach/get/walk
    hints: pace, road, set out, days, hurry, distance
    refusals: {too_fast: 50}
  Short Rest:
    text: >-
      After an hour's rest, spend Hit Dice, each healing its roll + Constitution modifier.
      Initiative, damage or a spell above a cantrip spoils it.
    says: >-
      short rest, hit dice/die, breather, rest * hour/while/bit, take break/rest, hour's rest,
      recuperate, i/we rest, arcane recovery
    hints: rest, recover, wounds, hour
    tags: {"party:hurt+ask:spotlight": 7, "self:bloodied+ask:spotlight": 6}
    refusals: {not_safe: 40, too_soon: 20, already_resting: 40}
  Long Rest:
    text: >-
      Eight hours in a safe place restore all Hit Points, Hit Dice and slots, and remove one
      Exhaustion level. The next cannot start for 16 hours.
    says: >-
      long rest, make/pitch/set * camp, camp for/here, go to sleep/bed, i/we sleep, bed down, turn
      in, rest/sleep/camp/stay * night/morning/dawn, night's sleep/rest, bedroll, get sleep
    hints: rest, sleep, camp, night, watch, inn, bed
    tags: {"party:hurt+ask:spotlight": 6, "has:no-slots+ask:spotlight": 7, "self:exhaustion+ask:spotlight": 6}
    refusals: {too_soon: 50, not_safe: 50, no_uses: 20, no_slot: 6}
  Buying and selling:
    text: >-
      Gear costs its listed price and sells for half; gems and trade goods keep their full value. 1
      GP is 10 SP or 100 CP.
    says: >-
      buy, sell, purchase, haggle, barter, price, pawn, how much, go shopping, shop for, afford,
      discount, wares, trade
    hints: merchant, shop, shopkeeper, gold, gp, coin, pay, cost, worth, market, smith
    tags: {"place:shop": 2, "place:shop+phase:downtime+ask:spotlight": 4}
    refusals: {cannot_afford: 50, no_coins: 50, no_price: 50, not_here: 4}
  Levelling up:
    text: >-
      Levels 2 to 5 need 300, 900, 2,700 and 6,500 XP. Each adds a Hit Die, fixed Hit Points and
      class features.
    says: level up, gain/reach/next/new level, xp, experience points, subclass, advance * level
    tags: {"has:level-up+phase:downtime": 9}
    refusals: {no_xp: 50}
  Magic items:
    text: >-
      A Short Rest spent with a magic item reveals its properties, or attunes you to it. You can be
      attuned to three at most.
    says: >-
      attune, attunement, magic/magical/enchanted item/ring/sword/cloak/amulet/wand, identify *
      item/ring/sword/wand/amulet/cloak/staff
    hints: wand, amulet, enchanted, identify, properties
    refusals: {attunement_limit: 50, one_item_a_rest: 50}

  # Dying and healing

  Dropping to 0:
    text: >-
      At 0 Hit Points a monster dies and a character falls Unconscious. Leftover damage equal to the
      character's Hit Point maximum kills outright.
    says: >-
      fall unconscious, to/at 0/zero, 0/zero hp, massive damage, instant death, killed outright,
      goes/is down, collapse
    hints: dies, killed, slain, dying
    tags: {"self:dying": 6, "ally:dying": 4}
  Death saves:
    text: >-
      The dying roll d20 each turn, needing 10: three successes stabilise, three failures kill. A 20
      restores 1 HP; a 1 fails twice; damage fails once, criticals twice.
    says: death save/saving, dying, bleed out, death's door
    hints: fall unconscious, unconscious, 0
    tags: {"self:dying": 11, "ally:dying": 8, "foe:dying": 7}
  Stabilising:
    text: >-
      An action and DC 10 Medicine, or a Healer's Kit, stabilises the dying. The Stable stay
      Unconscious until healed, or for 1d4 hours.
    says: >-
      stabilize, is stable, first aid, healer's kit, stop/staunch/stanch/stem * bleeding/blood,
      bandage, spare dying, dying, bind/press/pressure * wound, keep * alive, save * life, cpr,
      resuscitate, tourniquet, patch * up, bleed out
    hints: bleeding, wound, unconscious, medicine, fallen, tend, revive
    tags: {"ally:dying": 10, "ally:stable": 6, "self:stable": 8}
  Healing and potions:
    text: >-
      Any healing wakes the dying. A Potion of Healing (2d4+2, drunk or given) and Healing Word are
      Bonus Actions; Cure Wounds is an action, by touch.
    says: >-
      heal, potion, cure wounds, regains, quaff, lay on hands, restore * hp/health, pour *
      throat/mouth
    hints: drink, wounded, hurt, revive, vial, cure
    tags:
      {"ally:dying": 7, "ally:dying+has:healing": 4, "ally:dying+has:potion": 4, "ally:stable": 4, "party:hurt": 2,
       "party:hurt+has:healing": 4, "party:hurt+has:potion": 4, "self:bloodied+has:potion": 6,
       "self:bloodied+has:healing": 6, "ally:bloodied+has:healing": 6}
  Temporary Hit Points:
    text: >-
      They are lost first and never add up; the larger grant is kept. They are not healing, and end
      with a Long Rest.
    says: temporary hit/hp, temp hp/hit, false life, heroism
  Knocking out:
    text: >-
      A melee attack that would drop a creature to 0 can leave it Unconscious at 1 Hit Point
      instead, until healed, given first aid or an hour passes.
    says: >-
      knock * out/unconscious/senseless/cold, knockout, nonlethal, non lethal, nonlethally, subdue,
      take/capture/want/need * alive, without killing, not/don't kill, pommel, flat of *
      blade/sword/axe, spare * life, take * prisoner
    hints: capture, alive, spare, hilt, question
  Raising the dead:
    text: >-
      Healing does nothing for the dead. Revivify returns one who died within a minute, at 1 Hit
      Point, and consumes a 300 GP diamond.
    says: revivify, resurrect, resurrection, raise dead, back to life, back from dead, is dead
    hints: revive, dead, diamond
    tags: {"ally:dead+has:healing+ask:turn": 6}
  Resistance:
    text: >-
      Resistance halves damage of its type, rounding down; Vulnerability doubles it; Immunity
      prevents it. Each applies once, after other modifiers.
    says: >-
      resistance, resistant, vulnerable, vulnerability, immune, immunity, takes no damage, halved,
      resists * damage/fire/cold/poison
    hints: resist, half damage, shrugs off, no effect, skeleton

  # Fighting

  Opportunity Attacks:
    text: >-
      Leaving the reach of a foe that sees you lets it make one melee attack as a Reaction.
      Disengaging, teleporting or being pushed provokes none.
    says: >-
      opportunity attack, attack of opportunity, provoke, leave/out * reach,
      run/move/back/step/walk/pull/break away, retreat, flee, run/rush/dart/move past, withdraw,
      fall back
    hints: disengage, escape, misty step, teleport
    tags: {"foe:adjacent+ask:turn": 6, "foe:adjacent+self:bloodied+ask:turn": 1}
  Cover:
    text: >-
      Half Cover (a creature, a low wall) gives +2 to AC and Dexterity saves, and Three-Quarters +5.
      Total Cover cannot be targeted.
    says: >-
      take/behind/half/quarters/total/with/has/for/in/into/as/full/partial cover, arrow slit,
      shelter behind, behind *
      pillar/wall/tree/crate/barrel/table/boulder/rock/cart/barricade/column/altar/wagon,
      flip/overturn * table
    hints: cover, behind, pillar, barricade, duck, corner
    tags: {"foe:half-cover": 8, "foe:three-quarters-cover": 9, "foe:total-cover": 7}
    refusals: {total_cover: 50, in_plain_view: 8, not_seen: 6}
  Unseen attackers and targets:
    text: >-
      Attacking what you cannot see has Disadvantage, and misses if you guess the wrong square.
      Attacking one who cannot see you has Advantage, but reveals you.
    says: >-
      can't/cannot/can't see, unseen, blindly, guess * where/square/location, from hiding/shadows,
      where * was/heard/think, attack/shoot/swing/fire/stab * invisible/dark/darkness/sound/fog
    hints: invisible, hidden, darkness
    tags: {"foe:unseen": 9, "foe:hidden": 8, "foe:invisible": 7, "self:hidden+phase:combat": 8, "light:dark+ask:turn": 6}
    refusals: {target_hidden: 50, not_seen: 50}
  Ranged attacks in melee:
    text: >-
      A ranged attack, by weapon or spell, has Disadvantage while a foe that can see you and act is
      within 5 ft.
    says: >-
      point blank, shoot/fire * adjacent/melee/next/close, bow/crossbow/longbow/shortbow *
      melee/adjacent/face/close
    hints: shoot, bow, crossbow, longbow, shortbow, arrow, adjacent, next to
    tags: {"foe:adjacent+has:ranged-weapon": 8, "foe:adjacent+has:spells+ask:turn": 6}
  Range and reach:
    text: >-
      Melee reaches 5 ft unless stated. A ranged weapon has Disadvantage past its first range and
      cannot pass its second; a spell cannot exceed its range.
    says: >-
      long/normal/maximum/extreme range, out of range, beyond * range, long shot,
      shoot/fire/throw/hurl * far/distant/distance/away/across, in range
    hints: range, reach, shoot, longbow, shortbow, crossbow, javelin, far, distant, ft/feet away
    tags: {"foe:long-range": 9, "foe:far+has:ranged-weapon+ask:turn": 6}
    refusals: {out_of_range: 50}
  Movement:
    text: >-
      Move up to your Speed, split around your action; every square, diagonals too, is 5 ft. You may
      pass through allies, but not most foes, and stop on neither.
    says: >-
      move/pass/push/run through * ally/enemy/foe/space/square, speed, movement, diagonal, occupied,
      how far
    refusals: {too_far: 50, blocked: 50, no_path: 50, off_map: 20, out_of_range: 8}
  Difficult Terrain:
    text: >-
      Rubble, undergrowth, shallow water and the like cost 2 ft of movement for each foot. It does
      not stack.
    says: >-
      difficult terrain, rough ground/terrain, through/across/over *
      rubble/undergrowth/mud/snow/brambles/bog/thicket/swamp/debris/thorns, spike growth, trudge,
      slog
    hints: rubble, undergrowth, mud, snow, bog, wade, grease, entangle, ice
    tags: {"terrain:difficult": 3, "terrain:difficult+ask:turn": 3}
    refusals: {too_far: 8}
  Your turn:
    text: >-
      A turn holds your movement, one action, and one Bonus Action if something grants it. Extra
      Attack and Multiattack add attacks within the one action.
    says: >-
      bonus action, extra attack, multiattack, second/another/two/extra action, attack twice/again,
      no action
    refusals: {no_action: 50, no_bonus: 50, too_many_acts: 6, loading: 8}
  Dash:
    text: An action that adds your Speed to this turn's movement.
    says: >-
      dash, sprint, run * fast/flat, full speed/tilt, chase, race, run after, double move, close *
      distance/gap, bolt for
    hints: run, rush, charge, hurry, catch up
    tags: {"foe:far+ask:turn": 6}
    refusals: {too_far: 40, out_of_range: 6}
  Disengage:
    text: An action after which your movement provokes no Opportunity Attacks this turn.
    says: >-
      disengage, withdraw, retreat, back away/off/out, without provoking, break off/away, get away,
      nimble escape, fall back, out of melee
    hints: flee, escape, safely, run away
    tags: {"foe:adjacent+self:bloodied+ask:turn": 7, "foe:adjacent+has:ranged-weapon+ask:turn": 4}
  Dodge:
    text: >-
      An action: until your next turn, attackers you can see have Disadvantage and your Dexterity
      saves have Advantage. It lapses if you are Incapacitated or at Speed 0.
    says: >-
      dodge, defensive, defensively, defend self, on defense/defence, evade, brace self/for, duck
      and weave, focus on * defense/defence/avoiding, guard up, raise shield
    hints: parry, block, avoid, weave
    tags: {"foe:dodging": 7, "self:dodging": 6}
  Help:
    text: >-
      An action: give an ally Advantage on its next check in a skill or tool you know, or on the
      next attack at a foe within 5 ft.
    says: >-
      help, assist, aid, lend hand, give * hand/boost/leg/opening, boost, distract, work together,
      team up, create opening, draw * attention
    hints: together, feint, support, taunt
  Ready:
    text: >-
      Spend your action to name a trigger, then act as a Reaction when it comes. A readied spell
      spends its slot at once and needs Concentration.
    says: >-
      ready, hold * action/attack/shot/fire/spell, wait for/until/till, as soon as, prepare to,
      overwatch, moment * appears/comes/steps/moves, if/when * comes/steps/appears/enters/approaches
    hints: wait, trigger, aim
  Objects and hands:
    text: >-
      One simple use of an object is free each turn; another takes the Utilize action. Each attack
      lets you draw or stow one weapon.
    says: >-
      utilize, interact, sheathe, unsheathe, stow, draw/switch/swap/change *
      weapon/sword/bow/dagger/axe, pull/throw/flip * lever, crank, free hand, two handed, don/doff *
      shield
    hints: lever, pick up, open/close/shut door, winch
    tags: {"phase:combat+ask:ruling": 2}
    refusals: {hands_full: 50, not_in_hand: 50}
  Ammunition and Loading:
    text: >-
      Each shot spends one piece of ammunition. A Loading weapon fires once per action, however many
      attacks you have.
    says: >-
      ammunition, ammo, reload, loading property/weapon, out of arrows/bolts, no arrows/bolts,
      quiver
    refusals: {no_ammunition: 50, loading: 50}
  Grappling:
    text: >-
      One attack and a free hand grapple a creature up to one size larger, unless it makes a
      Strength or Dexterity save (DC 8 + Strength modifier + Proficiency).
    says: >-
      grapple, wrestle, tackle, wrest, yank/rip/snatch/tear * from/out * hand/grip, seize, grab,
      pin, headlock, bear hug, hold * down/still/place, restrain, catch/take/get hold, clinch,
      chokehold, wrap arms
    hints: hold, arm, collar, wrist, catch, drag
  Shoving:
    text: >-
      One attack pushes a creature up to one size larger 5 ft or Prone, unless it makes a Strength
      or Dexterity save (DC 8 + Strength modifier + Proficiency).
    says: >-
      shove, push, trip, knock * prone/down/over/back/off/ground/feet, sweep * legs/feet, bull rush,
      barge/barrel/slam/ram into, shield bash, tackle, body check, bowl * over, kick *
      off/into/back/legs, shoulder * into/aside
    hints: topple, kick, ram
  Unarmed Strike:
    text: >-
      A punch or kick attacks with Strength and Proficiency, for 1 + Strength modifier Bludgeoning
      damage. A Monk uses its Martial Arts die.
    says: >-
      unarmed, punch, headbutt, slap, bare hands/handed, fisticuffs, brawl, uppercut,
      kick/knee/elbow * him/face/groin/gut/shin/stomach, with fists
    hints: kick, fist, elbow, jaw
  Two-weapon fighting:
    text: >-
      After attacking with a Light weapon, attack with another as a Bonus Action, adding no ability
      bonus to its damage. Nick makes that part of the Attack action.
    says: >-
      two weapon, dual wield, off hand, offhand, both/two/twin
      daggers/blades/swords/shortswords/scimitars/weapons/axes/handaxes, second/other
      dagger/blade/weapon/shortsword/scimitar/handaxe, in each hand, light weapon, nick
    hints: other/left hand
    tags: {"has:light-weapons+foe:adjacent+ask:turn": 6}
    refusals: {no_bonus: 4}
  Critical Hits:
    text: >-
      A natural 20 on an attack always hits and rolls all its damage dice twice; modifiers count
      once. A natural 1 always misses.
    says: critical, critically, crit, natural/nat 20/1/twenty/one, rolls 20, fumble
  Advantage and Disadvantage:
    text: >-
      Roll two d20s, and keep the higher with Advantage or the lower with Disadvantage. They never
      stack, and any of each cancel out.
    says: advantage, disadvantage, flank, high/higher ground
  Surprise and Initiative:
    text: >-
      Initiative is a Dexterity check. The surprised roll it with Disadvantage but lose no turn; the
      Invisible or hidden roll with Advantage.
    says: >-
      surprise, ambush, initiative, unawares, off guard, get drop/jump on, lie in wait, waylay,
      unsuspecting, before * react/notice, strike/attack first
  Weapon Mastery:
    text: >-
      Vex: Advantage on your next attack; Sap: Disadvantage on theirs; Slow: -10 ft Speed; Push: 10
      ft; Topple: Constitution save or Prone; Graze: modifier damage on a miss.
    says: mastery, vex, graze, use topple/push/sap/slow
    hints: sap, topple
  Saving throws:
    text: >-
      Dexterity dodges, Constitution endures, Strength holds firm and Wisdom resists mental sway. A
      spell's DC is 8 + casting modifier + Proficiency; many halve damage on a success.
    says: >-
      saving throw, strength/dexterity/constitution/wisdom/intelligence/charisma/dex/con/wis save,
      save dc, resist, withstand, endure, shake off, out of way
    hints: save against, drinking contest

  # Spells

  Concentration:
    text: >-
      Damage forces a Constitution save (DC 10, or half the damage if higher) to keep it. A second
      Concentration spell, or being Incapacitated, ends it.
    says: concentration, concentrate, keep/maintain/sustain/drop/hold * spell
    hints: >-
      bless, hex, hunter's mark, hold person, spirit guardians, haste, faerie fire, moonbeam, damage
    tags: {"self:concentrating": 4, "self:concentrating+phase:combat": 4, "foe:concentrating": 6}
  One slot a turn:
    text: >-
      You can spend only one spell slot on a turn. After a Bonus Action spell with a slot, your
      action may still cast a cantrip.
    says: >-
      two/second/another/both spell, one slot, already * slot/cast, bonus action spell, also/then
      cast, cast * and/then * cast, quickened
    hints: healing word, misty step, spiritual weapon, bonus action
    tags: {"has:spells+ask:turn": 2}
    refusals: {one_slot_a_turn: 50}
  Slots and upcasting:
    text: >-
      A spell spends a slot of its level or higher, and many grow with a higher one. Cantrips are
      free; a Long Rest restores slots.
    says: upcast, higher level/slot, slot, cantrip, at/as level 2/3, at/as second/third/2/3 * level
    tags: {"has:no-slots": 4, "has:no-slots+ask:turn": 3, "has:spells+ask:turn": 2}
    refusals: {no_slot: 50, slot_too_low: 50, one_slot_a_turn: 6}
  Rituals:
    text: >-
      A prepared spell with the Ritual tag can be cast without a slot by taking 10 more minutes, so
      never in a fight.
    says: >-
      ritual, ritually, without * slot, detect magic, comprehend languages, find familiar, cast
      identify/alarm
    refusals: {not_a_ritual: 50}
  Prepared spells:
    text: >-
      You cast only your cantrips and prepared spells. Clerics, Druids and Wizards change them after
      a Long Rest, Paladins and Rangers change one, and others on levelling.
    says: >-
      prepare * spell, spell * prepared, not prepared, unprepared, spellbook,
      swap/change/memorize/learn * spell, know * spell
    hints: prepare
    refusals: {not_prepared: 50, no_change: 40}
  Spell components:
    text: >-
      A Verbal spell must be spoken aloud, so a gag or Silence stops it. A material with a price
      must be owned; a focus cannot replace it.
    says: >-
      component, verbal, somatic, gag, cast * silently/quietly/secretly/silence/whisper, magical
      silence, is silenced, spellcasting/arcane focus, whisper * spell/incantation
    hints: silence, diamond, pearl
    refusals: {no_component: 50, cannot_speak: 8}
  Spell targets and areas:
    text: >-
      A spell needs a clear path to its target. An area catches allies too, is blocked by Total
      Cover, and rolls its damage once for all.
    says: >-
      area of effect, aoe, fireball, burning hands, thunderwave, lightning bolt, cone, radius,
      sphere, breath weapon, fire breath, friendly fire, cast shatter, caught in * blast
    hints: blast, area, explosion
    refusals: {too_many_targets: 20, bad_target: 6, total_cover: 8}
  Shield spell:
    text: >-
      A Reaction when hit, for a slot: +5 AC until your next turn, against that attack too, and no
      damage from Magic Missile.
    says: cast shield, shield spell, about to hit, targets * magic missile
    hints: shield, against ac, magic missile, hit
    tags: {"has:shield-spell+ask:reaction": 4, "has:spells+ask:reaction": 1}
  Counterspell:
    text: >-
      A Reaction on seeing a casting within 60 ft. If the caster fails a Constitution save, the
      spell and its action are lost, but not its slot.
    says: >-
      counterspell, counter/interrupt/stop/disrupt * spell/casting, is casting, begins/starts * cast
    hints: cast
    tags: {"has:counterspell+ask:reaction": 4, "has:spells+ask:reaction": 1}

  # Features

  Sneak Attack:
    text: >-
      Once a turn, a Rogue's Finesse or Ranged hit deals extra d6s if it has Advantage, or an ally
      is beside the target and it has no Disadvantage.
    says: sneak attack, backstab, stab * back/behind, steady aim
    tags: {"has:sneak-attack+ask:turn": 6, "has:sneak-attack+foe:beside-ally+ask:turn": 3, "has:sneak-attack+self:hidden+ask:turn": 3}
  Cunning Action:
    text: From level 2, a Rogue can Dash, Disengage or Hide as a Bonus Action.
    says: cunning action
    hints: dash, disengage, hide
    tags: {"has:sneak-attack+phase:combat": 2, "has:sneak-attack+foe:adjacent+ask:turn": 4}
  Second Wind and Action Surge:
    text: >-
      Second Wind heals a Fighter 1d10 + level as a Bonus Action. Action Surge gives one more
      action, not Magic, once per rest.
    says: second wind, action surge
    tags: {"has:second-wind+self:bloodied+ask:turn": 9}
  Rage:
    text: >-
      A Bonus Action: resist Bludgeoning, Piercing and Slashing, with +2 Strength damage and
      Advantage on Strength checks and saves, but no spells. Attack each turn to sustain it.
    says: rage, berserk, frenzy, enrage
    tags: {"self:raging": 7, "has:rage+ask:turn": 6, "foe:raging": 6}
  Divine Smite:
    text: >-
      A Bonus Action spell just after a melee hit, for 2d8 more Radiant damage. Add 1d8 per higher
      slot level, and 1d8 against Fiends or Undead.
    says: smite
    hints: has hit, paladin
    tags: {"has:spells+ask:reaction": 2}
  Turn Undead:
    text: >-
      Undead within 30 ft that fail a Wisdom save are Frightened and Incapacitated, and flee for a
      minute or until damaged.
    says: >-
      turn/repel/rebuke/drive * undead/skeletons/zombies/ghouls, channel divinity,
      present/raise/brandish/hold * holy symbol
  Inspiration:
    text: >-
      Heroic Inspiration rerolls any one die, and the new roll stands. A Bardic Inspiration die is
      added to a D20 Test that has failed.
    says: inspiration, inspire, reroll, bardic, about to fail
  Wild Shape:
    text: >-
      As a Bonus Action a Druid takes a known Beast form, for hours equal to half its level. Being
      Incapacitated ends it.
    says: >-
      wild shape, wildshape, shapeshift, shape shift, beast form, turn/transform/shift/change into *
      wolf/bear/rat/spider/cat/beast/animal/horse
  Blunting a hit:
    text: >-
      As a Reaction to a hit, Uncanny Dodge halves its damage. Deflect Attacks takes 1d10 +
      Dexterity modifier + Monk level off Bludgeoning, Piercing or Slashing.
    says: uncanny dodge, deflect, about to take damage, about to land, catch * arrow
    tags: {"has:sneak-attack+ask:reaction": 4}

  # Conditions

  Blinded:
    text: >-
      You fail checks that need sight. Your attacks have Disadvantage, and attacks on you have
      Advantage.
    says: >-
      blind, blindness, blindfold, sand/dirt/dust/flour/ash/pepper * eyes/face,
      cover/over/gouge/poke * eyes
    tags: {"self:blinded": 10, "foe:blinded": 8, "ally:blinded": 3}
  Charmed:
    text: >-
      You cannot attack or harmfully target the charmer, who has Advantage on social checks with
      you.
    says: charm, charmer, beguile, enthrall, bewitch
    tags: {"self:charmed": 10, "foe:charmed": 7, "ally:charmed": 6}
  Deafened:
    text: You cannot hear, and fail any check that needs hearing.
    says: deaf, deafen, deafness, can't/cannot hear, plug/cover/stop/stuff * ears
    tags: {"self:deafened": 8, "foe:deafened": 6, "ally:deafened": 3}
  Exhaustion:
    text: >-
      Each level takes 2 from D20 Tests and 5 ft from Speed; the sixth kills. A Long Rest removes
      one.
    says: >-
      exhaustion, exhausted, fatigue, forced march, without sleep/rest/food/water, starve,
      dehydration, march/travel/walk/push/press * night, stay awake/up
    hints: tired, weary, hunger, thirst
    tags: {"self:exhaustion": 9, "foe:exhaustion": 6, "ally:exhaustion": 3}
  Frightened:
    text: >-
      You cannot move closer to what you fear, and while it is in sight your attacks and checks have
      Disadvantage.
    says: frighten, terrify, cast fear, panic, frightful, horrific
    hints: fear, afraid, scared, terror
    tags: {"self:frightened": 10, "foe:frightened": 7, "ally:frightened": 3}
  Grappled:
    text: >-
      Your Speed is 0, and you have Disadvantage attacking anyone but the grappler. Escape with an
      action and Athletics or Acrobatics against its DC.
    says: >-
      grapple, grappler, break/wriggle/wrench/pull/struggle/twist/squirm/tear/get/slip free/loose,
      free self, escape/break/out/from * grip/grasp/hold/clutches/tentacle/jaws/coils/grapple,
      squirm/wriggle/twist/struggle out
    hints: escape, grip, tentacle, held, speed of 0
    tags: {"self:grappled": 10, "foe:grappled": 7, "ally:grappled": 6}
  Incapacitated:
    text: You take no actions, Bonus Actions or Reactions, cannot speak, and lose Concentration.
    says: incapacitated, hideous laughter, hypnotic pattern
    tags: {"self:incapacitated": 10, "foe:incapacitated": 7, "ally:incapacitated": 3}
    refusals: {incapacitated: 50, cannot_speak: 20}
  Invisible:
    text: >-
      Against those who cannot see you, your attacks have Advantage and theirs Disadvantage. Effects
      that need sight cannot target you.
    says: invisible, invisibility
    hints: vanish
    tags: {"self:invisible": 8, "foe:invisible": 9, "ally:invisible": 3}
  Paralyzed:
    text: >-
      You are Incapacitated at Speed 0 and fail Strength and Dexterity saves. Attacks on you have
      Advantage, and hits from within 5 ft are critical.
    says: paralyze, paralysis, hold person
    tags: {"self:paralyzed": 11, "foe:paralyzed": 10, "ally:paralyzed": 6}
  Petrified:
    text: >-
      You are stone: Incapacitated, at Speed 0, failing Strength and Dexterity saves. Attacks on you
      have Advantage, but you resist all damage.
    says: petrify, petrification, turn * to/into stone
    hints: basilisk, cockatrice, medusa
    tags: {"self:petrified": 11, "foe:petrified": 9, "ally:petrified": 6}
  Poisoned:
    text: Your attacks and checks have Disadvantage; your saves do not.
    says: poison, venom, antitoxin, antidote, toxin, toxic
    tags: {"self:poisoned": 9, "foe:poisoned": 6, "ally:poisoned": 3}
  Prone:
    text: >-
      Standing costs half your Speed; until then you crawl and attack with Disadvantage. Attacks on
      you have Advantage within 5 ft, and Disadvantage from farther.
    says: >-
      prone, stand/get up, get back up, crawl, to feet, drop/dive/throw * ground/floor/flat, lie
      down/flat, knock * down/over/prone, hit deck/dirt, sprawl
    hints: trip, on ground/floor, belly
    tags: {"self:prone": 10, "foe:prone": 9}
  Restrained:
    text: >-
      Your Speed is 0, and your attacks and Dexterity saves have Disadvantage. Attacks on you have
      Advantage.
    says: restrain, entangle, ensnare, web, net, enmeshed
    hints: stuck, vines, manacles, tied, speed of 0
    tags: {"self:restrained": 10, "foe:restrained": 9, "ally:restrained": 6}
  Stunned:
    text: >-
      You are Incapacitated and fail Strength and Dexterity saves. Attacks on you have Advantage.
    says: stun
    hints: dazed
    tags: {"self:stunned": 11, "foe:stunned": 9, "ally:stunned": 4}
  Unconscious:
    text: >-
      You are Incapacitated, Prone and unaware, and fail Strength and Dexterity saves. Attacks on
      you have Advantage, and hits from within 5 ft are critical.
    says: >-
      unconscious, cast sleep, pass out, out cold, attack/stab/kill/slit/strike *
      sleeping/asleep/sleep, shake * awake, coup de grace
    hints: asleep, sleeping, wake, helpless, faint
    tags: {"self:unconscious": 9, "foe:unconscious": 10, "ally:unconscious": 4}

  # Last, since any rule above says more

  Reactions:
    text: >-
      You have one Reaction, taken only on its trigger. It comes back at the start of your next
      turn.
    says: reaction, react, hellish rebuke, parry
    tags: {"ask:reaction+phase:combat": 6}
    unless: initiative, about to fail, has hit/missed
    refusals: {no_reaction: 50, too_many_acts: 20, wrong_time: 8}
  Ability checks:
    text: >-
      Roll only if the outcome is uncertain and matters. DC 5 is very easy, 10 easy, 15 medium, 20
      hard, 25 very hard and 30 nearly impossible.
    says: ability/skill check, difficulty class, what/which dc, how hard
    tags: {"ask:ruling": 6}
    refusals: {out_of_bounds: 6}
