"""Seats played by a language model: their prompts, reply schemas and the AutoGen agent."""
