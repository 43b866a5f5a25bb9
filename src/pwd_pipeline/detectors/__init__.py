"""Blocks, networks and losses. A detector is an `Architecture`: a choice for each place in one network."""
