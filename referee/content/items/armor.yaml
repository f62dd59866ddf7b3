Padded Armor: {cost_cp: 500, weight_lb: 8, armor: {kind: light, ac: 11, noisy: true}}
Leather Armor: {cost_cp: 1000, weight_lb: 10, armor: {kind: light, ac: 11}}
Studded Leather Armor: {cost_cp: 4500, weight_lb: 13, armor: {kind: light, ac: 12}}

Hide Armor: {cost_cp: 1000, weight_lb: 12, armor: {kind: medium, ac: 12}}
Chain Shirt: {cost_cp: 5000, weight_lb: 20, armor: {kind: medium, ac: 13}}
Scale Mail: {cost_cp: 5000, weight_lb: 45, armor: {kind: medium, ac: 14, noisy: true}}
Breastplate: {cost_cp: 40000, weight_lb: 20, armor: {kind: medium, ac: 14}}
Half Plate Armor: {cost_cp: 75000, weight_lb: 40, armor: {kind: medium, ac: 15, noisy: true}}

Ring Mail: {cost_cp: 3000, weight_lb: 40, armor: {kind: heavy, ac: 14, noisy: true}}
Chain Mail: {cost_cp: 7500, weight_lb: 55, armor: {kind: heavy, ac: 16, strength: 13, noisy: true}}
Splint Armor:
  {cost_cp: 20000, weight_lb: 60, armor: {kind: heavy, ac: 17, strength: 15, noisy: true}}
Plate Armor:
  {cost_cp: 150000, weight_lb: 65, armor: {kind: heavy, ac: 18, strength: 15, noisy: true}}

Shield: {cost_cp: 1000, weight_lb: 6, armor: {kind: shield, ac: 2}}
