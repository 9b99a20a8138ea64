"""Figures and plain-English readings of what the model did."""
