"""Variants of a detector, trained alike and compared. All but `vegetation` runs on a bare GPU box."""
