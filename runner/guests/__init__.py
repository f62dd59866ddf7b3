"""A person in a terminal, or an outside agent over MCP, in a seat at one table."""
