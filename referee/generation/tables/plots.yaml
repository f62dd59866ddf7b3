# Each plot under plots/, with the factions that suit it.
rescue: [goblins, kobolds, bandits, pirates, gnolls, grimlocks]
hunt: [wolves, spiders, reptiles, prowlers, vermin]
theft: [goblins, kobolds, bandits, pirates]
haunting: [skeletons]
betrayal: [bandits, pirates, cultists]
ritual: [cultists]
blight: [vermin, spiders, reptiles]
siege: [goblins, kobolds, bandits, gnolls, grimlocks]
