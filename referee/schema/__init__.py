"""The shapes that rules content takes, in the built-in files and in a scenario's homebrew."""
