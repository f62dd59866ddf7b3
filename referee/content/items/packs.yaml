# A pack stays one item until it is unpacked, which keeps menus and prompts short.

Burglar's Pack:
  summary: Gear for breaking in by night. Unpacking it gives its contents.
  cost_cp: 1600
  weight_lb: 42
  consumable: true
  actions:
    - &unpack
      name: Unpack the Burglar's Pack
      cost: free
      menu_if: {in_a_fight: false}
      steps:
        - gain:
            Backpack: 1
            Ball Bearings: 1
            Bell: 1
            Candle: 10
            Crowbar: 1
            Hooded Lantern: 1
            Oil: 7
            Rations: 5
            Rope: 1
            Tinderbox: 1
            Waterskin: 1

Diplomat's Pack:
  summary: Gear for an envoy. Unpacking it gives its contents.
  cost_cp: 3900
  weight_lb: 39
  consumable: true
  actions:
    - <<: *unpack
      name: Unpack the Diplomat's Pack
      steps:
        - gain:
            Chest: 1
            Fine Clothes: 1
            Ink: 1
            Ink Pen: 5
            Lamp: 1
            Map or Scroll Case: 2
            Oil: 4
            Paper: 5
            Parchment: 5
            Perfume: 1
            Tinderbox: 1

Dungeoneer's Pack:
  summary: Gear for ten days underground. Unpacking it gives its contents.
  cost_cp: 1200
  weight_lb: 55
  consumable: true
  actions:
    - <<: *unpack
      name: Unpack the Dungeoneer's Pack
      steps:
        - gain:
            Backpack: 1
            Caltrops: 1
            Crowbar: 1
            Oil: 2
            Rations: 10
            Rope: 1
            Tinderbox: 1
            Torch: 10
            Waterskin: 1

Entertainer's Pack:
  summary: Gear for a performer on the road. Unpacking it gives its contents.
  cost_cp: 4000
  weight_lb: 58.5
  consumable: true
  actions:
    - <<: *unpack
      name: Unpack the Entertainer's Pack
      steps:
        - gain:
            Backpack: 1
            Bedroll: 1
            Bell: 1
            Bullseye Lantern: 1
            Costume: 3
            Mirror: 1
            Oil: 8
            Rations: 9
            Tinderbox: 1
            Waterskin: 1

Explorer's Pack:
  summary: Gear for ten days in the wild. Unpacking it gives its contents.
  cost_cp: 1000
  weight_lb: 55
  consumable: true
  actions:
    - <<: *unpack
      name: Unpack the Explorer's Pack
      steps:
        - gain:
            Backpack: 1
            Bedroll: 1
            Oil: 2
            Rations: 10
            Rope: 1
            Tinderbox: 1
            Torch: 10
            Waterskin: 1

Priest's Pack:
  summary: Gear for a week of pilgrimage. Unpacking it gives its contents.
  cost_cp: 3300
  weight_lb: 29
  consumable: true
  actions:
    - <<: *unpack
      name: Unpack the Priest's Pack
      steps:
        - gain:
            Backpack: 1
            Blanket: 1
            Holy Water: 1
            Lamp: 1
            Rations: 7
            Robe: 1
            Tinderbox: 1

Scholar's Pack:
  summary: Gear for reading and writing. Unpacking it gives its contents.
  cost_cp: 4000
  weight_lb: 22
  consumable: true
  actions:
    - <<: *unpack
      name: Unpack the Scholar's Pack
      steps:
        - gain:
            Backpack: 1
            Book: 1
            Ink: 1
            Ink Pen: 1
            Lamp: 1
            Oil: 10
            Parchment: 10
            Tinderbox: 1
