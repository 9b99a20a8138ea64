"""Data sets, generated data and the training loop. Inference never imports this package."""
