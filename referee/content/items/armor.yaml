Chain Shirt: {cost_cp: 5000, weight_lb: 20, armor: {kind: medium, ac: 13}}
Scale Mail: {cost_cp: 5000, weight_lb: 45, armor: {kind: medium, ac: 14, noisy: true}}
Shield: {cost_cp: 1000, weight_lb: 6, armor: {kind: shield, ac: 2}}
