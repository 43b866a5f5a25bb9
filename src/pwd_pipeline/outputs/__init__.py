"""Every file that we write for people: its formats, and the guard against overwriting their work."""
