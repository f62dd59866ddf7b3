# Material components with a cost. Each is enough for one casting of a spell that consumes it.
Diamond: {summary: For Chromatic Orb., cost_cp: 5000}
Diamond Dust: {summary: For Nondetection., cost_cp: 2500}
Divination Tokens: {summary: "Marked sticks, bones or cards, for Augury.", cost_cp: 2500}
Flawless Diamond: {summary: For Revivify., cost_cp: 30000, tags: Diamond}
Gold Dust: {summary: For Arcane Lock., cost_cp: 2500}
Incense: {summary: For Find Familiar., cost_cp: 1000}
Jade Dust: {summary: For Magic Mouth., cost_cp: 1000}
Pearl: {summary: For Identify., cost_cp: 10000}
Platinum Rings: {summary: "A pair, for Warding Bond.", cost_cp: 10000}
Powdered Diamond: {summary: For Glyph of Warding., cost_cp: 20000}
Powdered Silver: {summary: "Mixed with salt, for Magic Circle.", cost_cp: 10000}
Ruby Dust: {summary: For Continual Flame., cost_cp: 5000}
Scrying Focus: {summary: "A jewelled horn or a glass eye, for Clairvoyance.", cost_cp: 10000}
