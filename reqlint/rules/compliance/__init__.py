"""Whether a requirement stays within what its ancestors demand."""
