"""Whether a known product meets a requirement."""
