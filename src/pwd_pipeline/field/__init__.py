"""From a register to the work of an office: lists, compartments, buffers, returned sheets, and change."""
