"""Sweep mosaics and photos with a model, and list each tree once."""
