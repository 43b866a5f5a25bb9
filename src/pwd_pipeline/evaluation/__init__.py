"""Scores of finds against labels."""
