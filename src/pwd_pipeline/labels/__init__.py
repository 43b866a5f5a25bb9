"""Read labels of any format into one table of boxes, and write that table for other tools."""
