- riddle: I have a bed and never sleep. I have a mouth and never eat. What am I?
  answer: [a river, river, a stream, stream]
  decoys: [a cave, a bell, a ghost]
- riddle: Feed me, and I grow. Give me a drink, and I die. What am I?
  answer: [fire, a fire, flame, a flame]
  decoys: [a weed, rust, a debt]
- riddle: I walk with you at noon and leave you in the dark. What am I?
  answer: [a shadow, shadow, my shadow, your shadow]
  decoys: [a dog, hunger, the wind]
- riddle: I speak only when spoken to, and I always agree. What am I?
  answer: [an echo, echo]
  decoys: [a book, a river, a coin]
- riddle: I am tall when young and short when old. I weep while I work. What am I?
  answer: [a candle, candle]
  decoys: [a tree, a mountain, a widow]
- riddle: The more of me you take, the more you leave behind. What am I?
  answer: [footsteps, steps, footprints]
  decoys: [coins, breaths, years]
- riddle: I have one eye and cannot see. I drag my tail through every gap. What am I?
  answer: [a needle, needle]
  decoys: [a rat, a storm, an arrow]
- riddle: Say my name, and I am broken. What am I?
  answer: [silence, quiet]
  decoys: [glass, bread, a mirror]
- riddle: I grow downward in winter, and the sun is my death. What am I?
  answer: [an icicle, icicle, ice]
  decoys: [a root, a bat, a beard]
- riddle: I have towns without people and seas without water. What am I?
  answer: [a map, map, a chart]
  decoys: [a desert, the moon, a grave]
- riddle: The more you take from me, the larger I grow. What am I?
  answer: [a hole, hole, a pit, pit]
  decoys: [a purse, a loaf, a cloud]
- riddle: I am thrown out when I am needed, and taken in when I am not. What am I?
  answer: [an anchor, anchor]
  decoys: [a guest, a cloak, a ladder]
- riddle: I belong to you, but others use me more. What am I?
  answer: [a name, name, my name, your name]
  decoys: [a purse, a chair, a sword]
