"""The output language: SQL to tokens and back, what may come next, and joins."""
