"""The table of trees that an office works from: verdicts, exports, compartments, buffers and change."""
