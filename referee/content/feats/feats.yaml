Defense:
  category: fighting style
  summary: +1 AC in armour.
  modifiers: [{on: ac, add: 1, when: {me: {armor: [light, medium, heavy]}}}]
