"""Pictures of a model and of a study. Each is returned as an (h, w, 3) uint8 RGB array."""
