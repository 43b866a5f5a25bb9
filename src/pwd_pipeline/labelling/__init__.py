"""What people say about a region beyond its label files: batches of tiles, and verdicts from review."""
