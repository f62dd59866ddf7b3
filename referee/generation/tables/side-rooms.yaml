one_of:
  - rooms:
      $side:
        description: $side_text A small chest sits a little too plainly in the open.
        tasks:
          Disarm and open the chest:
            check: [sleight of hand, investigation]
            dc: $dc
            once: true
            success: {text: A wire comes loose and the lid lifts safely., gp: $purse_gp}
            failure:
              text: A blade flicks out, and most of the coins spill down a crack.
              harm: {severity: minor, type: slashing, save: dex, dc: $dc}
              gp: $scraps_gp
  - rooms:
      $side:
        description: $side_text Someone has kept up a tiny shrine here.
        tasks:
          Say the proper prayer at the shrine:
            check: [religion, history]
            dc: $easy
            once: true
            success: {text: The water in the shrine's flask turns red., items: [Potion of Healing]}
            failure: The words come out in the wrong order, and nothing answers.
  - rooms:
      $side:
        description: $side_text A long-dead explorer sits against the wall.
        hidden:
          Money belt:
            text: The explorer's belt is heavier than it looks.
            check: investigation
            dc: $easy
            gp: $purse_gp
        tasks:
          Bury the explorer:
            minutes: 30
            success: {text: The place feels lighter for it., xp: $insight_xp}
  - rooms:
      $side:
        description: $side_text Clumps of red-veined moss grow from a crack.
        tasks:
          Brew a tonic from the moss:
            check: [nature, medicine]
            dc: $dc
            once: true
            minutes: 30
            success: {text: The brew clears and smells of honey., items: [Potion of Healing]}
            failure: {text: The brew gives off a sickening smoke., condition: poisoned}
  - rooms:
      $side:
        description: $side_text A dry nook here can be barred from within, and is safe to sleep in.
        rest: long
        hidden:
          Loose brick: {text: An earlier sleeper hid some coins here., dc: $dc, gp: $scraps_gp}
