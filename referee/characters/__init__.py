"""Player characters: what a build holds, and the sheet that follows from it."""
