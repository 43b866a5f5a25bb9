"""A site's trees: a log of what models saw and people decided, and each tree's status, worked out from it."""
