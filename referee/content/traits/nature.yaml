# These leave the referee nothing to do on a flat map. The DM rules from their summaries.
Amphibious:
  summary: Breathes both in water and out of it.

Water Breathing:
  summary: Has gills, and cannot breathe air.

Spider Climb:
  summary: Needs no check to climb anything, even a ceiling.

Amorphous:
  summary: Flows through a gap an inch wide at its full pace.

Running Leap:
  summary: Clears 25 ft in a Long Jump after a run of 10 ft.

Ethereal Sight:
  summary: Sees 60 ft across the border between the Material and Ethereal Planes.
