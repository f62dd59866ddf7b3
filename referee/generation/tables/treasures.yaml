# Each is named for the place where it is found, and is the same wherever that is.
valuables:
  - {name: Chalice, gp: 25, description: A dented silver cup with a vine around its rim.}
  - {name: Torc, gp: 40, description: A neck ring of twisted gold wire.}
  - {name: Garnet, gp: 50, description: A dark red stone the size of a thumbnail.}
  - {name: Comb, gp: 15, description: An ivory comb carved with running deer.}
  - {name: Medallion, gp: 20, description: A bronze disc with the face of a forgotten queen.}
  - {name: Figurine, gp: 30, description: A little jade toad with amber eyes.}
  - {name: Hourglass, gp: 25, description: A brass hourglass filled with blue sand.}
  - {name: Mask, gp: 35, description: A half mask of beaten silver.}
