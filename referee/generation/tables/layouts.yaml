# Ways beside the line of five rooms.
line:
  piece: {}
early side room:
  side_room: true
  piece:
    rooms:
      $puzzle: {doors: [$side]}
late side room:
  side_room: true
  piece:
    rooms:
      $twist: {doors: [$side]}
secret room:
  side_room: true
  piece:
    facts:
      $k-panel: A hidden door leads from the $twist of $site to the $side.
    rooms:
      $twist:
        doors: [{to: $side, name: hidden door, secret: true, requires: [$k-panel]}]
        hidden:
          Hidden door: {text: A draught comes through a crack in the wall., dc: $dc, facts: [$k-panel]}
loop:
  side_room: true
  piece:
    rooms:
      $twist: {doors: [$side]}
      $side: {doors: [{to: $climax, name: back way}]}
back way in:
  side_room: true
  skips_puzzle: true
  piece:
    facts:
      $k-crawlway: A crawlway leads into $site by way of the $side.
    rooms:
      $entrance:
        doors: [{to: $side, name: crawlway, secret: true, requires: [$k-crawlway]}]
        hidden:
          Crawlway:
            text: A flat stone covers a hole that is just wide enough to crawl through.
            check: investigation
            dc: $hard
            facts: [$k-crawlway]
      $side: {doors: [{to: $twist, name: trapdoor, one_way: true}]}
      # The party must be able to walk out again.
      $twist:
        arrival: {facts: [$k-open]}
