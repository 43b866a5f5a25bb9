"""From a region to a prepared folder: list, divide, crop, filter, augment, convert and split."""
