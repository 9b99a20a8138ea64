"""Figures and plain-English readings of what the model did, shared by the app, the notebook and the export.

Each function returns a plotly figure or `markup.Html`, and both display in Jupyter. Importing these modules
does not import torch, so the app can draw its page while the model loads.
"""
