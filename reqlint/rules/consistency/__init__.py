"""Whether requirements can all hold at once."""
