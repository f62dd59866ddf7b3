Dagger: {cost_cp: 200, weight_lb: 1, weapon: {category: simple, damage: 1d4, type: piercing, properties: [finesse, light, thrown], range_ft: [20, 60], mastery: nick}}
Javelin: {cost_cp: 50, weight_lb: 2, weapon: {category: simple, damage: 1d6, type: piercing, properties: thrown, range_ft: [30, 120], mastery: slow}}
Mace: {cost_cp: 500, weight_lb: 4, weapon: {category: simple, damage: 1d6, type: bludgeoning, mastery: sap}}
Quarterstaff: {cost_cp: 20, weight_lb: 4, weapon: {category: simple, damage: 1d6, versatile: 1d8, type: bludgeoning, mastery: topple}}
Shortbow: {cost_cp: 2500, weight_lb: 2, weapon: {category: simple, ranged: true, damage: 1d6, type: piercing, properties: two-handed, range_ft: [80, 320], ammunition: Arrows, mastery: vex}}
Longsword: {cost_cp: 1500, weight_lb: 3, weapon: {category: martial, damage: 1d8, versatile: 1d10, type: slashing, mastery: sap}}
Shortsword: {cost_cp: 1000, weight_lb: 2, weapon: {category: martial, damage: 1d6, type: piercing, properties: [finesse, light], mastery: vex}}
Arrows: {cost_cp: 5, weight_lb: 0.05, tags: ammunition}
