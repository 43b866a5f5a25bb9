"""A site's own model, learned from the marks in its register."""
