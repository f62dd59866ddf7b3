"""Adventures and campaigns: what a storyline holds, and how it is played."""
