"""Built-in scenarios, and the loader for these and for users' files."""
