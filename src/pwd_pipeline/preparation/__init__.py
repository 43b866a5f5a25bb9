"""From a region to a prepared folder: take stock, crop, filter, augment, convert and split."""
