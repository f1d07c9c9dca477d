"""Whether the files can be read whole, and their IDs and links hold."""
