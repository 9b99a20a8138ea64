"""Beam search, checks, ranking, and the trace of each step."""
