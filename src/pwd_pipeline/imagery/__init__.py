"""Read any mosaic or photo by window, as 8-bit colour with a mask and a georeference."""
