"""The map page of a survey, on which its finds are reviewed."""
