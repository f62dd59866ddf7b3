name: endless
title: The Long Road
premise: >-
  Four travellers have agreed to share the road and whatever it pays. There is always another town
  in trouble, and what they do in one is remembered in the next.
narration_style: Brisk and vivid, in the present tense.
endless: {}
replace_dead: true

party:
  - name: Runa Varrick
    persona: A steady old soldier who counts heads after every fight.
    backstory: Runa held the bridge at Callow for a night, and was the only one of twelve to leave it.
    class: Fighter
    species: Dwarf
    background: Soldier

  - name: Ilyas Dawnmere
    persona: A cheerful priest who believes that most people can be talked round.
    backstory: Ilyas was left at a temple door as a baby, with half of a copper coin.
    class: Cleric
    species: Human
    background: Acolyte

  - name: Pip Tumbledown
    persona: A quick-fingered gossip who cannot leave a lock or a secret alone.
    backstory: Pip owes forty gold pieces to a fence called Mother Vinegar, and keeps moving.
    class: Rogue
    species: Halfling
    background: Criminal

  - name: Sevrin Quillon
    persona: A precise scholar who writes everything down and quotes it back.
    backstory: Sevrin was expelled from the college at Aumery for correcting the rector's sums.
    class: Wizard
    species: Elf
    background: Sage
