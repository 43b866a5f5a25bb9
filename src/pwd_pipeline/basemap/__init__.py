"""A survey's imagery as one map, for the page and for paper."""
