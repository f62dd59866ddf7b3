"""The words that content is written in: hooks, quantities, tests and steps.

Every module here is imported when content is first read, and registers its own.
"""
