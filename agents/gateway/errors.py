"""The errors that the gateway raises."""


class GatewayError(Exception):
    """A model cannot be named, started or reached. One line for a person, never with a key."""


class BudgetSpentError(GatewayError):
    """No more calls may be made."""
