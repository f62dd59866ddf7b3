# A name is a start and an end. Middles lengthen it once the short ones are used up.
middles: [a, en, er, i, in, o, el, ar, ul, es]
given:
  starts: [Ald, Ans, Bald, Bel, Bert, Bran, Bren, Cal, Cas, Ced, Cor, Dag, Del, Dor, Ed, Eld, Emm,
           Erm, Far, Fen, Gal, Gar, Gis, Gwen, Had, Hal, Hild, Id, Is, Jor, Jos, Kel, Lam, Len, Lor,
           Mab, Mal, Mar, Mer, Ned, Nor, Od, Orl, Os, Per, Quil, Ran, Ros, Sab, Sel, Tam, Teod,
           Thal, Tor, Ul, Val, Ver, Wil, Yor, Zan]
  ends: [a, an, ard, ec, eda, el, ella, en, eth, ia, ian, ic, ida, in, ina, is, o, on, ora, us, wen,
         win, ys]
family:
  starts: [Ash, Birch, Black, Brack, Briar, Broad, Clay, Cold, Crane, Dun, Elm, Fair, Fern, Flint,
           Fox, Frost, Gold, Good, Hawk, Hay, Hazel, High, Holly, Honey, Iron, Lark, Long, Marsh,
           Moss, Oak, Penny, Pike, Proud, Quick, Reed, Rook, Rush, Rye, Salt, Sharp, Snow, Stout,
           Swift, Tall, Thorn, Trout, Under, Wheat, Whit, Wren]
  ends: [bank, beck, bough, brook, bury, by, cloak, combe, croft, dale, field, foot, gate, grove,
         hand, hurst, lock, low, mead, more, ridge, shaw, smith, staff, well, wood, worth, yard]
brutish given:
  starts: [Bol, Drog, Gash, Gor, Grib, Hak, Krag, Mug, Naz, Ruk, Skab, Snag, Thok, Urg, Vrak, Yip,
           Zog]
  ends: [a, ak, ash, ba, dul, ek, gat, ik, nak, ob, uk, za]
brutish family:
  starts: [Bog, Bone, Crook, Dog, Gristle, Iron, Maggot, Mud, Rat, Rot, Rust, Scab, Skull, Snaggle,
           Sour, Split, Toad, Wart]
  ends: [back, belly, biter, claw, ear, eye, fang, fist, gut, hide, jaw, snout, tongue]
land:
  starts: [Am, Ar, Bor, Cael, Dra, Esk, Gal, Hith, Ith, Kar, Lom, Mor, Nar, Or, Pel, Rhu, Sar, Tir,
           Um, Vel, Wyr, Yl]
  ends: [dor, land, mar, mark, nia, os, ra, reth, sk, van, wyn]
settlement:
  starts: [Alder, Apple, Barley, Bell, Candle, Chalk, Copper, Dray, East, Ember, Hart, Kettle,
           King, Lamb, Mill, Nether, North, Otter, Pepper, Sheep, South, Swan, Tan, West, Wool]
  ends: [borough, bridge, bury, cross, ford, ham, haven, market, stead, stow, ton, wick]
place:
  starts: [Adder, Bitter, Bleak, Bone, Bramble, Cinder, Crow, Dark, Dread, Dusk, Gallow, Gloam,
           Grey, Grim, Hag, Harrow, Hollow, Lorn, Mist, Moon, Mourn, Murk, Nettle, Night, Owl, Pale,
           Raven, Red, Rime, Rust, Shiver, Sorrow, Star, Storm, Thistle, Viper, Weird, Whisper,
           Widow, Wither, Wolf, Worm]
  ends: [bane, cleft, crag, deep, den, fall, fang, fell, gap, hold, holt, horn, mark, maw, mere,
         reach, rest, root, scar, shade, spur, stone, tooth, vale, ward, watch, water, wind]
inns: [Bent Nail, Black Goose, Blue Boar, Brass Kettle, Broken Oar, Cat and Candle, Copper Pot,
       Crooked Chimney, Dancing Bear, Drowsy Owl, Empty Purse, Fat Friar, Golden Turnip,
       Green Lantern, Hare and Harp, Honest Scales, Jolly Tinker, Last Loaf, Leaky Bucket,
       Lost Boot, Merry Mule, Nine Spoons, Plough and Stars, Red Cockerel, Rusty Crown,
       Silver Eel, Sleeping Giant, Three Magpies, Two Keys, Wet Dog]
