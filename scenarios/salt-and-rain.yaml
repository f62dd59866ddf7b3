# Two adventures with downtime between. The seats make their own characters, who carry their
# wounds, their loot and one acquaintance from the Shattered Isles to Port Sorrel.
name: salt-and-rain
title: Salt and Rain
premise: >-
  Four travellers help a fishing village to get its missing crews back. Then they sail for the
  mainland, where one of the rescued finds that he has been dead for a month.
create: [Ansa, Corvin, Hale, Odile]
level: 3
adventures: [coastal-caves, dry-stones]
