"""The way to a model: its name, the embedded server, and the client that calls any server."""
