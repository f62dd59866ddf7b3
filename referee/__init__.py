"""The rules, the state and the record. Nothing here uses a model, the network or a clock."""
